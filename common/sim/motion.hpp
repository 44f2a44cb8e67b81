#pragma once

#include "common/content/content.hpp"

namespace sz {

inline constexpr Length world_limit = units(4000);
inline constexpr Speed speed_limit{4095};
inline constexpr Range position_range = plus_or_minus(world_limit);
inline constexpr Range velocity_range = plus_or_minus(speed_limit);
inline constexpr Range leg_range{0, 2047};
inline constexpr Range curve_range{-1023, 1023};

/// Its velocity changes evenly over `bend`, and then stays. With no bend it is a straight line.
struct Arc {
    static constexpr std::string_view kind = "arc";
    Position from;
    Velocity start;
    Velocity end;
    Ticks bend{};

    bool operator==(const Arc&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("from", from, position_range), field("start", start, velocity_range),
                field("end", end, velocity_range), field("bend", bend, leg_range));
    }
};

/// Eases to a stop at a place, and stays there.
struct Glide {
    static constexpr std::string_view kind = "glide";
    Position from;
    Velocity start;
    Position to;
    Ticks duration{};

    bool operator==(const Glide&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("from", from, position_range), field("start", start, velocity_range),
                field("to", to, position_range), field("duration", duration, leg_range));
    }
};

/// Which path to fly, and how.
struct Route {
    PathRef path;
    bool mirrored = false;
    Ticks lag{};  ///< How far behind the path's own time it is.

    bool operator==(const Route&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("path", path), field("mirrored", mirrored), field("lag", lag, between(0s, 10s)));
    }
};

/// Follows a named path, and goes straight on past the end of one that does not loop.
struct OnPath {
    static constexpr std::string_view kind = "on_path";
    Route route;
    Position offset;
    Position gap;  ///< From the path to where it really was at the start. It closes in two seconds.

    bool operator==(const OnPath&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("route", route), field("offset", offset, position_range), field("gap", gap, position_range));
    }
};

/// The orb: it curves less and less, and bounces between the arena's walls, floor and ceiling.
struct Rebound {
    static constexpr std::string_view kind = "rebound";
    Position from;
    Velocity start;
    Vec2<int> curve;  ///< The first tick's change of velocity, in 1/64 of a raw speed. Each tick keeps 99% of it.
    Length half_width;

    bool operator==(const Rebound&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("from", from, position_range), field("start", start, velocity_range),
                field("curve", curve, curve_range), field("half_width", half_width, between(units(1), units(500))));
    }
};

/// Replays store these, so a released kind never changes its meaning: add a new kind instead.
using Motion = std::variant<Arc, Glide, OnPath, Rebound>;

/// A pure function, so everyone who knows a motion agrees on where it is at any tick.
[[nodiscard]] Position position_at(const Motion& motion, Ticks elapsed, const Content& content);
[[nodiscard]] Velocity velocity_at(const Motion& motion, Ticks elapsed, const Content& content);

/// The nearest place inside the world's limits.
[[nodiscard]] Position confined(Position position);

}  // namespace sz
