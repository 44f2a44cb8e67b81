#pragma once

#include "client/splice/datum.hpp"
#include "common/content/toml_file.hpp"

namespace sz {

/// A date, a time or a number that is not finite gives none.
[[nodiscard]] Datum datum_of(const toml::node& node);

}  // namespace sz
