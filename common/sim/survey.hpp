#pragma once

#include "common/sim/state.hpp"

namespace sz {

/// What every pilot's tick would otherwise work out for itself from the whole state.
struct Survey {
    /// The space that a hostile has swept through this tick, with its radius.
    struct Extent {
        Length near;
        Length far;
        Length left;
        Length right;

        /// With one branch, not four that cannot be predicted: this is the innermost loop of the server.
        [[nodiscard]] bool overlaps(const Extent& other) const {
            return ((other.far - near).raw | (far - other.near).raw | (other.right - left).raw |
                    (right - other.left).raw) >= 0;
        }
    };
    struct Arrival {
        EntityId shooter{};
        WeaponRef weapon;
        Shot shot;
    };

    std::vector<Extent> extents;     ///< In the order of the state's hostiles.
    std::vector<std::size_t> close;  ///< The hostiles that are near enough to the ships' plane to touch one.
    std::vector<Arrival> arrivals;   ///< The shots that cross it.

    void take(const State& state, const Content& content);
};

}  // namespace sz
