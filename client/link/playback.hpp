#pragma once

#include <deque>
#include <functional>

#include "client/link/clock.hpp"
#include "client/link/scene.hpp"
#include "common/sim/timeline.hpp"
#include "common/wire/snapshot.hpp"

namespace sz {

/// The server's own story, told a little late so that there is always a next snapshot to move toward.
/// Teammates are drawn from it, and so is everything that a spectator or a replay shows.
class Playback {
public:
    void restart(const State& state, const Content& content);
    /// A delta that leads on from the last, or overlaps it.
    void add(const Delta& delta);

    /// Plays on to a time, as far as the snapshots go, and calls `each_tick` after every tick.
    void play_to(TickTime time, const std::function<void(const Timeline&)>& each_tick);

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Sample& newest() const { return samples_.back(); }

    /// A ship between two snapshots, or coasting for a short while past the last. It has no name yet.
    [[nodiscard]] std::optional<ShipView> ship_at(Seat seat, TickTime time) const;

private:
    Timeline timeline_;
    std::deque<Sample> samples_;
    std::deque<std::pair<Tick, Event>> events_;
};

/// A ship on its way from one flight to another.
[[nodiscard]] ShipView view_of(const Ship& ship, const Flight& next, float share, TickTime time, const Rules& rules);

[[nodiscard]] inline glm::vec2 slope_of(Aim aim) {
    return glm::vec2{aim.x, aim.y} / float{aim_depth};
}

}  // namespace sz
