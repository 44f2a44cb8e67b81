#include "client/profile/bindings.hpp"

#include <algorithm>

namespace sz {

Device device_of(std::string_view control) {
    if (control.starts_with("Pad ")) {
        return Device::gamepad;
    }
    return control.starts_with("Mouse ") ? Device::mouse : Device::keyboard;
}

Bindings::Bindings() {
    using enum Action;
    auto& controls = *this;
    controls[up] = {"W", "Up", "Pad L Up"};
    controls[down] = {"S", "Down", "Pad L Down"};
    controls[left] = {"A", "Left", "Pad L Left"};
    controls[right] = {"D", "Right", "Pad L Right"};
    controls[aim_up] = {"Pad R Up"};
    controls[aim_down] = {"Pad R Down"};
    controls[aim_left] = {"Pad R Left"};
    controls[aim_right] = {"Pad R Right"};
    controls[fire] = {"Space", "Mouse Left", "Pad RT", "Pad A"};
    controls[bomb] = {"B", "E", "Mouse Middle", "Pad RB", "Pad B"};
    controls[lock] = {"F", "Mouse Right", "Pad LT", "Pad X"};
    controls[roll] = {"Left Shift", "Right Shift", "Pad LB"};
    controls[ping] = {"Q", "Pad Y"};
    controls[chat] = {"Return", "T", "Pad Down"};
    controls[pick_1] = {"1", "Pad Left"};
    controls[pick_2] = {"2", "Pad Up"};
    controls[pick_3] = {"3", "Pad Right"};
    controls[crew] = {"Tab", "Pad Back"};
    controls[network] = {"F3"};
    controls[full_screen] = {"F11"};
    controls[pause] = {"Escape", "Pad Start"};
}

void Bindings::bind(Action action, const Control& replaced, const Control& control) {
    for (auto& controls : each) {
        std::erase(controls, control);
    }
    auto& own = (*this)[action];
    if (const auto place = std::ranges::find(own, replaced); place != own.end()) {
        *place = control;
    } else if (control != replaced) {
        own.resize(std::min<std::size_t>(own.size(), max_controls - 1));
        own.push_back(control);
    }
}

}  // namespace sz
