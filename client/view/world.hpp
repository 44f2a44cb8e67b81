#pragma once

#include "client/view/backdrop.hpp"
#include "client/view/effects.hpp"
#include "client/view/wrecks.hpp"

namespace sz {

/// Draws everything beyond the canopy, from the farthest to the nearest.
class WorldPainter {
public:
    explicit WorldPainter(const Content& content) : sculptures_{content} {}

    void draw(Painter& painter, const Moment& now);
    [[nodiscard]] const Reactions& reactions() const { return effects_.reactions(); }

private:
    /// One entry of a list, to be drawn in its turn.
    struct Turn {
        enum class Kind { figure, hostile, teammate, shot, round, particle };
        float depth;
        Kind kind;
        std::size_t index;
    };

    void gather(const Moment& now);
    void draw_hostile(Painter& painter, const Moment& now, const HostileView& hostile);
    void draw_teammate(Painter& painter, const Moment& now, Seat seat);

    Sculptures sculptures_;
    Backdrop backdrop_;
    Effects effects_;
    Wrecks wrecks_;
    float tunnel_ = 0;  ///< How far it has faded in.
    std::vector<Figure> figures_;
    std::vector<Turn> turns_;
};

}  // namespace sz
