#pragma once

#include <map>

#include "client/link/clock.hpp"
#include "client/link/scene.hpp"
#include "common/sim/timeline.hpp"

namespace sz {

/// A cockpit shows teammates' rounds a little in the past, but hostiles in the present. Drawn where it really was, a
/// round would end where its target no longer is. So this finds out what each round is about to hit, and bends the last
/// part of its flight toward the place where that target is drawn.
class RoundTargets {
public:
    /// A hit that the server has judged.
    void note(Tick tick, const Event& event);
    /// Plays on from the newest snapshot, to find the hits of the rounds that teammates have in the air.
    void forecast(const Timeline& confirmed, Seat own);
    /// `past` is the world that the scene's teammates come from, and `time` is their time.
    void bend_rounds(Scene& scene, const Timeline& past, TickTime time);

private:
    struct Impact {
        EntityId target{};
        Tick tick{};
    };
    std::map<std::pair<Seat, RoundKey>, Impact> impacts_;
    Timeline ahead_;  ///< Kept only to reuse its memory.
};

}  // namespace sz
