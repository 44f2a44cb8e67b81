#pragma once

#include "client/view/draw_list.hpp"
#include "common/content/look.hpp"

namespace sz {

/// What a baked sky covers, in layout units from the middle of the horizon. Its top row is the plain zenith, and its
/// bottom row the plain near surface, so flat colour can carry on from there.
inline constexpr float sky_half_width = 960;
inline constexpr float sky_above = 480;
[[nodiscard]] constexpr float sky_below(const Sky& sky) {
    return sky.ground == Ground::space ? 400 : 170;
}

/// Paints a sky and its reflection, with `density` pixels for each layout unit.
[[nodiscard]] Picture bake_sky(const Sky& sky, float density);

}  // namespace sz
