#pragma once

#include "common/wire/greeting.hpp"
#include "common/wire/messages.hpp"

namespace sz {

/// What to tell a player whom the server has turned away.
[[nodiscard]] std::string explain(const Farewell& farewell);

/// What to tell a player whose release cannot play with the server's.
[[nodiscard]] std::string explain_mismatch(const Greeting& server);

}  // namespace sz
