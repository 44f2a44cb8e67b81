#pragma once

#include "client/view/draw_list.hpp"

namespace sz {

inline constexpr float focal_length = 800;
inline constexpr float near_clip = 4;

/// A point of the world, on screen.
struct Projected {
    glm::vec2 place;
    float scale;  ///< Layout units for each world unit at its depth.
};

/// It looks straight down z, and can only turn about that line.
struct Camera {
    glm::vec3 eye{0, 80, 0};
    glm::vec2 centre{640, 288};  ///< Where the line of flight meets the horizon.
    glm::vec2 right{1, 0};       ///< Along the horizon, on screen.

    /// A place that is infinitely far, counted from the centre with y up.
    [[nodiscard]] glm::vec2 on_sky(glm::vec2 place) const {
        return centre + right * place.x - perpendicular(right) * place.y;
    }
    [[nodiscard]] glm::vec2 point_of(glm::vec2 slope) const { return on_sky(slope * focal_length); }
    [[nodiscard]] glm::vec2 slope_through(glm::vec2 point) const {
        return glm::vec2{glm::dot(point - centre, right), -glm::dot(point - centre, perpendicular(right))} /
               focal_length;
    }
    /// Whatever is nearer than the near clip is treated as on it.
    [[nodiscard]] Projected project(glm::vec3 place) const {
        const float scale = focal_length / std::max(place.z, near_clip);
        return {on_sky(glm::vec2{place - eye} * scale), scale};
    }
    /// The same view, turned about a point of the screen.
    [[nodiscard]] Camera turned(glm::vec2 pivot, float radians) const {
        const auto turn = [axis = heading(radians)](glm::vec2 each) {
            return each * axis.x + perpendicular(each) * axis.y;
        };
        return {eye, pivot + turn(centre - pivot), turn(right)};
    }
};

}  // namespace sz
