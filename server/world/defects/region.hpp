#pragma once

// Bounds on where an enemy can be. They err on the large side, so that what is out of reach in them is so in every run.

#include "common/sim/motion.hpp"

namespace sz {

/// An axis-aligned box.
struct Region {
    Position low;
    Position high;

    [[nodiscard]] Position nearest_to(Position place) const;
    [[nodiscard]] Region joined(const Region& other) const;
    /// Every sum of a place in this and a place in `offsets`.
    [[nodiscard]] Region shifted(const Region& offsets) const { return {low + offsets.low, high + offsets.high}; }
};

[[nodiscard]] inline Region region_at(Position place) {
    return {place, place};
}

/// Where the ship of a lone pilot can fly. A crew's arena is wider.
[[nodiscard]] Region arena_region(const Rules& rules);

/// Whether no place in it is in play.
[[nodiscard]] bool is_out_of_play(const Region& region);

/// A path's course over `duration`, in short pieces, shifted by `offsets`.
[[nodiscard]] std::vector<Region> regions_along(const Content& content, Route route, Ticks duration,
                                                const Region& offsets);

/// Where a move ends or stays.
struct MoveBounds {
    Region region;
    Ticks stay{};      ///< How long it holds its place there. Zero for a move that only flies through.
    bool ends = true;  ///< If not, no later move is begun.
};
[[nodiscard]] MoveBounds bounds_of(const Move& move, const Region& from, const Rules& rules);

}  // namespace sz
