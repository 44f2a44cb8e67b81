#pragma once

#include "common/sim/run.hpp"

namespace sz {

/// Why a run goes on no leaderboard. If several reasons hold, it is the first of them.
enum class Practice {
    inspector,
    bookmark,
    foreign_stage,
    later_stage,
    unranked_mode,
    autopilot,
    crew_changed,
    stage_restarted,
    checkpoint_reused
};
constexpr auto names_of(Practice /*practice*/) {
    return words("inspector", "bookmark", "foreign_stage", "later_stage", "unranked_mode", "autopilot", "crew_changed",
                 "stage_restarted", "checkpoint_reused");
}

/// The reason, if any, that a setup gives before anyone has flown it.
[[nodiscard]] std::optional<Practice> practice_of(const Setup& setup, const Content& content);

/// Whether a run counts for a leaderboard.
struct Standing {
    std::optional<Practice> practice;
    std::optional<std::int64_t> ranked_score;  ///< If it became practice on the way, the score that is ranked.

    bool operator==(const Standing&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("practice", practice), field("ranked_score", ranked_score, Range{0, score_limit}));
    }
};

}  // namespace sz
