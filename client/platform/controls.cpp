#include "client/platform/controls.hpp"

#include "client/platform/menu_keys.hpp"

namespace sz {
namespace {

constexpr float press_depth = 0.5F;

/// A key on the keypad that is bound to nothing does what the key that it doubles does.
bool triggers(const Bindings& keys, std::string_view control, std::size_t action) {
    const auto bound = [&](const std::vector<Control>& controls) { return std::ranges::count(controls, control) > 0; };
    if (std::ranges::none_of(keys.each, bound)) {
        control = main_key_of(control);
    }
    return bound(keys.each[action]);
}

}  // namespace

Controls::Controls(const Display& display, const Settings& settings) : display_{&display}, settings_{&settings} {
    SDL_StopTextInput();
    // Otherwise a composition of over 31 bytes comes in pieces, each of which looks like the whole.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
}

Controls::~Controls() {
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "0");  // Whoever reads events next would not free the texts.
}

const Input& Controls::poll(Instant now, const std::function<bool(const SDL_Event&)>& taken) {
    now_ = now;
    input_ = {
        .device = input_.device, .pointer = input_.pointer, .dragging = input_.dragging, .composing = input_.composing};
    // SDL_PollEvent, if it is left before its end, reads no device in the next frame.
    SDL_PumpEvents();
    for (SDL_Event event;
         !may_change_screen() && SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        if (!taken || !taken(event)) {
            handle(event);
        }
    }
    if (!input_.key && now >= next_repeat_ && held_[repeating_] > press_depth) {
        input_.key = menu_key_of(repeating_, attention_);
        next_repeat_ = now + 110ms;
    }
    for (std::size_t action = 0; action < action_count; ++action) {
        auto& firmest = input_.held.each[action];
        for (const auto& [control, strength] : held_) {
            firmest = strength > firmest && triggers(settings_->keys, control, action) ? strength : firmest;
        }
        if (input_.pressed.each[action] && firmest == 0) {
            firmest = 1;
        }
    }
    return input_;
}

const Input& Controls::poll_beside_tool(Instant now) {
    now_ = now;
    release(Device::keyboard);
    release(Device::mouse);
    input_ = {.device = input_.device, .pointer = input_.pointer, .quit = SDL_QuitRequested()};
    for (SDL_Event event;
         SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_CONTROLLERAXISMOTION, SDL_CONTROLLERDEVICEREMOVED) > 0;) {
        handle_gamepad(event);
    }
    std::array<SDL_Event, 16> presses{};
    const int count = SDL_PeepEvents(presses.data(), presses.size(), SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
    input_.pressed[Action::full_screen] |=
        std::ranges::any_of(std::span{presses}.first(std::max(count, 0)), [&](const SDL_Event& press) {
            const auto& key = press.key.keysym;
            return press.key.repeat == 0 &&
                   (toggles_full_screen(key) || triggers(settings_->keys, SDL_GetScancodeName(key.scancode),
                                                         static_cast<std::size_t>(Action::full_screen)));
        });
    return input_;
}

bool Controls::may_change_screen() const {
    if (attention_ == Attention::flying) {
        return input_.pressed[Action::pause] || input_.pressed[Action::chat] || input_.pressed[Action::crew];
    }
    return (input_.key && (input_.control || !repeats(input_.key))) || input_.clicked;
}

void Controls::attend(Attention attention, const Box& caret, const PointerHome& home) {
    if (attention == Attention::typing) {
        const auto corner = display_->to_window({caret.x, caret.y});
        const auto size = display_->to_window({caret.right(), caret.bottom()}) - corner;
        SDL_Rect rectangle{corner.x, corner.y, size.x, size.y};
        SDL_SetTextInputRect(&rectangle);
    }
    if (std::exchange(home_, home).aiming && !home.aiming && attention == Attention::flying && holds_mouse()) {
        send_pointer_home();
    }
    if (std::exchange(attention_, attention) == attention) {
        return;
    }
    input_.composing.clear();
    repeating_.clear();
    if (attention == Attention::typing) {
        release(Device::keyboard);
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
    hold_mouse();
}

void Controls::lend_mouse(bool lent) {
    if (std::exchange(mouse_lent_, lent) != lent) {
        hold_mouse();
    }
}

void Controls::hold_mouse() {
    const bool held = holds_mouse();
    SDL_SetWindowMouseGrab(display_->window(), held ? SDL_TRUE : SDL_FALSE);
    SDL_ShowCursor(held ? SDL_DISABLE : SDL_ENABLE);
    if (held) {
        send_pointer_home();
    }
}

void Controls::send_pointer_home() {
    const auto place = display_->to_window(home_.place);
    SDL_WarpMouseInWindow(display_->window(), place.x, place.y);
    // Motions that are still waiting happened at the old place.
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_MOUSEMOTION);
    input_.pointer = home_.place;
}

void Controls::rumble(float strength) {
    if (settings_->handling.rumble && input_.device == Device::gamepad) {
        gamepads_.rumble(strength);
    }
}

