#pragma once

#include "client/platform/controls.hpp"
#include "client/screens/shell.hpp"
#include "tests/client/screens/fake_services.hpp"
#include "tests/support/folder.hpp"

namespace sz {

/// The game's content with a campaign of two empty sectors, each of which ends when a pilot rolls.
[[nodiscard]] const PackedContent& short_campaign();

/// A replay of a short run.
[[nodiscard]] std::filesystem::path sample_replay();

/// A window that nobody sees.
[[nodiscard]] Display unseen_display();

/// The real shell and controls, fed with SDL's own events, on a match's clock and network.
class Console {
public:
    explicit Console(ShellOptions options = {}, const std::function<void(Policy&)>& policy = {});

    void frame();
    void play_for(Duration time);
    [[nodiscard]] bool play_until(const std::function<bool()>& done, Duration at_most = 10s);
    /// Plays until that screen is on top and takes input.
    [[nodiscard]] bool reaches(std::string_view screen, Duration at_most = 10s);
    /// Whether the last frame has a text with this in it.
    [[nodiscard]] bool shows(std::string_view words) const;
    /// Starts the campaign from the title, and waits until the ship answers.
    void take_off();

    /// Any key or gamepad button.
    void hold(const Control& control, bool down = true, Uint16 modifiers = KMOD_NONE);
    void tap(const Control& control, Uint16 modifiers = KMOD_NONE);
    /// Taps `way` until the focus is there.
    void move_to(std::string_view id, const Control& way);
    /// Clicks on the text that says exactly this.
    void click(std::string_view words);
    void point_at(glm::vec2 place);
    /// Moves the pointer by one pixel from wherever it is.
    void nudge_mouse();
    void type(std::string_view text, bool composing = false);
    void window_event(SDL_WindowEventID event);

    void plug_in();
    void unplug();
    void push_axis(SDL_GameControllerAxis axis, float share);

    [[nodiscard]] const Ship& ship() const { return *match.state().crew[*shell.room()->seat()]; }

    TemporaryFolder folder;
    Display display = unseen_display();
    Match match;
    FakeServices services{match};
    Profile profile{folder.path(), spell_control};
    Controls controls{display, profile.settings};
    Canvas canvas{display.glyphs()};
    Shell shell;
    Instant now = match.now;
    Duration frame_time = tick_duration;
    Outcome last;
    std::vector<std::string> complaints;
    int rumbles = 0;

private:
    Owned<SDL_Joystick, SDL_JoystickClose> pad_;
    int pad_index_ = -1;
};

[[nodiscard]] ShellOptions guest_of(std::string_view address);

}  // namespace sz
