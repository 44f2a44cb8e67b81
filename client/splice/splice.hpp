#pragma once

// Changes TOML as a person would: only where it differs, and in the style of what stands around it.

#include "client/splice/datum.hpp"

namespace sz {

/// The text with `value` at `path`, or with that removed if the value is none. All else stays byte for byte. The result
/// is parsed again, and it fails unless that gives the value back.
[[nodiscard]] Result<std::string> spliced(std::string toml, const KeyPath& path, const Datum& value);

/// The text with a definition of another text added, along with its comments.
[[nodiscard]] Result<std::string> with_copy(std::string toml, std::string_view source, const KeyPath& path);

}  // namespace sz
