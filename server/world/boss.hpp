#pragma once

#include "server/world/world.hpp"

namespace sz {

void summon_boss(World& world, BossRef boss);

/// Moves the fight through its phases. When the last is over, the run no longer has a boss.
void fight_boss(World& world);

/// The weapons that a hostile has just now: its own, or those that the boss's phase gives it.
[[nodiscard]] const std::vector<WeaponRef>& weapons_of(const World& world, const Hostile& hostile);

/// The first of the phase's targets that is not yet doomed.
[[nodiscard]] const Hostile* first_target(const World& world);

}  // namespace sz
