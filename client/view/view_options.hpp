#pragma once

#include <optional>
#include <string>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "common/base/fields.hpp"

namespace sz {

enum class Quality { low, medium, high };
constexpr auto names_of(Quality /*quality*/) {
    return words("low", "medium", "high");
}

/// Named for the hues that the player finds hard to tell apart.
enum class Palette { normal, red_green, blue_yellow };
constexpr auto names_of(Palette /*palette*/) {
    return words("normal", "red_green", "blue_yellow");
}

/// What stands for {steer} and the like in a stage's words.
struct ControlNames {
    std::string steer = "WASD";
    std::string aim = "Mouse";
    std::string fire = "Space";
    std::string lock = "E";
    std::string bomb = "B";
    std::string roll = "Shift";
};

inline constexpr float min_text_scale = 0.8F;
inline constexpr float max_text_scale = 1.5F;

/// A place to watch from that is no pilot's.
struct Vantage {
    glm::vec3 eye{};
    glm::vec2 gaze{};  ///< Radians to the right of the line of flight, and above it.
};

struct ViewOptions {
    bool shake = true;
    bool roll = true;     ///< Banking, swaying and the spin of a roll.
    bool flashes = true;  ///< Even when on, they keep to the `FlashLimit`.
    Palette palette = Palette::normal;
    float text_scale = 1;
    Quality quality = Quality::high;
    bool instruments = true;  ///< Off, there is only the world: no cockpit, marks or words.
    ControlNames controls;
    float side_margin = 0;           ///< Titles and captions leave this much free at each side, for panels.
    std::optional<Vantage> vantage;  ///< For a scene with no seat.
};

}  // namespace sz
