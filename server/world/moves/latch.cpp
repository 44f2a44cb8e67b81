#include "common/base/maths.hpp"
#include "server/world/hostiles.hpp"

namespace sz {

bool plan_leg(const Planner& planner, const Latch& move) {
    auto& world = planner.world;
    auto& mind = planner.mind;
    const auto before = mind.victim;
    const auto victim = planner.victim();
    if (!victim || (mind.legs > 0 && world.horizon() >= mind.move_ends)) {
        return false;
    }
    const auto& flight = world.state.crew[*victim]->flight;
    const Position hold{flight.position.x, flight.position.y, move.depth};
    if (mind.legs == 0 || victim != before) {
        const bool first = mind.legs == 0;
        planner.glide(hold, norm(hold - planner.place()) / planner.paced(move.speed), {}, Stance::hunting);
        mind.move_ends = first ? mind.wakes + move.stay : mind.move_ends;
        mind.ability_ready = mind.wakes + 1s;
        return true;
    }
    planner.glide(hold, planner.leg(), {}, Stance::latched);
    if (world.horizon() >= mind.ability_ready) {
        mind.ability_ready += 1s;
        world.publish(Granted{*victim, Change::drain, std::max(1, percent_of(move.drain, world.difficulty().damage))});
    }
    return true;
}

}  // namespace sz
