#pragma once

// The ways in which an enemy can fly. It goes through its list of moves, and then makes for the carrier.

#include "common/content/refs.hpp"

namespace sz {

inline constexpr Range speed_range = between(units_per_second(5), units_per_second(900));
inline constexpr Range depth_range = between(units(40), units(2000));
inline constexpr Range stay_range = between(Ticks{1}, 300s);

/// Flies straight down z until it reaches a depth, or else passes the ships.
struct Cruise {
    static constexpr std::string_view kind = "cruise";
    Speed speed;
    std::optional<Length> until;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, speed_range), field("until", until, depth_range));
    }
};

/// Comes to a depth and stays for a time, hopping about.
struct Hover {
    static constexpr std::string_view kind = "hover";
    Speed speed;
    Length nearest;
    Length farthest;
    Ticks stay{};
    Ticks hop_time = 2s;
    Spot hop;  ///< The most that one hop moves it.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, speed_range), field("nearest", nearest, depth_range),
                field("farthest", farthest, depth_range), field("stay", stay, stay_range),
                field("hop_time", hop_time, between(Ticks{30}, 15s)), field("hop", hop, between(units(0), units(400))));
    }
};

/// Steers at one pilot, turning at a limited rate, and stops steering when it is close.
struct Chase {
    static constexpr std::string_view kind = "chase";
    Speed speed;
    Angle turn = degrees(90);  ///< Each second.
    Length commit = units(150);

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, speed_range), field("turn", turn, between(degrees(1), degrees(360))),
                field("commit", commit, depth_range));
    }
};

/// Takes hold in front of one pilot's canopy, inside the reach of that pilot's guns, and drains the shield.
struct Latch {
    static constexpr std::string_view kind = "latch";
    Speed speed;
    Length depth = units(110);
    Ticks stay{};
    int drain = 0;        ///< Shield lost each second.
    int roll_damage = 0;  ///< What each of the victim's rolls does to it.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, speed_range), field("depth", depth, depth_range), field("stay", stay, stay_range),
                field("drain", drain, between(1, 100)), field("roll_damage", roll_damage, between(1, 1000)));
    }
};

/// Travels under the sea, where lasers cannot reach, and comes up somewhere else to fire.
struct Surface {
    static constexpr std::string_view kind = "surface";
    Length nearest;
    Length farthest;
    Ticks below{};
    Ticks above{};
    int times = 1;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("nearest", nearest, depth_range), field("farthest", farthest, depth_range),
                field("below", below, between(1s, 15s)), field("above", above, between(2s, 15s)),
                field("times", times, between(1, 20)));
    }
};

/// The orb of a duel: it flies between the ships and a paddle until the paddle is gone.
struct Rally {
    static constexpr std::string_view kind = "rally";
    Speed speed;
    Speed quickening;  ///< Added by each return.
    int damage = 0;    ///< To a paddle that misses it, for each different pilot who has returned it.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, between(units_per_second(100), units_per_second(900))),
                field("quickening", quickening, between(Speed{}, units_per_second(200))),
                field("damage", damage, between(1, 1000)));
    }
};

/// Guards the far end of a duel's tunnel, moving to meet the orb.
struct Paddle {
    static constexpr std::string_view kind = "paddle";
    Speed speed;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, speed_range));
    }
};

using Move = std::variant<Cruise, Hover, Chase, Latch, Surface, Rally, Paddle>;

}  // namespace sz
