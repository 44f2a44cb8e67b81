#pragma once

#include "common/base/fields.hpp"

namespace sz {

/// Where the reticle is: the sideways and upward distance of its ray at a depth of `aim_depth`.
using Aim = Vec2<int>;
inline constexpr int aim_depth = 700;
inline constexpr int max_aim = 255;  ///< 20 degrees.
inline constexpr int max_steer = 15;

/// Everything that a pilot does in one tick.
struct PilotInput {
    Vec2<int> steer;
    Aim aim;
    bool fire = false;
    bool lock = false;  ///< Held to lock on, and let go to launch.
    bool bomb = false;
    bool roll = false;

    bool operator==(const PilotInput&) const = default;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("steer", steer, plus_or_minus(max_steer)), field("aim", aim, plus_or_minus(max_aim)),
                field("fire", fire), field("lock", lock), field("bomb", bomb), field("roll", roll));
    }
};

}  // namespace sz
