#pragma once

#include <string>

namespace sz {

/// Every field that travels, in order and with its limits, as the `serialize` functions give them.
[[nodiscard]] std::string wire_schema();

}  // namespace sz
