#pragma once

#include <vector>

#include "client/view/ink.hpp"

namespace sz {

/// Keeps every large part of the screen to three flashes a second, for photosensitive players. Places and sizes are in
/// layout units.
class FlashLimit {
public:
    /// The seconds between two large bursts in one place.
    static constexpr float gap = 0.5F;

    void advance(float step);

    /// The radius that a burst of light may have, `delay` seconds from now. It is small if others have just been
    /// there, and so it lands in a fireball that is still burning.
    [[nodiscard]] float allowed_radius(glm::vec2 place, float wanted, float delay);
    /// Whether the whole screen may flash now.
    [[nodiscard]] bool allows_whole_screen();

private:
    struct Burst {
        glm::vec2 place;
        float radius;
        float age;  ///< Below zero, it is yet to come.
    };

    std::vector<Burst> recent_;
    float since_whole_screen_ = 2 * gap;
};

}  // namespace sz
