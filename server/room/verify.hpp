#pragma once

#include "common/replay/replay.hpp"

namespace sz {

/// Simulates a server's replay again from its seed and inputs, and gives how long it is. A failure names the first tick
/// and field that differ, or says why the replay cannot be verified.
[[nodiscard]] Result<Ticks> verify(Replay& replay);

}  // namespace sz
