// What reaches a ship: shots, rammers, power-ups and the orb. None of them is used up for the other ships.

#include "common/base/maths.hpp"
#include "common/sim/pilot.hpp"

namespace sz {
namespace {

void strike(const PilotTurn& turn, EntityId source, std::optional<int> shot, int damage, Spot where) {
    auto& ship = turn.ship;
    const auto now = turn.state.tick;
    if (ship.down() || now < ship.safe_until) {
        return;
    }
    damage = std::max(1, percent_of(damage, turn.content[turn.state.run.setup.difficulty].damage));
    if (rolling(ship, now, turn.rules)) {
        damage = 0;
    } else {
        lose_shield(turn, damage);
        ship.safe_until = now + turn.rules.ship.grace;
    }
    const auto side = in_whole_units(where - ship.flight.position);
    turn.timeline.publish(
        Struck{turn.seat, source, shot, damage, {std::clamp(side.x, -15, 15), std::clamp(side.y, -15, 15)}});
}

void meet_shots(const PilotTurn& turn) {
    for (const auto& [shooter, which, shot] : turn.timeline.survey.arrivals) {
        const auto& weapon = turn.content[which];
        if (shot.leaves >= turn.ship.cleared &&
            within(in_plane(shot.target - turn.ship.flight.position), weapon.radius + turn.rules.ship.radius)) {
            strike(turn, shooter, shot.index, weapon.damage, shot.target);
        }
    }
}

void set_off_nova(const PilotTurn& turn, int damage) {
    turn.ship.cleared = turn.state.tick;
    for (const auto& hostile : turn.state.hostiles) {
        if (turn.content[hostile.kind].tags.any_of(turn.rules.nova_hits) &&
            exposed_to(hostile, turn.seat, turn.state.tick) && hostile.at.z <= turn.rules.laser.range) {
            turn.timeline.publish(Hit{turn.seat, hostile.id, Blow::nova, damage});
        }
    }
}

void feel(const PilotTurn& turn, const Hostile& hostile, const Touch& touch) {
    auto& ship = turn.ship;
    const auto now = turn.state.tick;
    const auto lasting = std::chrono::seconds{touch.amount};
    switch (touch.effect) {
        case Effect::damage:
            strike(turn, hostile.id, std::nullopt, touch.amount, hostile.at.xy());
            break;
        case Effect::shield:
            ship.shield = std::min(ship.shield + touch.amount, max_shield(ship, turn.rules));
            break;
        case Effect::rapid:
            ship.rapid_until = std::max(ship.rapid_until, now) + lasting;
            break;
        case Effect::spread:
            ship.spread_until = std::max(ship.spread_until, now) + lasting;
            break;
        case Effect::bombs:
            ship.bombs = std::min(ship.bombs + touch.amount, 2 * max_bombs(ship, turn.rules));
            break;
        case Effect::nova:
            set_off_nova(turn, touch.amount);
            break;
        case Effect::repair:   // The hull is the crew's, so the server mends it, once.
        case Effect::rebound:  // The server decides where the orb goes next.
            break;
    }
}

void meet_hostiles(const PilotTurn& turn) {
    const auto here = in_plane(turn.ship.flight.position);
    for (const auto index : turn.timeline.survey.close) {
        const auto& hostile = turn.state.hostiles[index];
        const auto& enemy = turn.content[hostile.kind];
        const auto reach = enemy.radius + turn.rules.ship.radius;
        if (!enemy.touch || !hostile.meets(turn.seat, turn.state.tick)) {
            continue;
        }
        if (enemy.is_orb()) {
            if (hostile.was.z > Length{} && hostile.at.z <= Length{} &&
                within(in_plane(hostile.at.xy()) - here, reach)) {
                turn.timeline.publish(Hit{turn.seat, hostile.id, Blow::touch, 0});
            }
        } else if (passes_within(hostile.was - here, hostile.at - here, reach) &&
                   (enemy.is_pickup() || !turn.ship.down())) {
            // Whatever touches a ship is spent, except a part of a boss.
            if (!hostile.part) {
                turn.timeline.publish(Hit{turn.seat, hostile.id, Blow::touch, hostile.max_health});
            }
            feel(turn, hostile, *enemy.touch);
        }
    }
}

}  // namespace

void resolve_contacts(const PilotTurn& turn) {
    meet_shots(turn);
    meet_hostiles(turn);
}

}  // namespace sz
