#pragma once

#include "client/view/painter.hpp"
#include "client/view/reactions.hpp"

namespace sz {

/// Where the cockpit's pieces are, for a frame of some width.
struct CockpitLayout {
    explicit CockpitLayout(float frame_width);

    float width;
    float middle;
    float squeeze;  ///< 1 at 16:9 and wider, and less on a narrower screen.
    Box glass;      ///< The part of the canopy that no strut crosses, for words.
    Box hull;       ///< The carrier's bar, on the brow.
    Box radar;
    Box shield;
    Box heat;
    Box crew;  ///< Its first row is short, as the dashboard slopes down across it.
    Box stores;
};

/// All of the frame below this is dashboard.
inline constexpr float dashboard_solid = 596;

/// The struts and the dashboard, which are drawn once for each size of window and each sky.
class Canopy {
public:
    void draw(Canvas& canvas, const Moment& now, const CockpitLayout& layout);

private:
    std::shared_ptr<const Picture> picture_;
    std::uint32_t light_ = 0;
};

/// What moves on and just outside the glass: the guns, cracks, and the marks of hits.
void draw_glass(Painter& painter, const Moment& now, const Reactions& reactions);

}  // namespace sz
