#include "client/platform/control_names.hpp"

#include <algorithm>

#include <SDL.h>

#include "common/base/text.hpp"

namespace sz {

Result<Control> spell_control(std::string_view name) {
    std::vector<std::string_view> known{mouse_buttons.begin(), mouse_buttons.end()};
    known.insert(known.end(), pad_buttons.begin(), pad_buttons.end());
    known.insert(known.end(), pad_levers.begin(), pad_levers.end());
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        if (const std::string_view key = SDL_GetScancodeName(static_cast<SDL_Scancode>(code)); !key.empty()) {
            known.push_back(key);
        }
    }
    const auto clean = clean_text(name, max_name_bytes);
    const auto* wanted = SDL_strcasecmp(clean.c_str(), "Enter") == 0 ? "Return" : clean.c_str();
    for (const auto each : known) {
        if (SDL_strcasecmp(Control{each}.c_str(), wanted) == 0) {
            return Control{each};
        }
    }
    return failure("unknown key or button '{}'{}", clean, suggestion(clean, known));
}

std::string label_of(const Control& control) {
    if (device_of(control) == Device::gamepad) {
        const auto part = control.substr(control.find(' ') + 1);
        if (part.starts_with("L ") || part.starts_with("R ")) {
            return fmt::format("{} stick{}", part[0], part.substr(1));
        }
        return std::ranges::count(words("Up", "Down", "Left", "Right"), part) > 0 ? "D-pad " + part : part;
    }
    if (control == "Return") {
        return "Enter";
    }
    const std::string marked = SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(control.c_str())));
    return marked.empty() ? control : marked;
}

std::string label_of(const std::vector<Control>& controls, Device device) {
    auto found = std::ranges::find(controls, device, device_of);
    if (found == controls.end() && device != Device::gamepad) {
        found = std::ranges::find(controls, device == Device::mouse ? Device::keyboard : Device::mouse, device_of);
    }
    return found == controls.end() ? "(not set)" : label_of(*found);
}

}  // namespace sz
