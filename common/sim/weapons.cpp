// What the pilot's buttons do: lasers, bombs, lock-on missiles and the roll.

#include "common/base/maths.hpp"
#include "common/sim/pilot.hpp"

namespace sz {
namespace {

/// The sideways aim at an angle from the nose.
int aim_of(Angle angle) {
    return aim_depth * sine(angle) / cosine(angle);
}

void launch(const PilotTurn& turn, RoundKind kind, int lane, Aim aim = {}, std::optional<EntityId> quarry = {}) {
    const RoundKey key{kind, turn.state.tick, lane};
    turn.timeline.publish(Fired{{turn.seat, key, in_whole_units(turn.ship.flight.position), aim, quarry}});
}

void fire_lasers(const PilotTurn& turn) {
    auto& ship = turn.ship;
    const auto& laser = turn.rules.laser;
    const auto now = turn.state.tick;
    const bool rapid = now < ship.rapid_until && !ship.down();
    if (now < ship.guns_ready || (!rapid && ship.guns_cool - now > laser.heat_limit)) {
        return;
    }
    auto period = ship.hastened(Stat::fire_rate, laser.period);
    period = ship.down() ? period * 100 / turn.rules.ship.downed_pace : period * (rapid ? 2 : 3) / 3;
    ship.guns_ready = now + std::max(period, Ticks{2});
    if (!rapid) {
        ship.guns_cool = std::max(ship.guns_cool, now) + ship.hastened(Stat::cooling, laser.heat);
    }
    const auto aim = ship.flight.aim;
    launch(turn, RoundKind::bolt, 0, aim);
    if (now < ship.spread_until && !ship.down()) {
        launch(turn, RoundKind::bolt, 1, {std::max(aim.x - aim_of(laser.spread), -max_aim), aim.y});
        launch(turn, RoundKind::bolt, 2, {std::min(aim.x + aim_of(laser.spread), max_aim), aim.y});
    }
}

void tend_bombs(const PilotTurn& turn, bool pressed) {
    auto& ship = turn.ship;
    const auto now = turn.state.tick;
    const auto restock = ship.hastened(Stat::bombs, turn.rules.bomb.restock);
    const bool short_of_bombs = ship.bombs < max_bombs(ship, turn.rules);
    if (short_of_bombs && now >= ship.bomb_restock) {
        ++ship.bombs;
        ship.bomb_restock = now + restock;
    }
    if (pressed && ship.bombs > 0 && now >= ship.bomb_ready) {
        if (!short_of_bombs) {
            ship.bomb_restock = now + restock;
        }
        --ship.bombs;
        ship.bomb_ready = now + turn.rules.bomb.reload;
        launch(turn, RoundKind::bomb, 0);
    }
}

/// The hostile nearest the reticle, of those with the fewest locks on them.
std::optional<EntityId> next_lock(const PilotTurn& turn) {
    const auto& flight = turn.ship.flight;
    const std::int64_t cone = aim_of(turn.rules.missile.cone);
    std::optional<std::tuple<std::ptrdiff_t, std::int64_t, EntityId>> best;
    for (const auto& hostile : turn.state.hostiles) {
        if (!exposed_to(hostile, turn.seat, turn.state.tick) || hostile.submerged() || hostile.at.z < units(40) ||
            hostile.at.z > turn.rules.laser.range || !turn.content[hostile.kind].tags.any_of(turn.rules.missile.hits)) {
            continue;
        }
        const auto off = aim_at(flight.position, hostile.at) - flight.aim;
        const auto distance = std::int64_t{off.x} * off.x + std::int64_t{off.y} * off.y;
        const std::tuple rank{std::ranges::count(turn.ship.locks, hostile.id), distance, hostile.id};
        if (distance <= cone * cone && (!best || rank < *best)) {
            best = rank;
        }
    }
    return best ? std::optional{std::get<EntityId>(*best)} : std::nullopt;
}

void tend_missiles(const PilotTurn& turn, bool held) {
    auto& ship = turn.ship;
    const auto now = turn.state.tick;
    const int count = lock_count(ship);
    if (held && now >= ship.lock_ready && count < lock_capacity(ship, turn.rules)) {
        if (const auto quarry = next_lock(turn)) {
            ship.locks[count] = quarry;
            ship.lock_ready = now + turn.rules.missile.lock_time;
        }
    } else if (!held && count > 0) {
        for (int lane = 0; lane < count; ++lane) {
            launch(turn, RoundKind::missile, lane, {}, ship.locks[lane]);
        }
        ship.locks = {};
        ship.lock_ready = now + turn.rules.missile.reload;
    }
}

void roll(const PilotTurn& turn) {
    if (turn.state.tick < roll_ready(turn.ship, turn.rules)) {
        return;
    }
    turn.ship.rolled = turn.state.tick;
    for (const auto& hostile : turn.state.hostiles) {
        const auto* latch = turn.content[hostile.kind].move<Latch>();
        if (latch != nullptr && hostile.plan.stance == Stance::latched && hostile.plan.target == turn.seat &&
            hostile.meets(turn.seat, turn.state.tick)) {
            turn.timeline.publish(Hit{turn.seat, hostile.id, Blow::roll, latch->roll_damage});
        }
    }
}

}  // namespace

void use_weapons(const PilotTurn& turn, const PilotInput& input) {
    const bool able = !turn.ship.down();
    if (input.fire) {
        fire_lasers(turn);
    }
    tend_bombs(turn, input.bomb && able);
    tend_missiles(turn, input.lock && able);
    if (input.roll && able) {
        roll(turn);
    }
}

}  // namespace sz
