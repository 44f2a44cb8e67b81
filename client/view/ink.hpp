#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace sz {

inline constexpr float half_turn = std::numbers::pi_v<float>;
inline constexpr float full_turn = 2 * half_turn;

/// A colour with premultiplied alpha, so `colour * 0.5F` is half transparent. One with no alpha at all adds light and
/// hides nothing, which lets paint and glow share one batch.
using Ink = glm::vec4;

[[nodiscard]] constexpr Ink ink(std::uint32_t rgb) {
    return {static_cast<float>(rgb >> 16 & 0xff) / 255, static_cast<float>(rgb >> 8 & 0xff) / 255,
            static_cast<float>(rgb & 0xff) / 255, 1};
}
[[nodiscard]] constexpr Ink as_light(Ink colour) {
    return {colour.r, colour.g, colour.b, 0};
}
/// Darker or brighter, and just as opaque.
[[nodiscard]] constexpr Ink shaded(Ink colour, float brightness) {
    return {colour.r * brightness, colour.g * brightness, colour.b * brightness, colour.a};
}
[[nodiscard]] inline Ink whitened(Ink colour, float share) {
    const float peak = std::max({colour.r, colour.g, colour.b, colour.a});
    return glm::mix(colour, Ink{peak, peak, peak, colour.a}, share);
}

namespace inks {
inline constexpr Ink none{0, 0, 0, 0};
inline constexpr Ink white = ink(0xffffff);
inline constexpr Ink black = ink(0x000000);
inline constexpr Ink cyan = ink(0x35e6ff);
inline constexpr Ink label = ink(0x3cb4e4);
inline constexpr Ink dim = ink(0x16243c);
inline constexpr Ink glass = ink(0x030c18);
inline constexpr Ink yellow = ink(0xffe14d);
inline constexpr Ink orange = ink(0xff9a2e);
inline constexpr Ink red = ink(0xff3b30);
inline constexpr Ink magenta = ink(0xff2860);
inline constexpr Ink green = ink(0x8dff3a);
}  // namespace inks

/// Four bytes in memory order.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;
};

[[nodiscard]] inline Rgba packed(Ink colour) {
    const auto byte = [](float value) {
        return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value * 255 + 0.25F), 0, 255));
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.a)};
}

[[nodiscard]] constexpr float saturate(float value) {
    return std::clamp(value, 0.0F, 1.0F);
}
/// Eases from 0 at `from` to 1 at `to`, which may be the lower.
[[nodiscard]] constexpr float ease(float from, float to, float value) {
    const float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}
[[nodiscard]] inline glm::vec2 heading(float radians) {
    return {std::cos(radians), std::sin(radians)};
}
[[nodiscard]] constexpr glm::vec2 perpendicular(glm::vec2 direction) {
    return {-direction.y, direction.x};
}
/// Of length 1, or nothing for a vector too short to point anywhere.
template <class Vector>
[[nodiscard]] Vector direction_of(Vector vector) {
    return vector / std::sqrt(glm::dot(vector, vector) + 1e-12F);
}

}  // namespace sz
