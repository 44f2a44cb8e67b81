#pragma once

#include "client/audio/notation.hpp"

namespace sz::studio {

/// Fills the rest of the window with a whole loop: a row for each track, and a mark for each note that the mixer plays.
void draw_song_chart(const Arrangement& arrangement);

}  // namespace sz::studio
