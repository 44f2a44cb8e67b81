// What to shoot at.

#include "common/autopilot/tactics.hpp"
#include "common/sim/pilot.hpp"

namespace sz {

const Hostile* choose_target(const Outlook& outlook, std::optional<EntityId> current) {
    const auto& rules = outlook.content.rules;
    const auto& flight = outlook.ship.flight;
    const bool carrier_at_stake = !outlook.content[outlook.state.run.setup.mode].safe;
    const Hostile* best = nullptr;
    int least = 0;
    for (const auto& hostile : outlook.state.hostiles) {
        const auto& enemy = outlook.content[hostile.kind];
        if (hostile.ends || !enemy.tags.any_of(rules.laser.hits) || hostile.submerged() || hostile.at.z < units(30) ||
            hostile.at.z > rules.laser.range || !exposed_to(hostile, outlook.seat, outlook.state.tick)) {
            continue;
        }
        const auto aim = aim_at(flight.position, hostile.at);
        const int beyond_reach = std::max({std::abs(aim.x) - max_aim, std::abs(aim.y) - max_aim, 0});
        const bool after_me = hostile.plan.stance == Stance::hunting && hostile.plan.target == outlook.seat;
        const bool on_a_friend = hostile.plan.stance == Stance::latched;
        // Lower is more urgent. The terms are in units of depth.
        int cost = whole_units(hostile.at.z) + std::abs(aim.x - flight.aim.x) + std::abs(aim.y - flight.aim.y);
        cost += std::min(beyond_reach, 400) * 4;
        cost += shielded_from(hostile, outlook.seat, outlook.state, outlook.content) ? 350 : 0;
        cost -= (after_me || on_a_friend ? 200 : 0) + (hostile.id == current ? 120 : 0);
        cost -= (enemy.heal ? 250 : 0) + (hostile.part ? 150 : 0);
        // What cannot hurt the carrier and is after nobody, such as a mine, can simply be flown around.
        const bool harmless = enemy.breach == 0 && !hostile.part && hostile.plan.stance == Stance::open;
        cost += carrier_at_stake && harmless ? 400 : 0;
        if (best == nullptr || cost < least) {
            best = &hostile;
            least = cost;
        }
    }
    return best;
}

Aim lead(const Outlook& outlook, const Hostile& hostile) {
    const auto velocity = hostile.at - hostile.was;
    const auto closing = std::max(outlook.content.rules.laser.speed.raw - velocity.z.raw, 1);
    return aim_at(outlook.ship.flight.position, hostile.at + velocity.scaled(hostile.at.z.raw + closing, closing));
}

}  // namespace sz
