#pragma once

#include "common/sim/ship.hpp"

namespace sz {

struct Award {
    Seat seat{};
    std::string_view title;
    std::string reason;
};

/// For the results. An award goes only to a pilot whom nobody beat at it; in a tie, to the one with the fewest so far.
/// A pilot gets at most three, and an award beyond that goes to nobody.
[[nodiscard]] std::vector<Award> awards_for(const Crew& crew);

}  // namespace sz
