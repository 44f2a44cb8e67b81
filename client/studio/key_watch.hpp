#pragma once

#include <SDL_events.h>

namespace sz::studio {

[[nodiscard]] inline bool is_press_of(SDL_Scancode key, const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.keysym.scancode == key;
}

/// Notices a press of one key, however short it is, while something else reads the events.
class KeyWatch {
public:
    explicit KeyWatch(SDL_Scancode key) : key_{key} { SDL_AddEventWatch(notice, this); }
    KeyWatch(const KeyWatch&) = delete;
    KeyWatch& operator=(const KeyWatch&) = delete;
    ~KeyWatch() { SDL_DelEventWatch(notice, this); }

    [[nodiscard]] bool was_pressed() const { return pressed_; }

private:
    static int notice(void* self, SDL_Event* event) {
        if (auto* watch = static_cast<KeyWatch*>(self); is_press_of(watch->key_, *event)) {
            watch->pressed_ = true;
        }
        return 0;
    }

    SDL_Scancode key_;
    bool pressed_ = false;
};

}  // namespace sz::studio
