#pragma once

#include "client/view/moment.hpp"
#include "client/view/painter.hpp"

namespace sz {

/// A hostile shot, or the warning line of one that is yet to be fired.
void draw_shot(Painter& painter, const Moment& now, const ShotView& shot);

/// A pilot's bolt, bomb or missile.
void draw_round(Painter& painter, const Moment& now, const RoundView& round);

/// Where the viewer's own left (-1) or right (1) gun ends, on screen.
[[nodiscard]] inline glm::vec2 muzzle_point(glm::vec2 frame_size, float side) {
    return {frame_size.x / 2 + side * std::min(330.0F, frame_size.x * 0.26F), 538};
}

}  // namespace sz
