#pragma once

#include "client/link/clock.hpp"
#include "client/link/scene.hpp"
#include "common/sim/timeline.hpp"

namespace sz {

/// Adds a world's hostiles and shots to a scene, as the scene's cockpit sees them at a time just after the world's
/// tick.
void add_hostiles(Scene& scene, const Timeline& world, TickTime time);
void add_shots(Scene& scene, const Timeline& world, TickTime time);

/// Adds one pilot's bolts, bombs and missiles.
void add_rounds(Scene& scene, const Timeline& world, TickTime time, Seat seat);

/// Where an orb that is on its way will reach the ships.
[[nodiscard]] std::optional<glm::vec2> arrival_of(const Hostile& orb, const Timeline& world);

}  // namespace sz
