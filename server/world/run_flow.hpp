#pragma once

#include "server/world/world.hpp"

namespace sz {

void enter_lobby(World& world, const Setup& setup);
void note_readiness(World& world, Readiness readiness);

/// Moves the run through its phases: lobby, then stages with interludes between them, until it is won or lost.
void advance_run(World& world);

}  // namespace sz
