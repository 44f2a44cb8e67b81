#pragma once

#include <glm/vec2.hpp>

#include "client/profile/bindings.hpp"

namespace sz {

/// What works the menus. These are fixed, so that no choice of bindings can lock a player out.
enum class MenuKey {
    up,
    down,
    left,
    right,
    accept,
    back,
    next,
    previous,
    erase,
    erase_ahead,
    erase_all,
    home,
    end,
    paste,
    submit
};

/// What the controls are being used for.
enum class Attention { menu, typing, flying };

/// Where the pointer belongs in flight.
struct PointerHome {
    glm::vec2 place{};    ///< In layout units.
    bool aiming = false;  ///< The reticle follows the pointer.
};

/// What the player did since the frame before.
struct Input {
    Device device = Device::keyboard;  ///< The one last used.

    std::optional<MenuKey> key;
    std::optional<Control> control;  ///< The first that was pressed, whatever it is bound to.
    PerAction<float> held;           ///< How firmly, from 0 to 1. A tap within the frame counts as held.
    PerAction<bool> pressed;

    glm::vec2 pointer{-1, -1};  ///< In layout units.
    bool pointer_moved = false;
    bool clicked = false;
    bool dragging = false;
    int wheel = 0;

    std::string typed;
    std::string composing;  ///< What an input method has not yet committed.

    bool lost_focus = false;
    bool gamepad_left = false;
    bool gamepad_came = false;
    bool quit = false;
};

}  // namespace sz
