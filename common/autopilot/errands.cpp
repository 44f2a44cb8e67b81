// Where to fly.

#include "common/autopilot/tactics.hpp"
#include "common/base/maths.hpp"
#include "common/sim/pilot.hpp"

namespace sz {
namespace {

Length distance(Spot a, Spot b) {
    return norm(in_plane(a - b));
}

/// How many able teammates are nearer to a place than this ship is.
int nearer_friends(const Outlook& outlook, Spot place) {
    const auto mine = distance(outlook.ship.flight.position, place);
    return static_cast<int>(std::ranges::count_if(outlook.state.crew.each, [&](const auto& ship) {
        return ship && !ship->down() && distance(ship->flight.position, place) < mine;
    }));
}

/// Where a hostile will reach the ships' plane, if it will within a few seconds.
std::optional<Spot> arrival(const Outlook& outlook, const Hostile& hostile) {
    const auto closing = (hostile.was.z - hostile.at.z) / Ticks{1};
    if (closing <= Speed{} || hostile.at.z <= Length{} || hostile.at.z / closing > 3s) {
        return std::nullopt;
    }
    return position_at(hostile, outlook.state.tick + hostile.at.z / closing, outlook.content).xy();
}

std::optional<Spot> meet_orb(const Outlook& outlook, const Hostile& orb) {
    if (outlook.state.tick < orb.plan.start + outlook.skill.reaction) {
        return std::nullopt;
    }
    const auto place = arrival(outlook, orb);
    if (!place) {
        return std::nullopt;
    }
    // It misjudges each flight by a fixed amount, which shrinks as the orb nears.
    Random random{static_cast<std::uint64_t>(number_of(orb.plan.start) * max_seats + to_raw(outlook.seat))};
    const auto doubt = units(outlook.skill.aim_error).scaled(orb.at.z.raw + units(220).raw, units(500).raw);
    const auto across = random.plus_or_minus(doubt);
    return *place + Spot{across, random.plus_or_minus(doubt)};
}

bool bombable(const Outlook& outlook, const Hostile& hostile) {
    return !hostile.ends && outlook.content[hostile.kind].tags.any_of(outlook.content.rules.bomb.hits) &&
           exposed_to(hostile, outlook.seat, outlook.state.tick);
}

/// The place from which a bomb would land on it, if it is about to be in range.
std::optional<Spot> bombing_run(const Outlook& outlook, const Hostile& hostile) {
    const auto& rules = outlook.content.rules;
    const auto place = position_at(hostile, outlook.state.tick + Ticks{90}, outlook.content);
    const auto margin = rules.bomb.radius + outlook.content[hostile.kind].radius;
    if (place.y > margin || place.z > bomb_landing({{}, rules.arena.ceiling}, rules).place.z + margin * 2 ||
        place.z < bomb_landing({{}, rules.arena.floor}, rules).place.z - margin) {
        return std::nullopt;
    }
    const auto fall = (place.z / rules.bomb.speed).count();
    const auto height = rules.bomb.gravity.scaled(fall * fall, std::int64_t{2} * ticks_per_second) * Ticks{1};
    return Spot{place.x, std::clamp(height, rules.arena.floor, rules.arena.ceiling)};
}

}  // namespace

std::optional<Spot> errand(const Outlook& outlook) {
    std::optional<Spot> best;
    Length least{};
    const auto consider = [&](std::optional<Spot> place, int urgency, int helpers_wanted) {
        if (place && nearer_friends(outlook, *place) < helpers_wanted) {
            const auto cost = distance(outlook.ship.flight.position, *place) - units(urgency);
            if (!best || cost < least) {
                best = place;
                least = cost;
            }
        }
    };
    for (const auto& hostile : outlook.state.hostiles) {
        const auto& enemy = outlook.content[hostile.kind];
        if (enemy.is_orb()) {
            consider(meet_orb(outlook, hostile), 3000, 2);
        } else if (enemy.is_pickup() && !hostile.ends) {
            consider(arrival(outlook, hostile), 0, 1);
        } else if (bombable(outlook, hostile) && !outlook.ship.down()) {
            consider(bombing_run(outlook, hostile), 500 - whole_units(hostile.at.z), hostile.part ? max_seats : 2);
        }
    }
    for (const auto& friend_ship : outlook.state.crew.each) {
        if (friend_ship && friend_ship->down() && !outlook.ship.down()) {
            consider(friend_ship->flight.position, 1000, 1);
        }
    }
    return best;
}

Spot station(const Outlook& outlook) {
    int place = 0;
    int count = 0;
    for (const auto seat : all_seats) {
        count += outlook.state.crew[seat] ? 1 : 0;
        place += outlook.state.crew[seat] && seat < outlook.seat ? 1 : 0;
    }
    const auto& arena = outlook.content.rules.arena;
    return {outlook.ship.half_width.scaled(2 * place + 1 - count, count + 1), (arena.floor + arena.ceiling) / 2};
}

bool bomb_would_hit(const Outlook& outlook) {
    const auto& rules = outlook.content.rules;
    if (outlook.ship.bombs == 0 || outlook.state.tick < outlook.ship.bomb_ready) {
        return false;
    }
    const auto landing = bomb_landing(outlook.ship.flight.position, rules);
    return std::ranges::any_of(outlook.state.hostiles, [&](const Hostile& hostile) {
        if (!bombable(outlook, hostile)) {
            return false;
        }
        auto offset = position_at(hostile, outlook.state.tick + landing.fall, outlook.content) - landing.place;
        offset.y = std::max(offset.y, Length{});
        return within(offset, blast_radius(outlook.ship, rules) + outlook.content[hostile.kind].radius * 2 / 3);
    });
}

}  // namespace sz
