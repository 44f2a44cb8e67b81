#pragma once

#include "client/view/moment.hpp"
#include "client/view/painter.hpp"
#include "client/view/solids.hpp"

namespace sz {

/// A mesh, as it stands in the world just now.
struct Figure {
    const Sculpture* sculpture = nullptr;
    glm::vec3 position{};
    glm::mat3 turn{1};
    float size = 1;
    Ink colour = inks::white;
    float clock = 0;           ///< Drives its animations.
    glm::vec3 gaze{0, 0, -1};  ///< Where its turrets point, in its own axes.
    float power = 1;           ///< 1 when alive, and less when sealed, wrecked or only scenery.
    float lamps = 1;           ///< Its lights and bright parts.
    float flash = 0;           ///< From 0 to 1, just after a hit.
    float opacity = 1;
    bool afloat = false;  ///< Nothing of it shows below the sea.
};

/// Where a solid's own points are in the world: `origin + axes * point`.
struct Placement {
    glm::vec3 origin;
    glm::mat3 axes;
};
[[nodiscard]] Placement placement_of(const Figure& figure, const Solid& solid);

/// Halos behind, then lit faces and their edges, then lamps. The smaller it is on screen, the less of that it gets.
void draw_figure(Painter& painter, const Moment& now, const Figure& figure);

/// A glow that is never larger than the quality tier allows.
void draw_glow(Painter& painter, const Moment& now, glm::vec2 centre, float radius, Ink colour);

/// A circle that lies flat on the sea.
void draw_sea_ring(Painter& painter, const Moment& now, glm::vec3 centre, glm::vec2 radii, Ink colour, float width);

}  // namespace sz
