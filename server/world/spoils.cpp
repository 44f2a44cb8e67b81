#include "server/world/spoils.hpp"

#include "common/base/maths.hpp"
#include "server/world/crew.hpp"
#include "server/world/spawning.hpp"

namespace sz {
namespace {

void share_out(World& world, const Touch& touch) {
    auto& run = world.state.run;
    if (touch.effect == Effect::repair && run.under_way()) {
        run.hull = std::min(run.hull + touch.amount * run.max_hull / world.mode().hull, run.max_hull);
    } else if (touch.effect == Effect::nova) {
        grant_all(world, Change::clear);
    }
}

void let_drop(World& world, const Hostile& hostile) {
    // What rammed a ship leaves nothing, and no piece starts so near that a pilot could not answer it.
    constexpr Length too_near = units(50);
    constexpr Length fair_depth = units(240);
    for (const auto& drop : (*world.content)[hostile.kind].drops) {
        const bool dropped = hostile.at.z > too_near && world.random.chance(drop.chance);
        for (int i = 0; dropped && i < drop.count; ++i) {
            const auto heading = degrees(360 * i / drop.count);
            const auto spread = drop.count > 1 ? (*world.content)[drop.enemy].radius * 2 : Length{};
            spawn(world, {.what = drop.enemy,
                          .at = waypoint({hostile.at.x + spread.scaled(cosine(heading), trig_one),
                                          std::max(hostile.at.y + spread.scaled(sine(heading), trig_one), units(20)),
                                          std::max(hostile.at.z, fair_depth)})});
        }
    }
}

}  // namespace

void drop_from_doomed(World& world) {
    for (std::size_t i = 0; i < world.minds.size(); ++i) {
        const auto& hostile = world.state.hostiles[i];
        if (!hostile.killer || std::exchange(world.minds[i].dropped, true)) {
            continue;
        }
        if (const auto& enemy = (*world.content)[hostile.kind]; enemy.is_pickup()) {
            share_out(world, *enemy.touch);
        } else {
            let_drop(world, hostile);
        }
    }
}

}  // namespace sz
