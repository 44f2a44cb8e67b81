#pragma once

#include "client/link/scene.hpp"
#include "client/view/camera.hpp"

namespace sz::studio {

/// A frame that has been drawn, and the states behind it.
struct Specimen {
    const Scene& scene;
    const Camera& camera;
    const State& confirmed;
    const State* predicted = nullptr;  ///< Only a pilot has one.
    std::optional<float> view_height;  ///< In the window's own units, if the view fills only its upper part.

    [[nodiscard]] const State& shown() const { return predicted != nullptr ? *predicted : confirmed; }
};

struct Overlays {
    bool volumes = true;
    bool paths = true;
    bool pending = true;
    bool authority = false;
};

/// Something in the world that can be pointed at. A round or a shot is known by its place in the scene.
struct Thing {
    enum class Kind { hostile, ship, shot, round };
    Kind kind{};
    int number = 0;
};

/// Draws under every window, and gives what the mouse is over.
std::optional<Thing> draw_overlays(const Specimen& specimen, const Overlays& overlays);

/// Lists every field of it, in the units that content files use.
void show_thing(const Specimen& specimen, Thing thing);
void show_run(const Specimen& specimen);

}  // namespace sz::studio
