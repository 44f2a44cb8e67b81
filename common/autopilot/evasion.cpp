// How to get there without being hit.

#include "common/autopilot/tactics.hpp"
#include "common/base/maths.hpp"

namespace sz {
namespace {

constexpr Ticks lookahead{45};

struct Danger {
    Spot place;
    Length reach;
    Ticks in{};
};

/// Whether it sees this one at all. The same threat always gets the same answer.
bool noticed(const Outlook& outlook, EntityId source, Tick appeared) {
    const bool bold =
        outlook.content[outlook.state.run.setup.mode].safe;  // Where nobody can be downed, it takes risks.
    Random random{
        static_cast<std::uint64_t>(number_of(appeared) * entity_id_count + to_raw(source) + to_raw(outlook.seat))};
    return outlook.state.tick >= appeared + outlook.skill.reaction &&
           random.chance(outlook.skill.attention / (bold ? 4 : 1));
}

std::vector<Danger> dangers(const Outlook& outlook) {
    const auto now = outlook.state.tick;
    const auto own_radius = outlook.content.rules.ship.radius;
    std::vector<Danger> found;
    const auto add = [&](Spot place, Length radius, Ticks in) {
        if (in > Ticks{} && in <= lookahead && within(in_plane(place - outlook.ship.flight.position), units(130))) {
            found.push_back({place, radius + own_radius, in});
        }
    };
    for (const auto& volley : outlook.state.volleys) {
        const auto& weapon = outlook.content[volley.weapon];
        if (volley.fires + volley.flight <= now + lookahead && last_arrival(volley, weapon) > now &&
            noticed(outlook, volley.shooter, volley.fires - weapon.warning)) {
            for (int i = 0; i < shot_count(weapon); ++i) {
                const auto shot = shot_of(volley, weapon, i);
                add(shot.target, weapon.radius, shot.arrives - now);
            }
        }
    }
    for (const auto& hostile : outlook.state.hostiles) {
        const auto& enemy = outlook.content[hostile.kind];
        const auto closing = (hostile.was.z - hostile.at.z) / Ticks{1};
        if (closing > Speed{} && hostile.at.z < closing * lookahead && enemy.has_touch(Effect::damage) &&
            hostile.meets(outlook.seat, now) && noticed(outlook, hostile.id, hostile.born)) {
            const auto in = hostile.at.z / closing;
            add(position_at(hostile, now + in, outlook.content).xy(), enemy.radius + units(4), in);
        }
    }
    return found;
}

/// Roughly where holding the stick one way for a while would take the ship.
Spot place_after(const Outlook& outlook, Vec2<int> steer, Ticks time) {
    const auto& rules = outlook.content.rules;
    const auto& flight = outlook.ship.flight;
    const auto inertia = std::min(time, Ticks{100 / rules.ship.agility - 1});
    const auto steered = std::min(time - inertia, Ticks{18});
    const auto moved = [&](Length from, Speed speed, int stick) {
        return from + speed * inertia + rules.ship.speed.scaled(stick, max_steer) * steered;
    };
    return {std::clamp(moved(flight.position.x, flight.velocity.x, steer.x), -outlook.ship.half_width,
                       outlook.ship.half_width),
            std::clamp(moved(flight.position.y, flight.velocity.y, steer.y), rules.arena.floor, rules.arena.ceiling)};
}

}  // namespace

Evasion steer_safely(const Outlook& outlook, Spot goal) {
    const auto& flight = outlook.ship.flight;
    const auto stick = [](Length gap, Speed speed) {
        return std::clamp(whole_units(gap - speed * Ticks{4}) * 2 / 3, -max_steer, max_steer);
    };
    const Vec2<int> direct{stick(goal.x - flight.position.x, flight.velocity.x),
                           stick(goal.y - flight.position.y, flight.velocity.y)};
    const auto ahead = dangers(outlook);

    Evasion best;
    std::optional<int> least;
    const auto consider = [&](Vec2<int> steer) {
        int cost = std::abs(steer.x - direct.x) + std::abs(steer.y - direct.y);
        bool cornered = false;
        for (const auto& danger : ahead) {
            const auto offset = in_plane(place_after(outlook, steer, danger.in) - danger.place);
            if (within(offset, danger.reach + units(3))) {
                cost += 100 + 10 * static_cast<int>((lookahead - danger.in).count());
                cornered = cornered || (danger.in < Ticks{12} && within(offset, danger.reach));
            }
        }
        if (!least || cost < *least) {
            least = cost;
            best = {steer, cornered};
        }
    };
    consider(direct);
    for (int way = 0; way < 9 && least > 0; ++way) {
        consider({(way % 3 - 1) * max_steer, (way / 3 - 1) * max_steer});
    }
    return best;
}

}  // namespace sz
