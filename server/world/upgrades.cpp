#include "server/world/upgrades.hpp"

namespace sz {

void offer_upgrades(World& world) {
    const auto count = static_cast<int>(world.content->all<Table::upgrade>().size());
    for (const auto seat : all_seats) {
        auto& ship = world.state.crew[seat];
        const auto& notes = world.notes[seat];
        if (!ship || notes.picks_owed == 0) {
            continue;
        }
        for (auto& offered : ship->offer) {
            while (!offered) {
                const auto upgrade = from_raw<UpgradeRef>(world.random.between(0, count - 1));
                offered = std::ranges::count(ship->offer, upgrade) == 0 ? std::optional{upgrade} : std::nullopt;
                ship->offer_ends = world.state.tick + world.rules().crew.pick;
            }
        }
        if (notes.presence == Presence::bot || world.state.tick >= ship->offer_ends) {
            pick_upgrade(world, seat, *ship->offer.front());
        }
    }
}

void pick_upgrade(World& world, Seat seat, UpgradeRef upgrade) {
    if (auto& ship = world.state.crew[seat]; ship && std::ranges::count(ship->offer, upgrade) > 0) {
        ship->offer = {};
        world.notes[seat].picks_owed = std::max(0, world.notes[seat].picks_owed - 1);
        world.publish(Granted{seat, Change::upgrade, upgrade.index});
    }
}

}  // namespace sz
