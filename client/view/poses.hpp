#pragma once

// From what a scene says of a thing to how its mesh stands.

#include <deque>

#include "client/view/figure.hpp"

namespace sz {

[[nodiscard]] Figure hostile_figure(Sculptures& sculptures, const Moment& now, const HostileView& hostile);
[[nodiscard]] Figure teammate_figure(Sculptures& sculptures, const Moment& now, Seat seat);

/// Adds what the stage's cues have sent by, as far as it is still ahead.
void add_scenery(std::vector<Figure>& figures, Sculptures& sculptures, const Moment& now);

/// A destroyed part of a boss is not in the scene, so its wreck is placed by the parts that live.
class Wrecks {
public:
    void add_to(std::vector<Figure>& figures, Sculptures& sculptures, const Moment& now);

private:
    /// Where a part with no offset and no delay would have been.
    struct Footprint {
        double seconds;
        glm::vec3 position;
        glm::vec3 velocity;
    };
    [[nodiscard]] Footprint footprint_at(double seconds) const;

    std::deque<Footprint> trail_;
};

}  // namespace sz
