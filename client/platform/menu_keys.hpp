#pragma once

#include <SDL_keyboard.h>

#include "client/platform/input.hpp"

namespace sz {

/// The key that one on the keypad doubles, such as "Up" for "Keypad 8". For any other control, the control itself.
[[nodiscard]] std::string_view main_key_of(std::string_view control);
/// What a key or a button does in the menus.
[[nodiscard]] std::optional<MenuKey> menu_key_of(std::string_view control, Attention attention);
/// Whether it acts again and again while it is held.
[[nodiscard]] bool repeats(std::optional<MenuKey> key);
/// Whether Ctrl or the system's key is held, which makes the press a shortcut and not a letter.
[[nodiscard]] bool is_command(const SDL_Keysym& key);
/// Whether Num Lock makes it type a digit or a point, in place of moving the caret.
[[nodiscard]] bool is_keypad_digit(const SDL_Keysym& key);
/// Alt+Enter.
[[nodiscard]] bool toggles_full_screen(const SDL_Keysym& key);
/// What a key does along with Ctrl or Shift.
[[nodiscard]] std::optional<MenuKey> shortcut_of(const SDL_Keysym& key);

}  // namespace sz
