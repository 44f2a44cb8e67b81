#include "server/ops/closing.hpp"

namespace sz {

Result<> Closing::set_draining(bool draining) {
    if (stopping_) {
        return failure("the server has been told to stop, and is already draining");
    }
    log_.info(draining ? "draining" : "drain_cancelled");
    game_.post([draining](Server& server) {
        server.set_draining(draining);
        server.announce(draining ? "The server is closing for maintenance: finish your run."
                                 : "The server stays open.");
    });
    return {};
}

void Closing::stop_within(std::chrono::seconds time) {
    if (stopping_.exchange(true) || time == 0s) {
        game_.stop();
        return;
    }
    log_.info("draining", {{"seconds", time.count()}});
    game_.post([this, time](Server& server) {
        deadline_ = std::chrono::steady_clock::now() + time;
        server.set_draining(true);
        server.announce(
            fmt::format("The server stops within {} seconds. {}", time.count(),
                        server.policy().checkpoints ? "Your run will be kept." : "Your score will be kept."));
    });
}

void Closing::after_turn(const Server& server) {
    const auto is_playing = [](const auto& entry) { return entry.second.room.world().state.run.under_way(); };
    if (deadline_ &&
        (std::chrono::steady_clock::now() >= *deadline_ || std::ranges::none_of(server.rooms(), is_playing))) {
        game_.stop();
    }
}

}  // namespace sz
