#pragma once

#include "tests/support/sortie.hpp"

namespace sz {

inline constexpr std::array crew_sizes{1, 2, 4, 8};

/// What came of whole runs of the game's own content.
struct Trials {
    int runs = 0;
    int won = 0;
    int cleared_first = 0;  ///< Runs that cleared a stage.
    int stages_cleared = 0;
    int stalled = 0;  ///< Runs that were given up, since a stage or the whole would not end.
    int stages_flown = 0;
    int hull_lost = 0;     ///< The sum of each stage's percentage.
    Ticks flown{};         ///< In the stages that were cleared.
    Ticks longest_lull{};  ///< With nothing at all in the sky.
};

/// Plays to the end with each seed from 1 to `seeds`.
[[nodiscard]] Trials play_trials(SortieOptions options, int seeds);

}  // namespace sz
