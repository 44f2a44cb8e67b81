#pragma once

#include "common/sim/ids.hpp"
#include "common/sim/motion.hpp"

namespace sz {

enum class Stance {
    open,
    guarded,  ///< A boss's part that cannot be hurt yet: weapons pass it by.
    latched,  ///< Inside the reach of its target's guns.
    hunting,  ///< Steering at its target.
};
constexpr auto names_of(Stance /*stance*/) {
    return words("open", "guarded", "latched", "hunting");
}

/// What a hostile does from a given tick.
struct Plan {
    Tick start{};
    Motion motion;
    std::optional<Seat> target;
    Stance stance = Stance::open;

    bool operator==(const Plan&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("start", start), field("motion", motion), field("target", target), field("stance", stance));
    }
};

/// A hit that the whole crew has had time to learn of.
struct Mark {
    std::optional<Seat> seat;
    Tick tick{};

    bool operator==(const Mark&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("tick", tick));
    }
};

inline constexpr int health_limit = 1'000'000;

/// An enemy in the world. For one horizon after a hit, only the pilot who made it feels the effect.
struct Hostile {
    EntityId id{};
    EnemyRef kind;
    std::optional<int> part;  ///< Its place in the boss, if it belongs to one.
    Tick born{};              ///< It is published before this tick, but not yet in the world.
    Plan plan;
    std::optional<Plan> next;  ///< Published, and not yet begun.
    Position at;               ///< Where its plan puts it at the state's tick,
    Position was;              ///< and at the tick before.

    int max_health = 1;
    int health = 1;               ///< After the damage that counts for everyone.
    PerSeat<int> fresh;           ///< Damage that so far counts only for the pilot who dealt it.
    PerSeat<bool> dead_for;       ///< A pilot who has seen it die never sees it healed back to life.
    std::optional<Tick> ends;     ///< Set once it is doomed: it burns, starts nothing new, and is gone at this tick.
    std::optional<Seat> killer;   ///< The pilot whose hit doomed it.
    bool scored = false;          ///< The squad has had its points.
    std::array<Mark, 2> marks{};  ///< The latest hit, and the latest by any other pilot.

    /// Whether it is in the world for this pilot.
    [[nodiscard]] bool meets(Seat seat, Tick tick) const { return tick >= born && !dead_for[seat]; }
    [[nodiscard]] bool submerged() const { return at.y < -units(4); }
    [[nodiscard]] const Plan& latest_plan() const { return next ? *next : plan; }

    bool operator==(const Hostile&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("id", id), field("kind", kind), field("part", part, between(0, max_boss_parts - 1)),
                field("born", born), field("plan", plan), field("next", next), field("at", at, position_range),
                field("was", was, position_range), field("max_health", max_health, between(1, health_limit)),
                field("health", health, between(0, health_limit)), field("fresh", fresh.each, between(0, health_limit)),
                field("dead_for", dead_for.each), field("ends", ends), field("killer", killer), field("scored", scored),
                field("marks", marks));
    }
};

/// Where its published plans put it at a tick.
[[nodiscard]] inline Position position_at(const Hostile& hostile, Tick tick, const Content& content) {
    const auto& plan = hostile.next && tick >= hostile.next->start ? *hostile.next : hostile.plan;
    return position_at(plan.motion, tick - plan.start, content);
}

}  // namespace sz
