#pragma once

#include "client/audio/orders.hpp"
#include "client/platform/input.hpp"
#include "client/screens/layout.hpp"
#include "client/view/painter.hpp"

namespace sz {

namespace inks {
inline constexpr Ink pale = ink(0xc4d4ee);
inline constexpr Ink faint = ink(0x7888a8);
inline constexpr Ink pink = ink(0xff4fa8);
}  // namespace inks

/// A place that the player can move to and press.
struct Target {
    std::string id;
    Box box;
};

/// Where the player is on a screen. It is all that the widgets remember from one frame to the next.
struct Focus {
    Target target;
    bool sliding = false;
};

/// How a button looks.
enum class Emphasis { plain, primary, chosen, disabled };

/// Widgets that are drawn and worked in one call, by keys, mouse or gamepad alike. It lasts for one frame.
/// A widget is known by its label unless it is given an id, and the first on a screen starts with the focus.
class Ui {
public:
    Ui(Canvas& canvas, const Input& input, Focus& focus, float text_scale, double seconds);

    Painter painter;

    /// Dims the world and draws a heading. Returns the room that is left, which is never wider than a 4:3 screen's.
    Box page(std::string_view heading, std::string_view aside = {});
    /// A panel with a small heading. Returns the room inside.
    Box section(Box box, std::string_view heading, Ink edge = inks::label);

    /// One line, in the middle of the box's height. It follows the text size, and shrinks rather than leave the box.
    Box label(const Box& box, std::string_view text, TextStyle style = {.size = 18});
    /// Wrapped lines from the top of the box, which shrink in the same way.
    void prose(const Box& box, std::string_view text, TextStyle style = {.size = 17, .colour = inks::pale});

    bool button(const Box& box, std::string_view text, Emphasis emphasis = Emphasis::plain, std::string_view id = {});
    /// A label and a value, which is pressed to change it.
    bool entry(const Box& box, std::string_view name, std::string_view value);
    void toggle(const Box& box, std::string_view name, bool& on);
    /// Returns -1, 0 or 1.
    int stepper(const Box& box, std::string_view name, std::string_view value, bool enabled = true);
    void slider(const Box& box, std::string_view name, int& percent, Range range, int step);
    /// The face of a button, for a widget of the caller's own making. True when it is pressed.
    bool plate(const Box& box, std::string_view id, Emphasis emphasis = Emphasis::plain);

    /// True once, if that key was pressed.
    bool take(MenuKey key);
    /// The button that leaves a screen. The key `back` presses it too.
    bool back_button(const Box& box, std::string_view text = "Back");
    /// Starts the focus here, if the player has not been anywhere yet.
    void prefer(std::string_view id);
    void focus_on(std::string_view id) { move_focus({std::string{id}}); }
    [[nodiscard]] bool focused(std::string_view id) const { return focus_->target.id == id; }
    /// Moves the focus by any arrow that no widget took. Call it after the last widget.
    void finish();

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] float text_scale() const { return text_scale_; }
    [[nodiscard]] const std::vector<Target>& targets() const { return targets_; }

    std::optional<MenuSound> sound;
    /// What the line of hints says in place of the usual keys.
    std::string hint;

private:
    void move_focus(const Target& target);
    int take_sideways(std::string_view id);
    /// Draws the name of a row, and returns the room for its value.
    Box name_row(const Box& box, std::string_view name);

    const Input* input_;
    Focus* focus_;
    std::optional<MenuKey> key_;
    float text_scale_;
    double seconds_;
    std::vector<Target> targets_;
};

/// The next of `count` places, round and round.
[[nodiscard]] constexpr int cycled(std::int64_t index, int step, std::size_t count) {
    const auto size = static_cast<std::int64_t>(count);
    return static_cast<int>((index + step + size) % size);
}

}  // namespace sz
