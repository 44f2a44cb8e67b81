#include "client/platform/gamepads.hpp"

#include "client/view/ink.hpp"

namespace sz {

Gamepads::Gamepads() : started_{SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0} {}

Gamepads::~Gamepads() {
    open_.clear();
    if (started_) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void Gamepads::add(int device_index) {
    if (auto* pad = SDL_GameControllerOpen(device_index)) {
        open_[SDL_JoystickGetDeviceInstanceID(device_index)].reset(pad);
    }
}

void Gamepads::remove(SDL_JoystickID id) {
    open_.erase(id);
    centre();
}

void Gamepads::move(const SDL_ControllerAxisEvent& event) {
    const float value = std::max(static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    // The drift of a second gamepad, lying idle, must not take the sticks from the one in hand.
    if (event.axis < axes_.size() && (event.which == in_use_ || !open_.contains(in_use_) || std::abs(value) > 0.5F)) {
        in_use_ = event.which;
        axes_[event.axis] = value;
    }
}

std::array<float, pad_levers.size()> Gamepads::levers(float dead_zone) const {
    const auto past_dead_zone = [&](float push) { return saturate((push - dead_zone) / (1 - dead_zone)); };
    const auto stick = [&](int x, int y) {
        const glm::vec2 push{axes_[x], axes_[y]};
        return direction_of(push) * past_dead_zone(glm::length(push));
    };
    const auto left = stick(SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    const auto right = stick(SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    std::array pushes{-left.x,
                      left.x,
                      -left.y,
                      left.y,
                      -right.x,
                      right.x,
                      -right.y,
                      right.y,
                      past_dead_zone(axes_[SDL_CONTROLLER_AXIS_TRIGGERLEFT]),
                      past_dead_zone(axes_[SDL_CONTROLLER_AXIS_TRIGGERRIGHT])};
    std::ranges::transform(pushes, pushes.begin(), saturate);
    return pushes;
}

void Gamepads::rumble(float strength) {
    if (const auto pad = open_.find(in_use_); pad != open_.end() && strength > 0) {
        const auto motor = [](float share) { return static_cast<Uint16>(saturate(share) * 0xffff); };
        SDL_GameControllerRumble(pad->second.get(), motor(strength * strength), motor(strength),
                                 static_cast<Uint32>(50 + 350 * strength));
    }
}

}  // namespace sz
