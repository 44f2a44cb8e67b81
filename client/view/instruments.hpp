#pragma once

// Everything that the cockpit tells its pilot. It is all drawn at full resolution.

#include "client/view/canopy.hpp"

namespace sz {

/// The reticle, and the marks on things in the world: threats, locks, targets, pings and the bomb's ring.
void draw_marks(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions);

void draw_dashboard(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions);

/// Titles, the boss's health, and what the stage has to say.
void draw_banners(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions);

/// Names and scores that follow things in the world. Draw them last: they give way to any other text.
void draw_labels(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions);

/// A stage's words, with the player's own controls in place of {fire} and the like.
[[nodiscard]] std::string with_controls(std::string words, const ControlNames& controls);

/// A bar that is filled from the left.
inline void draw_meter(Painter& painter, const Box& box, float share, Ink colour) {
    painter.fill(box, inks::dim * colour.a);
    painter.fill({box.x, box.y, box.width * saturate(share), box.height}, whitened(colour, 0.2F), shaded(colour, 0.8F));
}

/// A dart that points along `way`.
inline void draw_arrow(Painter& painter, glm::vec2 centre, glm::vec2 way, float size, Ink colour) {
    const auto side = perpendicular(way) * size * 0.75F;
    const std::array corners{centre + way * size, centre - way * size * 0.7F + side, centre - way * size * 0.3F,
                             centre - way * size * 0.7F - side};
    painter.polygon(corners, colour, colour);
    painter.outline(corners, colour, 1);
}

}  // namespace sz
