#pragma once

#include <optional>

#include "client/splice/datum.hpp"
#include "client/studio/controls.hpp"

namespace sz::studio {

/// Whatever is missing counts as 0.
[[nodiscard]] glm::vec3 point_of(const Datum& datum);
/// In whole units.
[[nodiscard]] Datum datum_of_point(glm::vec3 point, int axes = 3);

struct Handle {
    glm::vec3 place{};
    std::string label;
    float radius = 0;  ///< Of a circle around it, in world units.
};

/// A flat view of points that can be dragged. It zooms to fit them, whenever none is held.
struct Plot {
    std::string title;
    glm::ivec2 axes{0, 1};  ///< Those of the world that run right and up.
    glm::vec2 size{};
    std::vector<Handle> handles;
    std::vector<glm::vec3> curve;
    std::optional<glm::vec3> traveller;
    std::optional<std::pair<glm::vec3, glm::vec3>> zone;  ///< A box that is always in view.
    float limit = 2000;
};

/// What the author did in a plot.
struct Gesture {
    enum class Kind { move, add, remove };
    Kind kind{};
    std::size_t handle = 0;  ///< For `add`, the selected one.
    glm::vec3 place{};
};

[[nodiscard]] std::optional<Gesture> draw_plot(const Plot& plot, std::size_t& selected);

/// Does it to a list of points, which keeps at least one and at most `most`.
void apply_gesture(const Gesture& gesture, Datum& points, int axes, std::size_t most, std::size_t& selected);

}  // namespace sz::studio
