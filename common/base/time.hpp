#pragma once

#include <chrono>
#include <cstdint>

namespace sz {

inline constexpr int ticks_per_second = 60;

/// A span of simulated time. 64 bits, so no room lives to see it wrap.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, ticks_per_second>>;

/// A room's own clock, which counts its steps.
struct RoomClock {};
using Tick = std::chrono::time_point<RoomClock, Ticks>;

/// Real time. The cores are handed it and never read it, so tests can run them faster than it.
using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;
using Seconds = std::chrono::duration<double>;

inline constexpr auto tick_duration = std::chrono::duration_cast<Duration>(Ticks{1});

[[nodiscard]] constexpr std::int64_t number_of(Tick tick) {
    return tick.time_since_epoch().count();
}

using namespace std::chrono_literals;

}  // namespace sz
