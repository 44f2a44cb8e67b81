#pragma once

#include <map>

#include <SDL.h>

#include "client/platform/control_names.hpp"
#include "client/platform/owned.hpp"

namespace sz {

/// The gamepads that are plugged in. Any of them flies the one ship.
class Gamepads {
public:
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// These take what SDL's events give.
    void add(int device_index);
    void remove(SDL_JoystickID id);
    void move(const SDL_ControllerAxisEvent& event);
    void note_use(SDL_JoystickID id) { in_use_ = id; }

    void centre() { axes_ = {}; }
    /// How far each of `pad_levers` is pushed, from 0 to 1. A stick's dead zone is round, and a share of its reach.
    [[nodiscard]] std::array<float, pad_levers.size()> levers(float dead_zone) const;

    /// Shakes the gamepad last used. The strength is from 0 to 1.
    void rumble(float strength);

private:
    bool started_;
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> open_;
    SDL_JoystickID in_use_ = -1;
    std::array<float, SDL_CONTROLLER_AXIS_MAX> axes_{};
};

}  // namespace sz
