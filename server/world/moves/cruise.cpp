#include "common/base/maths.hpp"
#include "server/world/crew.hpp"
#include "server/world/hostiles.hpp"

namespace sz {

bool plan_leg(const Planner& planner, const Cruise& move) {
    const auto from = planner.place();
    const auto depth = move.until.value_or(-units(100));
    if (planner.mind.legs > 0 || from.z <= depth) {
        return false;
    }
    // It heads for a spot that a pilot can reach, so that it can be shot, bombed or picked up on the way.
    const auto& arena = planner.world.rules().arena;
    const auto half_width = arena_half_width(planner.world) - units(10);
    const Position goal{std::clamp(from.x, -half_width, half_width),
                        from.y <= Length{} ? from.y : std::clamp(from.y, arena.floor, arena.ceiling),
                        std::min(std::max(depth, Length{}), from.z - units(100))};
    auto velocity = along(goal - from, planner.paced(move.speed));
    velocity.z = std::min(velocity.z, Speed{-2});
    planner.turn(velocity, (from.z - depth) / -velocity.z);
    return true;
}

}  // namespace sz
