#pragma once

#include "server/world/world.hpp"

namespace sz {

void set_presence(World& world, Seat seat, Presence presence);

/// The co-op rules: recharging, rescues, spare ships, and the protection of a pilot who is away.
void tend_crew(World& world, const CrewInputs& inputs);

/// Publishes a change to every ship.
void grant_all(World& world, Change change, int amount = 0);

/// Whether hostiles may go after this seat.
[[nodiscard]] bool fair_game(const World& world, Seat seat);

/// The pilots who are present and not idle; at least 1.
[[nodiscard]] int active_pilots(const World& world);
/// Enemy numbers, as a percentage of a lone pilot's.
[[nodiscard]] int crowding(const World& world);
/// The percentage of their pace and rate of fire that enemies have against this crew.
[[nodiscard]] int haste(const World& world);
[[nodiscard]] Length arena_half_width(const World& world);

/// Every ship is down, with no rescue on its way and no spare ship. One that is away still flies, and may yet help.
[[nodiscard]] bool crew_is_lost(const World& world);

}  // namespace sz
