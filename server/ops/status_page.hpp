#pragma once

#include "server/ops/status.hpp"
#include "server/store/store.hpp"

namespace sz {

/// Live rooms and the leaderboards, as HTML. It shows no address, no key, and no private room's name or crew.
[[nodiscard]] std::string status_page(const ServerStatus& status, Store& store);

}  // namespace sz
