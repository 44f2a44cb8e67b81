#pragma once

// How the screens say that a run goes on no leaderboard.

#include "client/screens/screen.hpp"

namespace sz {

/// One sentence or two, which start with "Practice". Empty for a ranked run.
[[nodiscard]] std::string practice_text(const Standing& standing);

/// Whether the run's sectors and medals go into the player's progress. Most practice still flies them in full.
[[nodiscard]] bool earns_progress(const RoomView& room);

/// Says in a box of two lines whether the room's run is ranked.
void draw_standing(Context& context, const Box& box);

}  // namespace sz
