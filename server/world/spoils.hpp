#pragma once

// What a destroyed hostile leaves for the crew.

#include "server/world/world.hpp"

namespace sz {

/// The parts of a power-up that are the crew's, however many pilots touched it.
void share_out(World& world, const Touch& touch);

/// Power-ups, or the pieces of a splitter.
void let_drop(World& world, const Hostile& hostile);

}  // namespace sz
