#pragma once

#include <deque>

#include "client/link/report.hpp"
#include "common/sim/timeline.hpp"

namespace sz {

/// One of a pilot's kills, with what it is worth.
struct ScoredKill {
    Kill kill;
    Tick tick{};
    int points = 0;
};

/// One seat's kills in a timeline's current tick. `run` must be from at most a horizon before.
[[nodiscard]] std::vector<ScoredKill> kills_of(Seat seat, const Timeline& timeline, const Run& run);

/// Compares the kills that a pilot is shown with the server's record of that pilot, and sees that each is shown once.
class KillClaims {
public:
    /// A kill as first predicted. True if it has not been shown yet.
    [[nodiscard]] bool claim(const ScoredKill& predicted);
    /// The kills that one snapshot's events lead to, and the pilot's record before and after that snapshot. Gives those
    /// that have not been shown yet.
    [[nodiscard]] std::vector<ScoredKill> confirm(std::span<const ScoredKill> kills, const Record& before,
                                                  const Record& after);
    /// Every snapshot up to this tick is in.
    void close(Tick tick);

    [[nodiscard]] Share agreement() const { return agreement_; }

private:
    std::deque<ScoredKill> claims_;
    Share agreement_;
};

}  // namespace sz
