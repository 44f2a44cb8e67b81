#pragma once

#include "server/ops/log.hpp"
#include "server/room/game_thread.hpp"

namespace sz {

/// Drains a server, and sees it through its last seconds.
class Closing {
public:
    Closing(GameThread& game, const Log& log) : game_{game}, log_{log} {}

    /// Fails once the server has been told to stop, which cannot be taken back.
    [[nodiscard]] Result<> set_draining(bool draining);
    /// The first call drains the server, and stops it when no run is left or time is up. The second stops it at once.
    void stop_within(std::chrono::seconds time);
    /// For the game loop, after each turn.
    void after_turn(const Server& server);

private:
    GameThread& game_;
    const Log& log_;
    std::atomic<bool> stopping_ = false;
    std::optional<Instant> deadline_;  ///< The game loop's.
};

}  // namespace sz
