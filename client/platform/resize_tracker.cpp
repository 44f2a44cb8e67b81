#include "client/platform/resize_tracker.hpp"

namespace sz {

ResizeTracker::ResizeTracker(const Display& display, WindowSettings& settings)
    : display_{&display}, settings_{&settings}, kept_{display.windowed_size()}, seen_{kept_} {}

void ResizeTracker::update(Instant now) {
    if (const auto size = display_->windowed_size(); std::exchange(seen_, size) != size) {
        seen_since_ = now;
    } else if (now - seen_since_ > 500ms) {
        flush();
    }
}

void ResizeTracker::flush() {
    if (seen_ && std::exchange(kept_, seen_).value_or(*seen_) != *seen_) {
        const auto size =
            glm::clamp(*seen_, static_cast<int>(window_side_range.low), static_cast<int>(window_side_range.high));
        *settings_ = {size.x, size.y};
    }
}

}  // namespace sz
