#pragma once

#include "common/autopilot/autopilot.hpp"

namespace sz {

/// The hostile most worth shooting, given what it was shooting before.
[[nodiscard]] const Hostile* choose_target(const Outlook& outlook, std::optional<EntityId> current);

/// Where to point so that a bolt meets it.
[[nodiscard]] Aim lead(const Outlook& outlook, const Hostile& hostile);

/// Somewhere that the ship is needed: the orb, a downed friend, a bombing run or a power-up.
[[nodiscard]] std::optional<Spot> errand(const Outlook& outlook);

/// The ship's own share of the arena.
[[nodiscard]] Spot station(const Outlook& outlook);

[[nodiscard]] bool bomb_would_hit(const Outlook& outlook);

struct Evasion {
    Vec2<int> steer;
    bool cornered = false;  ///< It is about to be hit, whichever way it steers.
};

/// Steers toward a goal, unless another way is safer.
[[nodiscard]] Evasion steer_safely(const Outlook& outlook, Spot goal);

}  // namespace sz
