#pragma once

#include "common/wire/json.hpp"

namespace sz {

/// For scripts, one line of JSON. For people, an object as a column of its members, and an array of them as a table.
[[nodiscard]] std::string as_printed(const Json& answer, bool as_json);

}  // namespace sz
