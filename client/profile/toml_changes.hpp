#pragma once

#include "common/content/toml_file.hpp"

namespace sz {

/// `text` with each value that differs from `before` to `after` set to the latter. All else stays as it was written,
/// comments included. No key is removed. Each step is parsed again, so it fails rather than give some other meaning.
[[nodiscard]] Result<std::string> with_changes(std::string_view text, const toml::table& before,
                                               const toml::table& after);

}  // namespace sz
