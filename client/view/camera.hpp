#pragma once

#include <optional>

#include <glm/mat3x3.hpp>

#include "client/view/draw_list.hpp"

namespace sz {

inline constexpr float focal_length = 800;
inline constexpr float near_clip = 4;

/// A point of the world, on screen.
struct Projected {
    glm::vec2 place;
    float scale;  ///< Layout units for each world unit at its depth.
};

/// A cockpit's camera looks straight down z, and turns only about that line. A free one can face any way.
struct Camera {
    glm::vec3 eye{0, 80, 0};
    glm::vec2 centre{640, 288};       ///< Where the line of sight is, on screen.
    glm::vec2 right{1, 0};            ///< Along the horizon, on screen.
    std::optional<glm::mat3> facing;  ///< A free camera's own right, up and forward.
    glm::vec2 sky_shift{};            ///< How far that has moved the middle of the horizon.

    /// `gaze` is in radians, to the right of the line of flight and above it.
    [[nodiscard]] static Camera free(glm::vec3 eye, glm::vec2 gaze, glm::vec2 centre) {
        const auto yaw = heading(gaze.x);
        const auto pitch = heading(gaze.y);
        const glm::vec3 side{yaw.x, 0, -yaw.y};
        const glm::vec3 forward{yaw.y * pitch.x, pitch.y, yaw.x * pitch.x};
        return {.eye = eye,
                .centre = centre,
                .facing = glm::mat3{side, glm::cross(forward, side), forward},
                .sky_shift = glm::vec2{gaze.x, std::tan(gaze.y)} * -focal_length};
    }

    [[nodiscard]] glm::vec3 forward() const { return facing ? (*facing)[2] : glm::vec3{0, 0, 1}; }
    /// How far in front of the eye a place is.
    [[nodiscard]] float depth_of(glm::vec3 place) const { return glm::dot(place - eye, forward()); }

    /// A place that is infinitely far, counted from the middle of the horizon with y up.
    [[nodiscard]] glm::vec2 on_sky(glm::vec2 place) const { return off_centre(place + sky_shift); }
    [[nodiscard]] glm::vec2 point_of(glm::vec2 slope) const { return off_centre(slope * focal_length); }
    [[nodiscard]] glm::vec2 slope_through(glm::vec2 point) const {
        return glm::vec2{glm::dot(point - centre, right), -glm::dot(point - centre, perpendicular(right))} /
               focal_length;
    }
    /// Whatever is nearer than the near clip is treated as on it.
    [[nodiscard]] Projected project(glm::vec3 place) const {
        const auto seen = facing ? (place - eye) * *facing : place - eye;
        const float scale = focal_length / std::max(seen.z, near_clip);
        return {off_centre(glm::vec2{seen} * scale), scale};
    }
    /// The same view, turned about a point of the screen.
    [[nodiscard]] Camera turned(glm::vec2 pivot, float radians) const {
        const auto turn = [axis = heading(radians)](glm::vec2 each) {
            return each * axis.x + perpendicular(each) * axis.y;
        };
        return {eye, pivot + turn(centre - pivot), turn(right), facing, sky_shift};
    }

private:
    [[nodiscard]] glm::vec2 off_centre(glm::vec2 offset) const {
        return centre + right * offset.x - perpendicular(right) * offset.y;
    }
};

}  // namespace sz
