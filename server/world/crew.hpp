#pragma once

#include "server/world/world.hpp"

namespace sz {

void set_presence(World& world, Seat seat, Presence presence);

/// The co-op rules: recharging, rescues, spare ships, and who counts toward the enemy's numbers.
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

/// Everyone who is present is down, with no rescue on its way and no spare ship.
[[nodiscard]] bool crew_is_lost(const World& world);

}  // namespace sz
