#pragma once

#include "server/world/world.hpp"

namespace sz {

/// Puts three upgrades before each pilot who is owed a pick, and picks for bots and for those who take too long.
void offer_upgrades(World& world);

/// Does nothing unless the upgrade is on offer to that seat.
void pick_upgrade(World& world, Seat seat, UpgradeRef upgrade);

}  // namespace sz
