#include "server/room/names.hpp"

#include <algorithm>

#include "common/base/text.hpp"
#include "common/wire/messages.hpp"

namespace sz {
namespace {

constexpr std::string_view public_prefix = "public-";

}  // namespace

std::string distinct_name(std::string_view wanted, std::span<const std::string> taken) {
    std::vector<std::string> forbidden{skeleton("server"), skeleton("you")};
    std::ranges::transform(taken, std::back_inserter(forbidden), skeleton);

    auto base = clean_text(wanted, max_pilot_name_bytes);
    if (skeleton(base).empty()) {
        base = "Pilot";
    }
    auto name = base;
    for (int number = 2; std::ranges::count(forbidden, skeleton(name)) > 0; ++number) {
        name = fmt::format("{} {}", clean_text(base, max_pilot_name_bytes - 3), number);
    }
    return name;
}

std::string public_room_name(int number) {
    return fmt::format("{}{}", public_prefix, number);
}

bool is_public_room_name(std::string_view name) {
    return name.starts_with(public_prefix) && name.size() > public_prefix.size() &&
           name.find_first_not_of("0123456789", public_prefix.size()) == std::string_view::npos;
}

std::string room_key(std::string_view name) {
    return is_public_room_name(name) ? " " + std::string{name} : skeleton(name);
}

}  // namespace sz
