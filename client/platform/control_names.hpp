#pragma once

#include "client/profile/bindings.hpp"
#include "common/base/result.hpp"

namespace sz {

/// In the order of SDL's numbers, which start at 1.
inline constexpr auto mouse_buttons = words("Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4", "Mouse 5");
/// In the order of SDL_GameControllerButton. "Pad Up" and its kin are the directional pad.
inline constexpr auto pad_buttons =
    words("Pad A", "Pad B", "Pad X", "Pad Y", "Pad Back", "Pad Guide", "Pad Start", "Pad L Click", "Pad R Click",
          "Pad LB", "Pad RB", "Pad Up", "Pad Down", "Pad Left", "Pad Right");
/// The two ends of each axis of the sticks, and then the triggers.
inline constexpr auto pad_levers = words("Pad L Left", "Pad L Right", "Pad L Up", "Pad L Down", "Pad R Left",
                                         "Pad R Right", "Pad R Up", "Pad R Down", "Pad LT", "Pad RT");

/// A `ControlSpeller`. Capitals do not matter.
[[nodiscard]] Result<Control> spell_control(std::string_view name);

/// What to call a control on screen. A key is named as the player's own layout marks it.
[[nodiscard]] std::string label_of(const Control& control);

/// The label of an action's first control on a device. The keyboard and the mouse stand in for each other.
[[nodiscard]] std::string label_of(const std::vector<Control>& controls, Device device);

}  // namespace sz
