#include "common/base/maths.hpp"
#include "server/world/crew.hpp"
#include "server/world/hostiles.hpp"

namespace sz {
namespace {

/// The nearest place that some pilot can put the reticle on. What floats stays on the sea.
Position within_reach(const World& world, Position place, bool afloat) {
    const auto& arena = world.rules().arena;
    const auto half_width = std::max(arena_half_width(world) + (afloat ? Length{} : place.z / 8), Length{});
    const auto lowest = arena.floor + units(10);
    const auto highest = std::max(arena.ceiling + place.z / 8, lowest);
    return {std::clamp(place.x, -half_width, half_width), afloat ? Length{} : std::clamp(place.y, lowest, highest),
            place.z};
}

}  // namespace

bool plan_leg(const Planner& planner, const Hover& move) {
    auto& world = planner.world;
    auto& mind = planner.mind;
    const auto from = planner.place();
    const bool afloat = from.y.magnitude() < units(1);
    if (mind.legs == 0) {
        const auto to =
            within_reach(world, {from.x, from.y, world.random.between(move.nearest, move.farthest)}, afloat);
        planner.glide(to, norm(to - from) / planner.paced(move.speed));
        mind.move_ends = mind.wakes + move.stay * 100 / std::max(mind.pace, 1);
        return true;
    }
    if (world.horizon() >= mind.move_ends) {
        return false;
    }
    auto to = from;
    to.x += world.random.plus_or_minus(move.hop.x);
    to.y += world.random.plus_or_minus(move.hop.y);
    planner.glide(within_reach(world, to, afloat), std::min(move.hop_time, mind.move_ends - world.horizon()));
    return true;
}

}  // namespace sz
