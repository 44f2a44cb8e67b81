#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sz {

/// A clean name that could not pass for any that is taken, or for the game's own words. A number is added if need be.
[[nodiscard]] std::string distinct_name(std::string_view wanted, std::span<const std::string> taken);

/// Rooms with such names are the ones that quick joins fill. Any other room is private.
[[nodiscard]] std::string public_room_name(int number);
[[nodiscard]] bool is_public_room_name(std::string_view name);

/// Room names that differ only in capitals, accents or look-alike letters have the same key, and are one room.
[[nodiscard]] std::string room_key(std::string_view name);

}  // namespace sz
