#pragma once

// The colour of each thing in a sky, at a place that counts from the middle of the horizon with y up.

#include "client/view/ink.hpp"
#include "common/content/look.hpp"

namespace sz {

[[nodiscard]] Ink blend_of(const ColourPair& colours, float share);

/// The bright line along the horizon, in front of everything.
[[nodiscard]] Ink mist_at(const Sky& sky, float distance);

/// What lies behind the stars and planets.
[[nodiscard]] Ink glow_at(const Sky& sky, glm::vec2 at);

[[nodiscard]] Ink cloud_at(const Sky& sky, glm::vec2 at);

/// The height of the far and the near range of mountains. They part for the line of flight, and for a low sun.
[[nodiscard]] glm::vec2 ridges_at(const Sky& sky, float x);

/// Gullies fan out from the crest, lit on one side.
[[nodiscard]] Ink rock_at(const SkyVeil& ridge, glm::vec2 at, float crest, int range);

/// Adds all that has sharp edges, other than mountains.
[[nodiscard]] Ink with_bodies(Ink colour, const Sky& sky, glm::vec2 at, glm::ivec2 pixel);

}  // namespace sz
