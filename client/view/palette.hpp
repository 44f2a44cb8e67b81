#pragma once

#include "client/view/ink.hpp"
#include "client/view/view_options.hpp"
#include "common/sim/ids.hpp"

namespace sz {

/// Moves a colour that carries a meaning to a hue that this player can tell from the others.
[[nodiscard]] Ink adapted(Ink colour, Palette palette);

/// A pilot's own colour, for their ship, their fire and their name.
[[nodiscard]] Ink seat_ink(Seat seat, Palette palette);

}  // namespace sz
