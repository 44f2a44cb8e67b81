#pragma once

#include <functional>
#include <map>

#include "client/platform/display.hpp"
#include "client/platform/gamepads.hpp"
#include "client/platform/input.hpp"
#include "client/profile/settings.hpp"

namespace sz {

/// Turns SDL's events into one `Input` a frame.
class Controls {
public:
    /// The display and the settings must outlive it.
    Controls(const Display& display, const Settings& settings);
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;
    ~Controls();

    /// It stops after a press that may change the screen, and leaves the rest for the next frame. So however slow the
    /// frames are, each press reaches the screen that it was meant for.
    /// `taken` sees each event first, and may keep it from the game.
    [[nodiscard]] const Input& poll(Instant now, const std::function<bool(const SDL_Event&)>& taken = {});

    /// In place of `poll`, while a tool that reads the keyboard and the mouse for itself has the window. It takes only
    /// the gamepads' events, and notes a request to quit or to toggle full screen.
    [[nodiscard]] const Input& poll_beside_tool(Instant now);

    /// Flying holds the mouse in the window. Typing turns the input method on, beside `caret`, and the game's keys off.
    /// The pointer is moved to `home` whenever flying takes hold of it, and when the pilot stops aiming with it.
    void attend(Attention attention, const Box& caret = {}, const PointerHome& home = {});

    /// While it is lent to a tool, the mouse is shown and free even in flight.
    void lend_mouse(bool lent);

    void rumble(float strength);

private:
    void handle(const SDL_Event& event);
    void handle_key(const SDL_KeyboardEvent& event);
    void handle_mouse(const SDL_Event& event);
    void handle_gamepad(const SDL_Event& event);
    void handle_window(const SDL_WindowEvent& event);
    void push(const Control& control, float strength);
    void press(const Control& control);
    void release(Device device);
    void hold_mouse();
    [[nodiscard]] bool holds_mouse() const { return focused_ && !mouse_lent_ && attention_ == Attention::flying; }
    void send_pointer_home();
    [[nodiscard]] bool may_change_screen() const;

    const Display* display_;
    const Settings* settings_;
    Gamepads gamepads_;
    Input input_;
    std::map<Control, float> held_;
    Attention attention_ = Attention::menu;
    PointerHome home_;
    bool focused_ = true;
    bool mouse_lent_ = false;
    bool after_shortcut_ = false;  ///< The last key event was a press with Ctrl, so any text that follows is not meant.
    Instant now_{};
    /// A gamepad's buttons do not repeat by themselves, as keys do.
    Control repeating_;
    Instant next_repeat_{};
};

}  // namespace sz
