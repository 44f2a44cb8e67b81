#include "server/world/hostiles.hpp"

namespace sz {

void heal_others(const Planner& planner, const Heal& heal) {
    auto& world = planner.world;
    if (world.state.tick < std::max(planner.mind.ability_ready, planner.hostile.born)) {
        return;
    }
    const Hostile* patient = nullptr;
    int worst = 0;
    for (const auto& other : world.state.hostiles) {
        const int missing = other.max_health - other.health;
        if (missing > worst && !other.ends && other.id != planner.hostile.id &&
            (*world.content)[other.kind].tags.any_of(heal.tags) && within(other.at - planner.hostile.at, heal.reach)) {
            patient = &other;
            worst = missing;
        }
    }
    if (patient != nullptr) {
        world.publish(Judged{patient->id, -std::min(heal.amount, worst), planner.hostile.id});
    }
    planner.mind.ability_ready = world.state.tick + (patient != nullptr ? heal.every : Ticks{6});
}

}  // namespace sz
