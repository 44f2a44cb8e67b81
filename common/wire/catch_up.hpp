#pragma once

#include <functional>

#include "common/sim/timeline.hpp"
#include "common/wire/snapshot.hpp"

namespace sz {

/// Brings a timeline up to a delta's tick, exactly as the server had it, and calls `each_tick` after every new tick.
/// The timeline must not be older than the delta's baseline.
void catch_up(Timeline& timeline, const Delta& delta, const std::function<void()>& each_tick);

}  // namespace sz