void Controls::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT:
            input_.quit = true;
            break;
        case SDL_WINDOWEVENT:
            handle_window(event.window);
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            handle_key(event.key);
            break;
        case SDL_TEXTINPUT:
            input_.device = Device::keyboard;
            // With a layout that has no Latin letters, X11 follows a shortcut with the key's own letter.
            input_.typed += std::exchange(after_shortcut_, false) ? "" : event.text.text;
            input_.composing.clear();
            break;
        case SDL_TEXTEDITING:
            input_.composing = event.edit.text;
            break;
        case SDL_TEXTEDITING_EXT: {
            const Owned<char, SDL_free> text{event.editExt.text};
            input_.composing = text ? text.get() : "";
            break;
        }
        default:
            handle_mouse(event);
            handle_gamepad(event);
    }
}

void Controls::handle_window(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        input_.lost_focus = true;
        input_.dragging = false;
        held_.clear();
        gamepads_.centre();
    }
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        focused_ = event.event == SDL_WINDOWEVENT_FOCUS_GAINED;
        hold_mouse();
    }
}

void Controls::handle_key(const SDL_KeyboardEvent& event) {
    const Control control = SDL_GetScancodeName(event.keysym.scancode);
    const auto shortcut = attention_ == Attention::flying ? std::nullopt : shortcut_of(event.keysym);
    // While an input method composes, Enter, Backspace and the arrows are its own.
    const bool is_text =
        !input_.composing.empty() || (attention_ == Attention::typing && is_keypad_digit(event.keysym));
    const bool is_modifier = event.keysym.scancode >= SDL_SCANCODE_LCTRL && event.keysym.scancode <= SDL_SCANCODE_RGUI;
    after_shortcut_ = event.type == SDL_KEYDOWN && is_command(event.keysym) && !is_modifier && !is_text;
    if (event.type == SDL_KEYUP) {
        push(control, 0);
    } else if (control.empty() || is_text) {
        return;
    } else if (toggles_full_screen(event.keysym)) {
        input_.pressed[Action::full_screen] |= event.repeat == 0;
    } else if (shortcut) {
        input_.device = Device::keyboard;
        input_.key = shortcut;
    } else if (event.repeat == 0) {
        push(control, 1);
    } else if (const auto key = menu_key_of(control, attention_); repeats(key)) {
        input_.key = key;
    }
}

void Controls::handle_mouse(const SDL_Event& event) {
    if (event.type == SDL_MOUSEMOTION) {
        input_.pointer = display_->to_layout({event.motion.x, event.motion.y});
        // A window that opens under a resting mouse is told of it as a motion of no length.
        if (event.motion.xrel != 0 || event.motion.yrel != 0) {
            input_.pointer_moved = true;
            input_.device = Device::mouse;
        }
    } else if (event.type == SDL_MOUSEWHEEL) {
        input_.wheel += event.wheel.y;
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        const bool down = event.type == SDL_MOUSEBUTTONDOWN;
        input_.pointer = display_->to_layout({event.button.x, event.button.y});
        if (event.button.button == SDL_BUTTON_LEFT) {
            input_.clicked = input_.clicked || down;
            input_.dragging = down;
        }
        if (const std::size_t index = event.button.button - 1; index < mouse_buttons.size()) {
            push(Control{mouse_buttons[index]}, down ? 1 : 0);
        }
    }
}

void Controls::handle_gamepad(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        gamepads_.add(event.cdevice.which);
        input_.gamepad_came = true;
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        gamepads_.remove(event.cdevice.which);
        release(Device::gamepad);
        input_.gamepad_left = true;
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        gamepads_.move(event.caxis);
        const auto levers = gamepads_.levers(static_cast<float>(settings_->handling.dead_zone) / 100);
        for (std::size_t i = 0; i < levers.size(); ++i) {
            push(Control{pad_levers[i]}, levers[i]);
        }
    } else if ((event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) &&
               event.cbutton.button < pad_buttons.size()) {
        gamepads_.note_use(event.cbutton.which);
        push(Control{pad_buttons[event.cbutton.button]}, event.type == SDL_CONTROLLERBUTTONDOWN ? 1 : 0);
    }
}

void Controls::push(const Control& control, float strength) {
    if (std::exchange(held_[control], strength) <= press_depth && strength > press_depth) {
        press(control);
    }
}

void Controls::press(const Control& control) {
    const auto key = menu_key_of(control, attention_);
    input_.device = device_of(control);
    input_.control = input_.control.value_or(control);
    input_.key = key ? key : input_.key;
    if (input_.device == Device::gamepad && repeats(key) && attention_ != Attention::flying) {
        repeating_ = control;
        next_repeat_ = now_ + 400ms;
    }

    const bool types = attention_ == Attention::typing && input_.device == Device::keyboard;
    // The button that leaves a menu must not go on to fire or bomb.
    const bool works_menu =
        attention_ != Attention::flying && (key == MenuKey::accept || key == MenuKey::back || input_.clicked);
    if (types || works_menu) {
        held_[control] = 0;
        return;
    }
    for (std::size_t action = 0; action < action_count; ++action) {
        if (triggers(settings_->keys, control, action)) {
            input_.pressed.each[action] = true;
        }
    }
    if (control == "Escape") {
        input_.pressed[Action::pause] = true;  // Whatever the bindings, there is a way back to them.
    }
}

void Controls::release(Device device) {
    std::erase_if(held_, [&](const auto& entry) { return device_of(entry.first) == device; });
}

}  // namespace sz
