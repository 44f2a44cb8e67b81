#pragma once

#include "server/world/world.hpp"

namespace sz {

/// One tick of the stage's timeline. True once its last step is over and the sky is clear.
[[nodiscard]] bool play_stage(World& world);

}  // namespace sz
