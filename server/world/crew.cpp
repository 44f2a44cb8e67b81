#include "server/world/crew.hpp"

namespace sz {
namespace {

bool present(const World& world, Seat seat) {
    const auto presence = world.notes[seat].presence;
    return presence == Presence::here || presence == Presence::bot;
}

bool stands_by(const World& world, Seat helper, Seat seat) {
    const auto& crew = world.state.crew;
    return helper != seat && fair_game(world, helper) &&
           within(in_plane(crew[helper]->flight.position - crew[seat]->flight.position), world.rules().crew.close);
}

bool friend_is_close(const World& world, Seat seat) {
    return std::ranges::any_of(all_seats, [&](Seat other) { return stands_by(world, other, seat); });
}

Ship new_ship(const World& world, Seat seat) {
    const auto& rules = world.rules();
    // From the middle outward: 0, right, left, farther right and so on.
    const int place = static_cast<int>(to_raw(seat));
    const int quarters = (place + 1) / 2 * (place % 2 == 1 ? 1 : -1);
    Ship ship{.half_width = arena_half_width(world)};
    ship.flight.position = {rules.arena.half_width.scaled(quarters, 4), (rules.arena.floor + rules.arena.ceiling) / 2};
    refit(ship, rules);
    ship.safe_until = world.horizon() + rules.ship.arrival;
    return ship;
}

void rescue(World& world, Seat seat, int shield) {
    world.publish(Granted{seat, Change::rescue, shield});
    world.notes[seat].rescue_lands = world.horizon();
}

void credit_rescuers(World& world, Seat seat) {
    for (const auto other : all_seats) {
        if (stands_by(world, other, seat)) {
            ++world.state.crew[other]->record.rescues;
        }
    }
}

void tend_downed(World& world, Seat seat) {
    const auto& rules = world.rules();
    const auto now = world.state.tick;
    auto& notes = world.notes[seat];
    auto& ship = *world.state.crew[seat];
    if (!notes.down_since) {
        notes.down_since = now;
        notes.helped = {};
        ++ship.record.downs;
        ++world.cursor.downs;
    }
    if (now <= notes.rescue_lands || !present(world, seat)) {
        return;
    }
    notes.helped = std::max(notes.helped + Ticks{friend_is_close(world, seat) ? 1 : -1}, Ticks{});
    ship.rescue = static_cast<int>(std::min<std::int64_t>(notes.helped * 10 / rules.crew.rescue * 10, 100));

    const bool alone = std::ranges::none_of(all_seats, [&](Seat other) { return fair_game(world, other); });
    const auto waited = now - *notes.down_since;
    const int full = max_shield(ship, rules);
    if (notes.helped >= rules.crew.rescue) {
        rescue(world, seat, (full + 1) / 2);
        credit_rescuers(world, seat);
    } else if (notes.presence == Presence::bot) {
        // A wingmate never spends the people's spare ships. It mends itself, slowly, while the fight goes on.
        if (!alone && waited >= 3 * rules.crew.spare_wait) {
            rescue(world, seat, (full + 1) / 2);
        }
    } else if (world.state.run.spare_ships > 0 &&
               waited >= (alone ? std::min<Ticks>(2s, rules.crew.spare_wait) : rules.crew.spare_wait)) {
        --world.state.run.spare_ships;
        rescue(world, seat, full);
    }
}

}  // namespace

void set_presence(World& world, Seat seat, Presence presence) {
    auto& ship = world.state.crew[seat];
    const auto width_before = arena_half_width(world);
    world.notes[seat].presence = presence;
    if (presence == Presence::gone) {
        ship.reset();
    } else if (!ship) {
        const auto& run = world.state.run;
        world.notes[seat] = {.presence = presence,
                             .last_stirred = world.state.tick,
                             .picks_owed = run.under_way() && world.mode().upgrades ? std::min(run.level, 20) : 0};
        ship = new_ship(world, seat);
    }
    if (const auto width = arena_half_width(world); width != width_before) {
        grant_all(world, Change::arena, whole_units(width));
    }
}

void tend_crew(World& world, const CrewInputs& inputs) {
    const auto& rules = world.rules();
    const auto now = world.state.tick;
    for (const auto seat : all_seats) {
        auto& ship = world.state.crew[seat];
        auto& notes = world.notes[seat];
        if (!ship) {
            continue;
        }
        if (std::exchange(notes.last_input, inputs[seat]) != inputs[seat] || inputs[seat].fire) {
            notes.last_stirred = now;
        }
        const bool on_the_second = (number_of(now) + 7 * to_raw(seat)) % ticks_per_second == 0;
        if (notes.presence == Presence::away && number_of(now) % 15 == 0) {
            world.publish(Granted{seat, Change::protect, ticks_per_second});
        }
        if (ship->down()) {
            tend_downed(world, seat);
            continue;
        }
        notes.down_since.reset();
        ship->rescue = 0;
        if (on_the_second && ship->shield < max_shield(*ship, rules) && friend_is_close(world, seat)) {
            world.publish(Granted{seat, Change::recharge, rules.crew.recharge});
        }
    }
}

void grant_all(World& world, Change change, int amount) {
    for (const auto seat : all_seats) {
        if (world.state.crew[seat]) {
            world.publish(Granted{seat, change, amount});
        }
    }
}

bool fair_game(const World& world, Seat seat) {
    return present(world, seat) && !world.state.crew[seat]->down();
}

int active_pilots(const World& world) {
    return std::max(1, static_cast<int>(std::ranges::count_if(all_seats, [&](Seat seat) {
                        return present(world, seat) &&
                               world.state.tick - world.notes[seat].last_stirred < world.rules().crew.idle;
                    })));
}

int crowding(const World& world) {
    return 100 + world.rules().crew.crowding * (active_pilots(world) - 1);
}

int haste(const World& world) {
    const int pilots = active_pilots(world);
    return 100 + world.mode().haste * (pilots - 1) / pilots;
}

Length arena_half_width(const World& world) {
    const auto seated =
        std::ranges::count_if(world.notes.each, [](const Notes& notes) { return notes.presence != Presence::gone; });
    const auto& arena = world.rules().arena;
    return units(whole_units(arena.half_width + arena.widening * std::max(0, static_cast<int>(seated) - 1)));
}

bool crew_is_lost(const World& world) {
    bool anyone = false;
    for (const auto seat : all_seats) {
        const auto& ship = world.state.crew[seat];
        const auto& notes = world.notes[seat];
        if (ship && (!ship->down() || world.state.tick <= notes.rescue_lands ||
                     (notes.presence != Presence::bot && world.state.run.spare_ships > 0))) {
            return false;
        }
        anyone = anyone || ship;
    }
    return anyone;
}

}  // namespace sz
