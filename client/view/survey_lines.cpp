#include "client/view/backdrop.hpp"

namespace sz {
namespace {

constexpr float survey_reach = 1800;

/// Draws as much of a line as is in front of the camera, in pieces that fade with their distance.
void survey_line(Painter& painter, const Camera& camera, glm::vec3 from, glm::vec3 to, Ink colour) {
    constexpr int pieces = 12;
    constexpr float nearest = 3 * near_clip;
    const auto end = [&](glm::vec3 place, glm::vec3 other) {
        if (const float depth = camera.depth_of(place); depth < nearest) {
            place = glm::mix(place, other, (nearest - depth) / (camera.depth_of(other) - depth));
        }
        return Painter::StreakEnd{camera.project(place).place, std::max(1.2F, painter.pixel()),
                                  as_light(colour) * ease(survey_reach, 0, glm::distance(place, camera.eye))};
    };
    for (int i = 0; i < pieces; ++i) {
        const auto first = glm::mix(from, to, static_cast<float>(i) / pieces);
        const auto last = glm::mix(from, to, static_cast<float>(i + 1) / pieces);
        if (std::max(camera.depth_of(first), camera.depth_of(last)) > nearest) {
            painter.streak(Shape::stroke, end(first, last), end(last, first));
        }
    }
}

}  // namespace

void draw_survey_lines(Painter& painter, const Moment& now, float tunnel_opacity) {
    const auto& camera = now.camera;
    const auto grid = ink(now.sky().grid[0].raw) * (0.6F - 0.4F * tunnel_opacity);
    const auto middle = glm::round(camera.eye / grid_spacing) * glm::vec3{grid_spacing, 0, grid_spacing} -
                        glm::vec3{0, 0, std::fmod(now.travel, grid_spacing)};
    constexpr int lines = static_cast<int>(survey_reach / grid_spacing);
    for (int line = -lines; line <= lines; ++line) {
        const float offset = static_cast<float>(line) * grid_spacing;
        survey_line(painter, camera, middle + glm::vec3{offset, 0, -survey_reach},
                    middle + glm::vec3{offset, 0, survey_reach}, grid);
        survey_line(painter, camera, middle + glm::vec3{-survey_reach, 0, offset},
                    middle + glm::vec3{survey_reach, 0, offset}, grid);
    }
    if (tunnel_opacity > 0) {
        const auto far = tunnel_end(now);
        const auto colour = now.tint(inks::magenta) * tunnel_opacity;
        constexpr glm::vec3 to_mouth{1, 1, 0};
        for (std::size_t i = 0; i < far.size(); ++i) {
            const auto next = far[(i + 1) % far.size()];
            survey_line(painter, camera, far[i], next, colour);
            survey_line(painter, camera, far[i] * to_mouth, far[i], colour);
            survey_line(painter, camera, far[i] * to_mouth, next * to_mouth, colour);
        }
    }
}

}  // namespace sz
