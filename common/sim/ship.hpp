#pragma once

#include "common/content/content.hpp"
#include "common/sim/ids.hpp"
#include "common/sim/input.hpp"

namespace sz {

/// The part of a ship that changes every tick.
struct Flight {
    Spot position;
    Vec2<Speed> velocity;
    Aim aim;

    bool operator==(const Flight&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("position", position, plus_or_minus(units(500))),
                field("velocity", velocity, plus_or_minus(Speed{1023})), field("aim", aim, plus_or_minus(max_aim)));
    }
};

/// A pilot's own figures for this run, as the server judged them. They stop at their limit.
struct Record {
    static constexpr int limit = 2'000'000'000;
    int kills = 0;
    int score = 0;
    int hits_taken = 0;
    int bombs_dropped = 0;
    int crossfires = 0;
    int deflections = 0;
    int rescues = 0;
    int pickups = 0;
    int returns = 0;
    int downs = 0;

    bool operator==(const Record&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        constexpr auto range = between(0, limit);
        archive(field("kills", kills, range), field("score", score, range), field("hits_taken", hits_taken, range),
                field("bombs_dropped", bombs_dropped, range), field("crossfires", crossfires, range),
                field("deflections", deflections, range), field("rescues", rescues, range),
                field("pickups", pickups, range), field("returns", returns, range), field("downs", downs, range));
    }
};

inline constexpr int max_boost = 200;
inline constexpr int offer_size = 3;

/// Timers are ticks, not countdowns, so that a snapshot pays for one only when it is set.
struct Ship {
    Flight flight;
    Tick guns_ready{};
    Tick guns_cool{};  ///< When all heat will be gone.
    int shield = 0;    ///< At 0 the ship is down.
    Tick safe_until{};
    Tick rolled{};
    Tick bomb_ready{};
    Tick bomb_restock{};
    int bombs = 0;
    Tick lock_ready{};
    std::array<std::optional<EntityId>, max_locks> locks{};
    Tick rapid_until{};
    Tick spread_until{};
    Tick cleared{};                        ///< Shots fired before this tick were swept away by a nova.
    Length half_width;                     ///< Of the arena, as this ship knows it.
    std::array<int, stat_count> boosts{};  ///< The percentage added to each `Stat`.

    // The rest is the server's alone to change, and no rule that a client predicts reads it.
    Record record;
    int rescue = 0;  ///< How far a rescue has come, as a percentage.
    std::array<std::optional<UpgradeRef>, offer_size> offer{};
    Tick offer_ends{};

    [[nodiscard]] bool down() const { return shield == 0; }
    /// `base`, raised by this ship's upgrades.
    [[nodiscard]] int boosted(Stat stat, int base) const {
        return base * (100 + boosts[static_cast<std::size_t>(stat)]) / 100;
    }
    /// A wait, shortened by this ship's upgrades.
    [[nodiscard]] Ticks hastened(Stat stat, Ticks wait) const { return wait * 100 / boosted(stat, 100); }

    bool operator==(const Ship&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        // The fields that change most come first, where a difference costs least.
        archive(field("flight", flight), field("guns_ready", guns_ready), field("guns_cool", guns_cool),
                field("shield", shield, between(0, 1000)), field("safe_until", safe_until), field("record", record),
                field("rolled", rolled), field("bomb_ready", bomb_ready), field("bomb_restock", bomb_restock),
                field("bombs", bombs, between(0, 60)), field("lock_ready", lock_ready), field("locks", locks),
                field("rapid_until", rapid_until), field("spread_until", spread_until), field("cleared", cleared),
                field("half_width", half_width, between(units(0), units(500))),
                field("boosts", boosts, between(0, max_boost)), field("rescue", rescue, between(0, 100)),
                field("offer", offer), field("offer_ends", offer_ends));
    }
};

using Crew = PerSeat<std::optional<Ship>>;

[[nodiscard]] int max_shield(const Ship& ship, const Rules& rules);
[[nodiscard]] int max_bombs(const Ship& ship, const Rules& rules);
[[nodiscard]] int lock_capacity(const Ship& ship, const Rules& rules);
[[nodiscard]] int lock_count(const Ship& ship);
[[nodiscard]] Length blast_radius(const Ship& ship, const Rules& rules);
[[nodiscard]] bool rolling(const Ship& ship, Tick tick, const Rules& rules);
[[nodiscard]] Tick roll_ready(const Ship& ship, const Rules& rules);

/// Advances one tick. Prediction replays this, so it depends on nothing but its arguments.
[[nodiscard]] Flight fly(const Ship& ship, const PilotInput& input, const Rules& rules);

/// Makes a ship as new, where it is.
void refit(Ship& ship, const Rules& rules);

}  // namespace sz
