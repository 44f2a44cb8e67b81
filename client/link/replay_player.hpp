#pragma once

#include "client/link/presenter.hpp"
#include "common/replay/replay.hpp"

namespace sz {

/// Shows a replay from any cockpit, at any time.
class ReplayPlayer {
public:
    explicit ReplayPlayer(Replay replay) : replay_{std::move(replay)} {}

    [[nodiscard]] const Replay& replay() const { return replay_; }

    /// A little later than the last call, it plays on and tells what happened on the way. Otherwise it seeks, and tells
    /// nothing. The scene is valid until the next call. It fails where the file is damaged.
    [[nodiscard]] Result<const Scene*> scene_at(TickTime time, std::optional<Seat> seat);

    /// The state under the last scene.
    [[nodiscard]] const State& state() const { return presenter_.playback().timeline().state; }
    /// The part of the file that holds it.
    [[nodiscard]] const Reel& reel() const { return reel_; }

private:
    [[nodiscard]] Result<> load(std::size_t index, bool afresh);

    Replay replay_;
    Presenter presenter_;
    Roster roster_;
    Reel reel_;
    std::optional<std::size_t> loaded_;
    TickTime shown_{};
};

}  // namespace sz
