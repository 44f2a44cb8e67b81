#pragma once

// What a lone pilot with no upgrades can do to an enemy.

#include <span>

#include "server/world/defects/region.hpp"

namespace sz {

/// Whether lasers, missiles or bombs hit its tags, or a roll shakes it off.
[[nodiscard]] bool is_vulnerable(const Enemy& enemy, const Rules& rules);

/// Whether it can be hurt somewhere in one of the regions.
[[nodiscard]] bool can_hit(const Enemy& enemy, std::span<const Region> regions, const Rules& rules);

/// Whether a ship can meet it somewhere in one of the regions.
[[nodiscard]] bool can_touch(const Enemy& enemy, std::span<const Region> regions, const Rules& rules);

/// Why `can_hit` is false, as words that follow "it".
[[nodiscard]] std::string why_out_of_reach(const Enemy& enemy, std::span<const Region> regions, const Rules& rules);

/// No less than the most damage that it can be dealt in this time.
[[nodiscard]] std::int64_t most_damage(const Enemy& enemy, Ticks time, const Rules& rules);

}  // namespace sz
