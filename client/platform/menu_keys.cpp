#include "client/platform/menu_keys.hpp"

#include <algorithm>

namespace sz {
namespace {

struct MenuBinding {
    std::string_view control;
    MenuKey key;
    bool is_text = false;  ///< So it does not work the menus while the player types.
};

}  // namespace

std::string_view main_key_of(std::string_view control) {
    using Twins = std::pair<std::string_view, std::string_view>;
    static constexpr auto twins = std::to_array<Twins>({{"Keypad 8", "Up"},
                                                        {"Keypad 2", "Down"},
                                                        {"Keypad 4", "Left"},
                                                        {"Keypad 6", "Right"},
                                                        {"Keypad 7", "Home"},
                                                        {"Keypad 1", "End"},
                                                        {"Keypad 9", "PageUp"},
                                                        {"Keypad 3", "PageDown"},
                                                        {"Keypad .", "Delete"},
                                                        {"Keypad Enter", "Return"}});
    const auto* found = std::ranges::find(twins, control, &Twins::first);
    return found == twins.end() ? control : found->second;
}

std::optional<MenuKey> menu_key_of(std::string_view control, Attention attention) {
    using enum MenuKey;
    static constexpr auto bindings = std::to_array<MenuBinding>({
        {"Up", up},           {"W", up, true},         {"Pad Up", up},          {"Pad L Up", up},
        {"Down", down},       {"S", down, true},       {"Pad Down", down},      {"Pad L Down", down},
        {"Left", left},       {"A", left, true},       {"Pad Left", left},      {"Pad L Left", left},
        {"Right", right},     {"D", right, true},      {"Pad Right", right},    {"Pad L Right", right},
        {"Return", accept},   {"Space", accept, true}, {"Pad A", accept},       {"Escape", back},
        {"Pad B", back},      {"Mouse 4", back},       {"Pad Start", submit},   {"Tab", next},
        {"PageDown", next},   {"Pad RB", next},        {"PageUp", previous},    {"Pad LB", previous},
        {"Backspace", erase}, {"Pad X", erase},        {"Delete", erase_ahead}, {"Home", home},
        {"End", end},
    });
    const auto* found = std::ranges::find(bindings, main_key_of(control), &MenuBinding::control);
    if (found == bindings.end() || (found->is_text && attention == Attention::typing)) {
        return std::nullopt;
    }
    return found->key;
}

bool repeats(std::optional<MenuKey> key) {
    using enum MenuKey;
    return std::ranges::count(std::array{up, down, left, right, erase, erase_ahead}, key) > 0;
}

bool is_command(const SDL_Keysym& key) {
    // AltGr, which types letters, arrives on some systems as Ctrl with Alt.
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
}

bool is_keypad_digit(const SDL_Keysym& key) {
    return (key.mod & KMOD_NUM) != 0 && key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD;
}

bool toggles_full_screen(const SDL_Keysym& key) {
    return (key.mod & KMOD_ALT) != 0 && main_key_of(SDL_GetScancodeName(key.scancode)) == "Return";
}

std::optional<MenuKey> shortcut_of(const SDL_Keysym& key) {
    const bool command = is_command(key);
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    const bool is_v = key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
    if ((command && is_v) || (shift && key.sym == SDLK_INSERT)) {
        return MenuKey::paste;
    }
    if (command && key.sym == SDLK_BACKSPACE) {
        return MenuKey::erase_all;
    }
    return shift && key.sym == SDLK_TAB ? std::optional{MenuKey::previous} : std::nullopt;
}

}  // namespace sz
