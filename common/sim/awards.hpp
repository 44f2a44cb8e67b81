#pragma once

#include "common/sim/ship.hpp"

namespace sz {

struct Award {
    Seat seat{};
    std::string_view title;
    std::string reason;
};

/// What each pilot did best, for the results. Nobody gets two awards while another pilot could have one.
[[nodiscard]] std::vector<Award> awards_for(const Crew& crew);

}  // namespace sz
