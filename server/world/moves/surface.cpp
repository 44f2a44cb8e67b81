#include "server/world/crew.hpp"
#include "server/world/hostiles.hpp"

namespace sz {

bool plan_leg(const Planner& planner, const Surface& move) {
    constexpr Length depth = -units(30);
    constexpr Ticks rising{40};
    constexpr int legs_in_a_round = 3;
    auto& world = planner.world;
    if (planner.mind.legs >= move.times * legs_in_a_round) {
        return false;
    }
    auto to = planner.place();
    switch (planner.mind.legs % legs_in_a_round) {
        case 0:
            planner.glide({to.x, depth, to.z}, rising);
            break;
        case 1:
            to.x = world.random.plus_or_minus(arena_half_width(world));
            to.z = world.random.between(move.nearest, move.farthest);
            planner.glide(to, move.below);
            break;
        default:
            planner.glide({to.x, {}, to.z}, rising, move.above);
    }
    return true;
}

}  // namespace sz
