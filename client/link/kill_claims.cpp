#include "client/link/kill_claims.hpp"

namespace sz {
namespace {

/// If the bolt that was shown to kill misses after all, the pilot's next one may yet make that same kill.
constexpr Ticks claim_lifetime = 1s;

EntityId target_of(const ScoredKill& scored) {
    return scored.kill.target;
}

}  // namespace

std::vector<ScoredKill> kills_of(Seat seat, const Timeline& timeline, const Run& run) {
    const auto& content = *timeline.content;
    const auto tick = timeline.state.tick;
    std::vector<ScoredKill> kills;
    for (const auto& kill : timeline.kills) {
        if (kill.seat == seat) {
            kills.push_back({kill, tick, points_for(content[kill.kind], run, tick, content)});
        }
    }
    return kills;
}

bool KillClaims::claim(const ScoredKill& predicted) {
    if (std::ranges::count(claims_, target_of(predicted), target_of) > 0) {
        return false;
    }
    claims_.push_back(predicted);
    return true;
}

std::vector<ScoredKill> KillClaims::confirm(std::span<const ScoredKill> kills, const Record& before,
                                            const Record& after) {
    // These kills were worked out by this client. Only the record is the server's own word, so it must bear them out.
    std::int64_t score = before.score;
    for (const auto& kill : kills) {
        score += kill.points;
    }
    const bool recorded =
        after.kills - before.kills == std::ssize(kills) && after.score == std::min<std::int64_t>(score, Record::limit);
    std::vector<ScoredKill> unshown;
    for (const auto& kill : kills) {
        const auto claim = std::ranges::find(claims_, target_of(kill), target_of);
        agreement_.count(recorded && (claim == claims_.end() || claim->points == kill.points));
        if (claim == claims_.end()) {
            unshown.push_back(kill);
        } else {
            claims_.erase(claim);
        }
    }
    return unshown;
}

void KillClaims::close(Tick tick) {
    for (; !claims_.empty() && claims_.front().tick + claim_lifetime < tick; claims_.pop_front()) {
        agreement_.count(false);
    }
}

}  // namespace sz
