#pragma once

// Causes, not effects. Each event belongs to one tick; what it does to the state is in timeline.cpp.

#include "common/sim/state.hpp"

namespace sz {

/// A place in whole units, which is as exact as a decision needs to be.
using Waypoint = Vec3<int>;
inline constexpr int waypoint_limit = 2047;
inline constexpr Range waypoint_range = plus_or_minus(waypoint_limit);
inline constexpr Speed course_speed_limit{1023};

[[nodiscard]] constexpr Waypoint waypoint(Position place) {
    const auto near = [](Length length) { return std::clamp(whole_units(length), -waypoint_limit, waypoint_limit); };
    return {near(place.x), near(place.y), near(place.z)};
}
[[nodiscard]] constexpr Position position_of(Waypoint place) {
    return {units(place.x), units(place.y), units(place.z)};
}

/// The courses start from wherever, and however fast, the hostile will then be.
struct Turn {
    static constexpr std::string_view kind = "turn";
    Velocity to;
    Ticks over{};

    bool operator==(const Turn&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("to", to, plus_or_minus(course_speed_limit)), field("over", over, Range{0, 63}));
    }
};

struct Stop {
    static constexpr std::string_view kind = "stop";
    Waypoint at;
    Ticks after{};

    bool operator==(const Stop&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("at", at, waypoint_range), field("after", after, leg_range));
    }
};

struct Follow {
    static constexpr std::string_view kind = "follow";
    Route route;
    Waypoint offset;

    bool operator==(const Follow&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("route", route), field("offset", offset, waypoint_range));
    }
};

/// Only the orb's course starts afresh, from where it was returned.
using Course = std::variant<Turn, Stop, Follow, Rebound>;

inline constexpr int max_health_percent = 4095;

/// An enemy, or a formation with ids counting up from `id`, enters the world one horizon and `delay` from now.
struct Spawned {
    static constexpr std::string_view kind = "spawned";
    EntityId id{};
    std::variant<EnemyRef, FormationRef> what;
    Waypoint at;  ///< Or with a route, how far that is shifted.
    std::optional<Route> route;
    std::optional<Ticks> delay;
    int health_percent = 100;
    std::optional<int> part;

    bool operator==(const Spawned&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("id", id), field("what", what), field("at", at, waypoint_range), field("route", route),
                field("delay", delay, between(0s, 60s)),
                field("health_percent", health_percent, between(1, max_health_percent)),
                field("part", part, between(0, max_boss_parts - 1)));
    }
};

/// A hostile changes its plan one horizon from now.
struct Steered {
    static constexpr std::string_view kind = "steered";
    EntityId id{};
    Course course;
    std::optional<Seat> target;
    Stance stance = Stance::open;

    bool operator==(const Steered&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("id", id), field("course", course), field("target", target), field("stance", stance));
    }
};

/// A hostile's weapon fires one horizon and its warning from now.
struct Aimed {
    static constexpr std::string_view kind = "aimed";
    EntityId shooter{};
    WeaponRef weapon;
    Vec2<int> target;  ///< In whole units.

    bool operator==(const Aimed&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("shooter", shooter), field("weapon", weapon), field("target", target, plus_or_minus(511)));
    }
};

/// A pilot fires.
struct Fired {
    static constexpr std::string_view kind = "fired";
    Round round;

    bool operator==(const Fired&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("round", round));
    }
};

enum class Blow { plain, crossfire, blocked, touch, roll, nova };
constexpr auto names_of(Blow /*blow*/) {
    return words("plain", "crossfire", "blocked", "touch", "roll", "nova");
}

/// A pilot hits or touches a hostile. A bolt or a missile ends there.
struct Hit {
    static constexpr std::string_view kind = "hit";
    Seat seat{};
    EntityId target{};
    Blow blow = Blow::plain;
    int damage = 0;
    std::optional<RoundKey> round;

    bool operator==(const Hit&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("target", target), field("blow", blow),
                field("damage", damage, between(0, health_limit)), field("round", round));
    }
};

/// The server itself damages a hostile, or if negative heals it, one horizon from now.
struct Judged {
    static constexpr std::string_view kind = "judged";
    EntityId target{};
    int damage = 0;
    std::optional<EntityId> by;

    bool operator==(const Judged&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("target", target), field("damage", damage, harm_range), field("by", by));
    }
};

/// A shot, or a hostile itself, reaches a ship. With no damage, it was rolled away.
struct Struck {
    static constexpr std::string_view kind = "struck";
    Seat seat{};
    EntityId source{};
    std::optional<int> shot;
    int damage = 0;
    Vec2<int> side;  ///< Where it struck, in whole units from the ship's centre.

    bool operator==(const Struck&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("source", source), field("shot", shot, between(0, max_shots_in_volley - 1)),
                field("damage", damage, between(0, 4095)), field("side", side, plus_or_minus(15)));
    }
};

/// A ship changes one horizon from now.
struct Granted {
    static constexpr std::string_view kind = "granted";
    Seat seat{};
    Change change{};
    int amount = 0;

    bool operator==(const Granted&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("change", change), field("amount", amount, between(0, 1023)));
    }
};

/// A stage's step shows its words and scenery one horizon from now.
struct Cued {
    static constexpr std::string_view kind = "cued";
    StageRef stage;
    int step = 0;

    bool operator==(const Cued&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("stage", stage), field("step", step, between(0, max_steps - 1)));
    }
};

using Event = std::variant<Spawned, Steered, Aimed, Fired, Hit, Judged, Struck, Granted, Cued>;

}  // namespace sz
