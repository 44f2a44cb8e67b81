#pragma once

// Small things that every window of the studio uses.

#include <functional>
#include <string>

#include <fmt/core.h>

#include "client/splice/datum.hpp"
#include "client/studio/gui.hpp"

namespace sz::studio {

[[nodiscard]] inline ImVec2 im(glm::vec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] inline glm::vec2 vec(ImVec2 point) {
    return {point.x, point.y};
}
[[nodiscard]] inline ImU32 tone(Ink colour, float opacity = 1) {
    return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, opacity});
}

inline constexpr Ink error_ink = ink(0xff7a70);
inline constexpr Ink quiet_ink = ink(0x7888a8);
inline constexpr Ink well_ink = ink(0x060a16);
inline constexpr ImGuiWindowFlags fixed_window =
    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus;

/// The one whose frame is being drawn.
[[nodiscard]] Gui& current_gui();

/// Text that wraps at the window's edge.
void say(const std::string& text, Ink colour = ink(0xdce6f8));
/// Text on one line.
void say_briefly(const std::string& text, Ink colour);
/// A tooltip for the last control.
void explain(const std::string& text);
/// Names the last control, or a place, in the verbose log.
void landmark(const std::string& name);
void landmark(const std::string& name, glm::vec2 place);

/// A button that is also a landmark.
bool action(const std::string& label, const std::string& help = {}, bool enabled = true);
/// A tab that is also a landmark. `draw` fills it if it is the open one.
void tab(const char* name, const std::function<void()>& draw);
/// Shortcuts without Ctrl, other than the function keys, yield to a text that is being typed.
[[nodiscard]] bool key_pressed(SDL_Keycode key, bool with_ctrl = false);
/// ImGui keeps 16 bits of each character, so an edit would destroy the others, such as emoji. If `text` has any, this
/// makes its field read-only.
[[nodiscard]] ImGuiInputTextFlags guard_for(std::string_view text);
inline constexpr const char* guard_help = "This text has emoji or other rare characters. Change it in a text editor.";
/// A drop-down list of names, which typing narrows. True if one was chosen.
bool choose_name(const std::string& id, std::string& chosen, const std::vector<std::string>& names);
/// A check box for whether a name is in a list. True if that changed.
bool tick_name(const char* label, const std::string& name, Datum& list);
/// The colour that a text such as "#ff9a2e" names.
[[nodiscard]] Ink ink_of(const Datum& colour);

/// "1:07.25".
[[nodiscard]] std::string clock_text(double seconds);

/// A place in something that can be played.
struct Playhead {
    double seconds = 0;
    float speed = 1;
    bool playing = false;

    void advance(double elapsed, double length);
    /// Buttons and keys to pause, step and change speed, and a slider for the rest of the line.
    void controls(double length);
};

}  // namespace sz::studio
