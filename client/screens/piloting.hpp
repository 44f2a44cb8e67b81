#pragma once

#include "client/link/scene.hpp"
#include "client/platform/input.hpp"
#include "client/profile/settings.hpp"
#include "client/view/cockpit_view.hpp"

namespace sz {

/// Turns the controls into a pilot's input. The reticle follows the mouse or a stick. With neither it leads the
/// steering, and leans toward a target that is near.
class Piloting {
public:
    /// `scene` and `view` are those of the frame before. It handles the same at any frame rate.
    [[nodiscard]] PilotInput steer(const Input& input, const Handling& handling, const Scene& scene,
                                   const CockpitView& view, Seconds elapsed);
    /// Hands off, with the reticle where it was.
    [[nodiscard]] PilotInput idle() const;

    [[nodiscard]] bool aims_by_mouse() const { return by_mouse_; }
    /// Where the pointer must be for a nudge of the mouse to move the reticle only a little.
    [[nodiscard]] PointerHome pointer_home(const Handling& handling, const CockpitView& view) const;

private:
    void choose_device(const Input& input, Seconds elapsed);

    glm::vec2 aim_{};  ///< A slope.
    bool by_mouse_ = false;
    Seconds mouse_rest_{};
};

/// At the hostile under the reticle, or else at a place ahead.
[[nodiscard]] Ping ping_at_reticle(const Scene& scene);

/// How hard this frame should shake a gamepad, from 0 to 1.
[[nodiscard]] float rumble_of(const Scene& scene);

}  // namespace sz
