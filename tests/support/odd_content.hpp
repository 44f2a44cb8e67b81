#pragma once

#include "common/base/random.hpp"
#include "common/content/content.hpp"

namespace sz {

/// The game's own content with many of its fields scrambled, as far as still passes the checks.
[[nodiscard]] Content odd_content(Random& random);

}  // namespace sz
