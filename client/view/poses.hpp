#pragma once

// From what a scene says of a thing to how its mesh stands.

#include "client/view/figure.hpp"

namespace sz {

[[nodiscard]] Figure hostile_figure(Sculptures& sculptures, const Moment& now, const HostileView& hostile);
[[nodiscard]] Figure teammate_figure(Sculptures& sculptures, const Moment& now, Seat seat);

/// Adds what the stage's cues have sent by, as far as it is still ahead.
void add_scenery(std::vector<Figure>& figures, Sculptures& sculptures, const Moment& now);

/// The part of the boss that a hostile is, or null.
[[nodiscard]] const BossPart* part_of(const Moment& now, const HostileView& hostile);
/// `serial` gives each one a manner of its own.
[[nodiscard]] Figure wreck_figure(Sculptures& sculptures, const Moment& now, const BossPart& part, int serial,
                                  glm::vec3 position, glm::vec3 velocity);

}  // namespace sz
