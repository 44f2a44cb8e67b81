#include "common/sim/pilot.hpp"

namespace sz {

void step_pilot(Timeline& timeline, Seat seat, const PilotInput& input) {
    auto& ship = timeline.state.crew[seat];
    if (!ship) {
        return;
    }
    const PilotTurn turn{timeline, *timeline.content, timeline.rules(), timeline.state, seat, *ship};
    receive_grants(turn);
    ship->flight = fly(*ship, input, turn.rules);
    resolve_rounds(turn);
    use_weapons(turn, input);  // After flying, so a bolt leaves the muzzle that the pilot saw.
    resolve_contacts(turn);    // After the weapons, so a last-moment kill or roll saves the ship.
}

void lose_shield(const PilotTurn& turn, int amount) {
    const int least = turn.content[turn.state.run.setup.mode].safe ? 1 : 0;
    turn.ship.shield = std::max(turn.ship.shield - amount, least);
}

void receive_grants(const PilotTurn& turn) {
    auto& ship = turn.ship;
    const auto now = turn.state.tick;
    for (const auto& grant : turn.state.grants) {
        if (grant.seat != turn.seat || grant.due != now) {
            continue;
        }
        switch (grant.change) {
            case Change::recharge:
                ship.shield = ship.down() ? 0 : std::min(ship.shield + grant.amount, max_shield(ship, turn.rules));
                break;
            case Change::drain:
                lose_shield(turn, now < ship.safe_until ? 0 : grant.amount);
                break;
            case Change::rescue:
                ship.shield =
                    std::clamp(grant.amount, ship.shield, std::max(ship.shield, max_shield(ship, turn.rules)));
                ship.safe_until = std::max(ship.safe_until, now + turn.rules.ship.arrival);
                break;
            case Change::protect:
                ship.safe_until = std::max(ship.safe_until, now + Ticks{grant.amount});
                break;
            case Change::clear:
                ship.cleared = now;
                break;
            case Change::upgrade:
                if (const auto& upgrades = turn.content.all<Table::upgrade>(); grant.amount < std::ssize(upgrades)) {
                    const auto& upgrade = upgrades[grant.amount].value;
                    auto& boost = ship.boosts[static_cast<std::size_t>(upgrade.stat)];
                    boost = std::min(boost + upgrade.percent, max_boost);
                }
                break;
            case Change::arena:
                ship.half_width = units(std::min(grant.amount, 500));
                break;
            case Change::refit:
                refit(ship, turn.rules);
                break;
        }
    }
}

bool exposed_to(const Hostile& hostile, Seat seat, Tick tick) {
    return hostile.meets(seat, tick) && hostile.plan.stance != Stance::guarded &&
           (hostile.plan.stance != Stance::latched || hostile.plan.target != seat);
}

bool shielded_from(const Hostile& hostile, Seat seat, const State& state, const Content& content) {
    const auto& shield = content[hostile.kind].shield;
    return shield && hostile.plan.target == seat && std::ranges::none_of(state.volleys, [&](const Volley& volley) {
               return volley.shooter == hostile.id && volley.fires <= state.tick &&
                      state.tick < volley.fires + shield->open;
           });
}

bool in_crossfire(const Hostile& hostile, Seat seat, Tick tick, const Rules& rules) {
    return std::ranges::any_of(hostile.marks, [&](const Mark& mark) {
        return mark.seat && mark.seat != seat && tick < mark.tick + rules.crew.crossfire;
    });
}

}  // namespace sz
