#pragma once

#include "common/base/random.hpp"
#include "common/replay/reel.hpp"

namespace sz {

/// Half a second of a real fight in the game's own content, with some of its fields scrambled. Its ticks stay in order.
[[nodiscard]] Reel odd_moment(Random& random);

}  // namespace sz
