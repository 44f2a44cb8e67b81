#include "server/world/boss.hpp"

#include "server/world/carrier.hpp"
#include "server/world/crew.hpp"
#include "server/world/spawning.hpp"

namespace sz {
namespace {

/// Parts appear this far back, and close the gap as they join their path.
constexpr Position entrance{{}, {}, units(900)};

const Boss& boss_of(const World& world) {
    return (*world.content)[*world.state.run.boss];
}

const BossPhase& phase_of(const World& world) {
    return boss_of(world).phases[world.state.run.boss_phase];
}

bool is_live_part(const Hostile& hostile) {
    return hostile.part && !hostile.ends;
}

bool is_target(const World& world, const Hostile& part) {
    return std::ranges::count(phase_of(world).targets, boss_of(world).parts[*part.part].name) > 0;
}

void begin_phase(World& world, int number) {
    auto& run = world.state.run;
    run.boss_phase = number;
    run.boss_phase_since = world.state.tick;
    world.boss_steered = false;

    const auto& boss = boss_of(world);
    // In a tunnel there is only the one orb to hurt it with, however large the crew.
    const int usual = world.rules().crew.crowding / (boss.tunnel ? 4 : 1);
    const int health = 100 + boss.crowding.value_or(usual) * (active_pilots(world) - 1);
    for (int i = 0; i < std::ssize(boss.parts); ++i) {
        if (const auto& part = boss.parts[i].value; part.from_phase == number + 1) {
            const bool free = !(*world.content)[part.enemy].moves.empty();
            spawn(world, {.what = part.enemy,
                          .at = waypoint(free ? part.offset : part.offset + entrance),
                          .route = Route{phase_of(world).path, false, part.delay},
                          .health_percent = health,
                          .part = i});
        }
    }
    if (const auto& wave = phase_of(world).wave) {
        start_wave(world, *wave);
    }
}

/// All parts join the phase's path in the same tick, so they keep their places. Those with moves go their own way.
void steer_parts(World& world) {
    const auto on_path = [&](const Hostile& hostile) {
        return is_live_part(hostile) && (*world.content)[hostile.kind].moves.empty();
    };
    const auto& hostiles = world.state.hostiles;
    if (std::ranges::any_of(hostiles, [&](const Hostile& hostile) { return on_path(hostile) && hostile.next; })) {
        return;
    }
    for (const auto& hostile : hostiles) {
        if (on_path(hostile)) {
            const auto& part = boss_of(world).parts[*hostile.part].value;
            world.publish(Steered{.id = hostile.id,
                                  .course = Follow{{phase_of(world).path, false, part.delay}, waypoint(part.offset)},
                                  .stance = is_target(world, hostile) ? Stance::open : Stance::guarded});
        }
    }
    world.boss_steered = true;
}

}  // namespace

void summon_boss(World& world, BossRef boss) {
    world.state.run.boss = boss;
    world.boss_arrived = world.state.tick;
    begin_phase(world, 0);
}

void fight_boss(World& world) {
    auto& run = world.state.run;
    if (!world.boss_steered) {
        steer_parts(world);
    }
    if (const auto overdue = world.state.tick - world.boss_arrived - boss_of(world).patience;
        overdue > Ticks{} && overdue % 2s == Ticks{}) {
        damage_carrier(world, std::max(1, run.max_hull / 100));
    }
    if (first_target(world) != nullptr) {
        return;
    }
    if (run.boss_phase + 1 < std::ssize(boss_of(world).phases)) {
        begin_phase(world, run.boss_phase + 1);
    } else if (std::ranges::any_of(world.state.hostiles,
                                   [](const Hostile& hostile) { return hostile.part.has_value(); })) {
        clear_sky(world);
    } else {
        run.boss.reset();
        run.boss_phase = 0;
    }
}

const std::vector<WeaponRef>& weapons_of(const World& world, const Hostile& hostile) {
    if (hostile.part && world.state.run.boss) {
        const auto& armed = phase_of(world).weapons;
        if (const auto index = index_of(armed, boss_of(world).parts[*hostile.part].name)) {
            return armed[*index].value;
        }
    }
    return (*world.content)[hostile.kind].weapons;
}

const Hostile* first_target(const World& world) {
    const auto& hostiles = world.state.hostiles;
    const auto found = std::ranges::find_if(
        hostiles, [&](const Hostile& hostile) { return is_live_part(hostile) && is_target(world, hostile); });
    return found == hostiles.end() ? nullptr : &*found;
}

}  // namespace sz
