#pragma once

#include "server/world/world.hpp"

namespace sz {

/// Forgets the hostiles that have just left, and lets those that got past strike the carrier.
void see_off_departed(World& world);

void damage_carrier(World& world, int amount);

}  // namespace sz
