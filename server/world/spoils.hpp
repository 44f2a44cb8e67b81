#pragma once

// What a destroyed hostile leaves for the crew.

#include "server/world/world.hpp"

namespace sz {

/// Each hostile that a pilot has just doomed drops what it carries. A power-up gives the crew its share instead.
void drop_from_doomed(World& world);

}  // namespace sz
