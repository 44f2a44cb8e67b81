#pragma once

#include "common/replay/replay.hpp"

namespace sz {

/// Gives one line of JSON for each snapshot, with every live entity and all its integer state, until `line` gives
/// false. Positions that follow from a motion are not state, and are left out.
[[nodiscard]] Result<> dump(Replay& replay, const std::function<bool(std::string_view)>& line);

}  // namespace sz
