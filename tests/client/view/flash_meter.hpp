#pragma once

#include "client/view/draw_list.hpp"

namespace sz {

/// Counts flashes as WCAG 2's general flash threshold defines them: a quarter of any ten degrees of view grows lighter
/// and darker together, by a tenth of full luminance. Lights that only move darken as many pixels as they lighten, and
/// so do not count.
class FlashMeter {
public:
    /// There are sixty to the second, all of one size.
    void add(const Picture& frame);
    /// In the worst second and place. A rise or a fall alone is half a flash.
    [[nodiscard]] float most_flashes() const { return static_cast<float>(most_turns_) / 2; }

private:
    /// Follows a value through its peaks and valleys.
    struct Swing {
        float extreme = 0;
        bool rising = false;

        /// True if the value has turned, and come this far back.
        bool turns(float value, float least);
    };
    struct Field {
        Swing lit_share;
        std::uint64_t turns = 0;  ///< A bit for each frame of the last second.
    };

    std::vector<Swing> pixels_;
    std::vector<Field> fields_;
    int most_turns_ = 0;
};

}  // namespace sz
