#pragma once

#include "client/platform/display.hpp"
#include "client/profile/settings.hpp"

namespace sz {

/// Puts the window's size into the settings when the player has resized it. The size that it opened with is not saved,
/// since that may have come from a flag or from a small screen.
class ResizeTracker {
public:
    /// The references must outlive it.
    ResizeTracker(const Display& display, WindowSettings& settings);

    /// Call it once a frame. It waits for the size to settle, so that a drag writes the file only once.
    void update(Instant now);
    /// Does not wait, for when the game is closing.
    void flush();

private:
    const Display* display_;
    WindowSettings* settings_;
    std::optional<glm::ivec2> kept_;  ///< The size that it opened with, or that was last saved.
    std::optional<glm::ivec2> seen_;
    Instant seen_since_{};
};

}  // namespace sz
