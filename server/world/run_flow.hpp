#pragma once

#include "server/world/world.hpp"

namespace sz {

void enter_lobby(World& world, const Setup& setup);
void note_readiness(World& world, Readiness readiness);

/// Moves the run through its phases: lobby, then stages with interludes between them, until it is won or lost.
void advance_run(World& world);

void begin_stage(World& world, StageRef stage, int first_step);

/// None after a mode's last stage, or after a stage that is not the mode's.
[[nodiscard]] std::optional<StageRef> stage_after(StageRef stage, const Mode& mode);

}  // namespace sz
