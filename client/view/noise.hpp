#pragma once

#include <cmath>
#include <cstdint>

#include "client/view/ink.hpp"

namespace sz {

/// From 0 to 1, and always the same for the same pair.
[[nodiscard]] constexpr float scatter(int first, int second = 0) {
    auto bits = static_cast<std::uint32_t>(first) * 0x9e3779b1U ^ static_cast<std::uint32_t>(second) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU + 0x632be5abU;
    bits = (bits ^ bits >> 12) * 0x297a2d39U;
    return static_cast<float>(bits >> 8) / (1 << 24);
}
/// From -1 to 1.
[[nodiscard]] constexpr float signed_scatter(int first, int second = 0) {
    return 2 * scatter(first, second) - 1;
}

/// Smooth hills from 0 to 1, about a unit apart.
[[nodiscard]] inline float value_noise(glm::vec2 at) {
    const int x = static_cast<int>(at.x) - (at.x < 0 ? 1 : 0);
    const int y = static_cast<int>(at.y) - (at.y < 0 ? 1 : 0);
    const float across = ease(0, 1, at.x - static_cast<float>(x));
    return glm::mix(glm::mix(scatter(x, y), scatter(x + 1, y), across),
                    glm::mix(scatter(x, y + 1), scatter(x + 1, y + 1), across),
                    ease(0, 1, at.y - static_cast<float>(y)));
}

/// Hills upon hills, around 0.5.
[[nodiscard]] inline float cloud_noise(glm::vec2 at, int octaves) {
    float sum = 0;
    float weight = 0.5F;
    for (int i = 0; i < octaves; ++i) {
        sum += weight * value_noise(at);
        at = at * 1.7F + perpendicular(at) * 1.1F + 11.3F;  // Turning each octave hides the lattice.
        weight /= 2;
    }
    return sum + weight;
}

}  // namespace sz
