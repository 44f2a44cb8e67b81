#pragma once

#include <SDL_keyboard.h>

#include "client/platform/input.hpp"

namespace sz {

/// What a key or a button does in the menus.
[[nodiscard]] std::optional<MenuKey> menu_key_of(std::string_view control, Attention attention);
/// Whether it acts again and again while it is held.
[[nodiscard]] bool repeats(std::optional<MenuKey> key);
/// What a key does along with Ctrl or Shift.
[[nodiscard]] std::optional<MenuKey> shortcut_of(const SDL_Keysym& key);

}  // namespace sz
