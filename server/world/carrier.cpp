#include "server/world/carrier.hpp"

namespace sz {

void see_off_departed(World& world) {
    for (const auto& [hostile, reason] : world.departures) {
        world.minds.erase(std::ranges::find(world.minds, hostile.id, &Mind::id));
        world.ids_in_use[to_raw(hostile.id)] = false;
        if (reason == Departure::Reason::got_past) {
            damage_carrier(world, (*world.content)[hostile.kind].breach);
        }
    }
}

void damage_carrier(World& world, int amount) {
    auto& run = world.state.run;
    if (run.phase == Phase::flying) {
        run.hull = std::max(run.hull - (world.mode().safe ? 0 : amount), 0);
        world.cursor.hull_lost = std::min(world.cursor.hull_lost + amount, run.max_hull);
    }
}

}  // namespace sz
