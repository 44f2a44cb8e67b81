#include "client/link/round_targets.hpp"

#include "common/sim/pilot.hpp"

namespace sz {
namespace {

/// How long before its hit a round starts to bend.
constexpr Ticks bend_time{12};

}  // namespace

void RoundTargets::note(Tick tick, const Event& event) {
    // A bomb hits by its blast, and falls where its pilot dropped it.
    if (const auto* hit = std::get_if<Hit>(&event);
        hit != nullptr && hit->round && hit->round->kind != RoundKind::bomb) {
        impacts_[{hit->seat, *hit->round}] = {hit->target, tick};
    }
}

void RoundTargets::forecast(const Timeline& confirmed, Seat own) {
    const auto now = confirmed.state.tick;
    std::erase_if(impacts_, [&](const auto& entry) { return entry.second.tick > now || entry.second.tick + 2s < now; });
    ahead_.content = confirmed.content;
    ahead_.state = confirmed.state;
    auto& state = ahead_.state;
    std::erase_if(state.rounds, [&](const Round& round) { return round.seat == own; });
    while (state.tick < now + bend_time && !state.rounds.empty()) {
        ahead_.begin_tick();
        for (const auto seat : all_seats) {
            if (auto& ship = state.crew[seat]) {
                resolve_rounds({ahead_, *ahead_.content, ahead_.rules(), state, seat, *ship});
            }
        }
        for (const auto& event : ahead_.events) {
            note(state.tick, event);
        }
    }
}

void RoundTargets::bend_rounds(Scene& scene, const Timeline& past, TickTime time) {
    for (auto& round : scene.rounds) {
        const auto found = impacts_.find({round.seat, round.key});
        if (round.seat == scene.seat || found == impacts_.end()) {
            continue;
        }
        const auto& [target, hits] = found->second;
        const auto drawn = std::ranges::find(scene.hostiles, target, &HostileView::id);
        const auto* then = past.state.find(target);
        if (drawn == scene.hostiles.end() || then == nullptr) {
            continue;
        }
        // The round is last drawn in the tick before its hit, and must be on the target's path by then.
        const auto span = std::clamp(hits - round.key.fired - Ticks{1}, Ticks{1}, bend_time);
        const auto left = static_cast<float>((hits - Ticks{1} - time) / span);
        const auto moved = drawn->position - to_glm(then->at);
        round.position += moved * std::clamp(1 - left, 0.F, 1.F);
        round.velocity += left < 1 ? moved / static_cast<float>(Seconds{span}.count()) : glm::vec3{};
    }
}

}  // namespace sz
