// When a hostile fires, and at whom.

#include "common/base/maths.hpp"
#include "server/world/boss.hpp"
#include "server/world/crew.hpp"
#include "server/world/hostiles.hpp"
#include "server/world/spawning.hpp"

namespace sz {
namespace {

/// Whether a place is inside the canopy, on the narrowest screen.
bool in_view_of(const Ship& ship, Position place) {
    const auto offset = place.xy() - ship.flight.position;
    return offset.x.magnitude() <= place.z.scaled(55, 100) && offset.y.magnitude() <= place.z.scaled(33, 100);
}

std::optional<Seat> choose_mark(const Planner& planner, const Weapon& weapon, Position muzzle) {
    auto& world = planner.world;
    std::vector<Seat> choices;
    std::ranges::copy_if(all_seats, std::back_inserter(choices), [&](Seat seat) {
        return fair_game(world, seat) && (weapon.launches || in_view_of(*world.state.crew[seat], muzzle));
    });
    if (const auto faced = planner.hostile.latest_plan().target; std::ranges::count(choices, faced) > 0) {
        return faced;
    }
    return choices.empty() ? std::nullopt : std::optional{world.random.pick(choices)};
}

Vec2<int> point_of_aim(const Ship& ship, const Weapon& weapon, Ticks until_arrival, const Rules& rules) {
    const auto ahead = std::min<Ticks>(until_arrival, 2s) * weapon.lead / 100;
    const auto& flight = ship.flight;
    return in_whole_units(
        {std::clamp(flight.position.x + flight.velocity.x * ahead, -ship.half_width, ship.half_width),
         std::clamp(flight.position.y + flight.velocity.y * ahead, rules.arena.floor, rules.arena.ceiling)});
}

void launch_from(const Planner& planner, const Weapon& weapon) {
    auto& world = planner.world;
    for (int i = 0; i < std::ssize(weapon.shots); ++i) {
        const auto delay = weapon.warning + weapon.interval * i;
        const auto place =
            position_at(planner.hostile, world.horizon() + delay, *world.content) + in_plane(weapon.shots[i]);
        spawn(world, {.what = *weapon.launches,
                      .at = waypoint(place),
                      .delay = delay > Ticks{} ? std::optional{delay} : std::nullopt});
    }
}

bool try_to_fire(const Planner& planner, WeaponRef which) {
    auto& world = planner.world;
    const auto& weapon = (*world.content)[which];
    const auto fires = world.horizon() + weapon.warning;
    const auto muzzle = position_at(planner.hostile, fires, *world.content);
    if (muzzle.z < point_blank || muzzle.z > weapon.range || muzzle.y < Length{} ||
        std::ssize(world.state.volleys) >= max_volleys) {
        return false;
    }
    const auto mark = choose_mark(planner, weapon, muzzle);
    if (!mark) {
        return false;
    }
    const auto until_arrival = fires - world.state.tick + muzzle.z / weapon.speed;
    world.publish(
        Aimed{planner.hostile.id, which, point_of_aim(*world.state.crew[*mark], weapon, until_arrival, world.rules())});
    if (weapon.launches) {
        launch_from(planner, weapon);
    }
    // It holds its course through a long warning, so that the shot leaves from where the warning showed.
    planner.mind.wakes = std::max(planner.mind.wakes, fires);
    return true;
}

}  // namespace

void use_hostile_weapons(const Planner& planner) {
    auto& world = planner.world;
    const auto& weapons = weapons_of(world, planner.hostile);
    for (std::size_t i = 0; i < weapons.size(); ++i) {
        auto& ready = planner.mind.weapon_ready[i];
        if (world.horizon() < ready) {
            continue;
        }
        // A larger crew meets no more bosses, so a boss fires faster instead.
        const int rate =
            percent_of(world.difficulty().fire_rate, planner.hostile.part ? crowding(world) : haste(world));
        const auto period = std::max((*world.content)[weapons[i]].period * 100 / rate, Ticks{10});
        // A boss's parts wait their turn at first, or all would fire as one.
        const bool fired = ready != Tick{} && try_to_fire(planner, weapons[i]);
        ready = world.horizon() + (fired ? world.random.between(period * 4 / 5, period * 6 / 5)
                                         : world.random.between(Ticks{10}, std::max(period / 3, Ticks{20})));
    }
}

}  // namespace sz
