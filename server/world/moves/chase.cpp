#include "common/base/maths.hpp"
#include "server/world/hostiles.hpp"

namespace sz {

bool plan_leg(const Planner& planner, const Chase& move) {
    auto& world = planner.world;
    auto& mind = planner.mind;
    if (mind.legs == 0) {
        mind.move_ends = world.horizon() + 30s;
    }
    const auto victim = planner.victim();
    if (!victim || world.horizon() >= mind.move_ends) {
        return false;
    }
    const auto from = planner.place();
    const auto velocity = planner.velocity();
    if (mind.legs > 0 && from.z + velocity.z * planner.leg() <= move.commit) {
        mind.wakes = mind.move_ends = world.horizon() + 8s;  // It flies straight on, and is soon past.
        return true;
    }

    // It never comes in so steeply that it would be outside its victim's view.
    auto gap = in_plane(world.state.crew[*victim]->flight.position) - from;
    gap.z = std::min(gap.z, -units(1));
    gap.x = std::clamp(gap.x, gap.z / 2, -gap.z / 2);
    gap.y = std::clamp(gap.y, gap.z / 3, -gap.z / 3);
    const auto speed = planner.paced(move.speed);
    // From far off, a few long legs steer as well as many short ones, and cost the wire less.
    const auto leg = std::clamp((from.z - move.commit) / speed / 3, planner.leg(), Ticks{63});
    const auto limit = std::min(move.turn.scaled(leg.count(), ticks_per_second), degrees(179));
    const auto heading = norm(velocity) < speed / 4 ? Velocity{} : velocity;
    planner.steer(Turn{turn_toward(heading, along(gap, speed), limit), heading == Velocity{} ? planner.leg() : leg},
                  leg, planner.enemy.is_pickup() ? Stance::open : Stance::hunting);
    return true;
}

}  // namespace sz
