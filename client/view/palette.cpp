#include "client/view/palette.hpp"

#include <array>

namespace sz {
namespace {

/// What pure red, yellow, green, cyan, blue and magenta become. Each wheel keeps to the axis that the player does
/// see, and spreads the hues that they would confuse over lightness.
using HueWheel = std::array<Ink, 6>;
constexpr HueWheel red_green_wheel{ink(0xff4a00), ink(0xffe000), ink(0xe8fff0),
                                   ink(0x20b4ff), ink(0x2050ff), ink(0xb060ff)};
constexpr HueWheel blue_yellow_wheel{ink(0xff1020), ink(0xffd0d8), ink(0x00c060),
                                     ink(0x00f0ff), ink(0x0090c0), ink(0xff40a0)};

/// Friends are all cool colours, and enemies are not.
constexpr std::array<Ink, max_seats> seat_inks{ink(0x35e6ff), ink(0x6f9bff), ink(0x4dffd0), ink(0xb9a8ff),
                                               ink(0x8ccfff), ink(0x1fb0ff), ink(0x20c8b8), ink(0x8f84ff)};

}  // namespace

Ink adapted(Ink colour, Palette palette) {
    if (palette == Palette::normal) {
        return colour;
    }
    const float most = std::max({colour.r, colour.g, colour.b});
    const float least = std::min({colour.r, colour.g, colour.b});
    const float chroma = most - least + 1e-6F;
    const float hue = most == colour.r   ? 6 + (colour.g - colour.b) / chroma
                      : most == colour.g ? 2 + (colour.b - colour.r) / chroma
                                         : 4 + (colour.r - colour.g) / chroma;
    const auto& wheel = palette == Palette::red_green ? red_green_wheel : blue_yellow_wheel;
    const auto sector = static_cast<std::size_t>(hue);
    const auto pure = glm::mix(wheel[sector % 6], wheel[(sector + 1) % 6], glm::fract(hue));
    return {glm::vec3{pure} * chroma + least, colour.a};
}

Ink seat_ink(Seat seat, Palette palette) {
    return adapted(seat_inks[static_cast<std::size_t>(seat)], palette);
}

}  // namespace sz
