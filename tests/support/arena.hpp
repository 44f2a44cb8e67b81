#pragma once

#include "common/content/content.hpp"

namespace sz {

/// Content for tests of the rules: plain enemies and empty stages, with a tuning table of its own, so that balancing
/// the campaign breaks no test. `more` is TOML to add.
[[nodiscard]] Content arena_content(std::string_view more = {});

}  // namespace sz
