#include "client/link/replay_player.hpp"

namespace sz {

Result<const Scene*> ReplayPlayer::scene_at(TickTime time, std::optional<Seat> seat) {
    time = std::clamp<TickTime>(time, replay_.start(), replay_.end());
    const auto wanted = replay_.reel_at(std::chrono::floor<Ticks>(time));
    const bool seeks = !loaded_ || time < shown_ || time - shown_ > 1s || wanted > *loaded_ + 1;
    if (seeks || wanted != *loaded_) {
        if (const auto loaded = load(wanted, seeks); !loaded) {
            return std::unexpected{loaded.error()};
        }
    }
    shown_ = time;
    const Viewpoint viewpoint{.seat = seat, .behind = time};
    if (seeks) {
        std::ignore = presenter_.scene(viewpoint, roster_);  // It takes the happenings on the way there.
    }
    return &presenter_.scene(viewpoint, roster_);
}

Result<> ReplayPlayer::load(std::size_t index, bool afresh) {
    const auto ended = reel_.end();
    if (index != loaded_) {
        auto reel = replay_.read(index);
        if (!reel) {
            return std::unexpected{reel.error()};
        }
        reel_ = std::move(*reel);
        loaded_ = index;
    }
    if (afresh) {
        presenter_ = {};
    }
    // A client's replay has a gap wherever its link was down.
    if (afresh || reel_.start.tick != ended) {
        presenter_.restart(reel_.start, replay_.content());
    }
    for (std::size_t sample = 0; sample < reel_.samples.size(); ++sample) {
        presenter_.add(reel_.delta(sample));
    }
    roster_.members.clear();
    for (const auto seat : all_seats) {
        roster_.members.push_back({.name = reel_.names[seat], .seat = seat});
    }
    return {};
}

}  // namespace sz
