#include "common/sim/ship.hpp"

#include <algorithm>

#include "common/base/maths.hpp"

namespace sz {
namespace {

/// Moves a share of the way to `wanted`, and always at least one step, so that it arrives.
Speed eased(Speed speed, Speed wanted, int percent) {
    const auto gap = wanted - speed;
    const auto step = gap.scaled(percent, 100);
    return speed + (step == Speed{} ? std::clamp(gap, Speed{-1}, Speed{1}) : step);
}

void slide(Length& position, Speed& speed, Length low, Length high) {
    const auto free = position + speed * Ticks{1};
    // A ship outside a narrowed arena is eased back in.
    position = std::clamp(free, std::min(low, position + units(1)), std::max(high, position - units(1)));
    if (position != free) {
        speed = {};
    }
}

}  // namespace

int max_shield(const Ship& ship, const Rules& rules) {
    return ship.boosted(Stat::shield, rules.ship.shield);
}

int max_bombs(const Ship& ship, const Rules& rules) {
    return ship.boosted(Stat::bombs, rules.bomb.capacity);
}

int lock_capacity(const Ship& ship, const Rules& rules) {
    return std::min(max_locks, ship.boosted(Stat::locks, rules.missile.locks));
}

int lock_count(const Ship& ship) {
    return static_cast<int>(std::ranges::count_if(ship.locks, [](auto lock) { return lock.has_value(); }));
}

Length blast_radius(const Ship& ship, const Rules& rules) {
    return {ship.boosted(Stat::blast, rules.bomb.radius.raw)};
}

bool rolling(const Ship& ship, Tick tick, const Rules& rules) {
    return ship.rolled != Tick{} && tick < ship.rolled + rules.ship.roll;
}

Tick roll_ready(const Ship& ship, const Rules& rules) {
    return ship.rolled == Tick{} ? Tick{}
                                 : ship.rolled + rules.ship.roll + ship.hastened(Stat::roll, rules.ship.roll_reload);
}

Flight fly(const Ship& ship, const PilotInput& input, const Rules& rules) {
    const auto top =
        Speed{ship.boosted(Stat::speed, rules.ship.speed.raw)}.scaled(ship.down() ? rules.ship.downed_pace : 100, 100);
    auto flight = ship.flight;
    flight.aim = input.aim;
    flight.velocity.x = eased(flight.velocity.x, top.scaled(input.steer.x, max_steer), rules.ship.agility);
    flight.velocity.y = eased(flight.velocity.y, top.scaled(input.steer.y, max_steer), rules.ship.agility);
    slide(flight.position.x, flight.velocity.x, -ship.half_width, ship.half_width);
    slide(flight.position.y, flight.velocity.y, rules.arena.floor, rules.arena.ceiling);
    return flight;
}

void refit(Ship& ship, const Rules& rules) {
    ship = {.flight = ship.flight,
            .shield = rules.ship.shield,
            .bombs = rules.bomb.capacity,
            .half_width = ship.half_width};
}

}  // namespace sz
