#include "server/world/run_flow.hpp"

#include "common/base/maths.hpp"
#include "server/world/crew.hpp"
#include "server/world/score.hpp"
#include "server/world/spawning.hpp"
#include "server/world/stage_script.hpp"

namespace sz {
namespace {

constexpr Ticks shortest_interlude = 5s;
constexpr int full_shield = 1000;
constexpr int long_protection = 600;

void enter(World& world, Phase phase) {
    auto& run = world.state.run;
    run.phase = phase;
    run.since = world.state.tick;
    run.deadline.reset();
    run.boss.reset();
    run.boss_phase = 0;
    run.lesson = false;
    if (phase != Phase::flying) {
        clear_sky(world);
    }
    if (!run.under_way()) {
        for (const auto seat : all_seats) {
            world.notes[seat].picks_owed = 0;
            if (auto& ship = world.state.crew[seat]) {
                ship->offer = {};
            }
        }
    }
}

/// A larger crew meets more enemies, so its carrier can take more. The share that is left stays the same.
void scale_hull(World& world) {
    auto& run = world.state.run;
    const int wanted = percent_of(world.mode().hull, 100 + world.rules().crew.hull_bonus * (active_pilots(world) - 1));
    if (wanted != run.max_hull) {
        const auto scaled = (std::int64_t{run.hull} * wanted + run.max_hull / 2) / run.max_hull;
        run.hull = std::max(static_cast<int>(scaled), std::min(run.hull, 1));
        run.max_hull = wanted;
    }
}

void reset_run(World& world, const Setup& setup) {
    const auto& mode = (*world.content)[setup.mode];
    world.state.run = {.hull = mode.hull,
                       .max_hull = mode.hull,
                       .spare_ships = mode.spare_ships,
                       .setup = setup,
                       .stage = setup.stage};
}

void start_run(World& world) {
    const auto setup = world.state.run.setup;
    reset_run(world, setup);
    grant_all(world, Change::refit);
    // A crew that continues from a later stage gets the picks that it would have had by then.
    const int skipped = stages_skipped(setup, *world.content);
    for (auto& notes : world.notes.each) {
        notes.last_stirred = world.state.tick;
        notes.rescue_lands = world.horizon();
        notes.picks_owed = world.mode().upgrades ? skipped : 0;
    }
    world.state.run.level = skipped;
    begin_stage(world, setup.stage, setup.step);
}

std::optional<StageRef> next_stage(const World& world) {
    return stage_after(world.state.run.stage, world.mode());
}

Medal medal_earned(const World& world) {
    if (world.cursor.lessons_skipped > 0) {
        return Medal::bronze;
    }
    const int percent_lost = world.cursor.hull_lost * 100 / world.state.run.max_hull;
    if (percent_lost <= 5 && world.cursor.downs == 0) {
        return Medal::gold;
    }
    return percent_lost <= 25 ? Medal::silver : Medal::bronze;
}

void clear_stage(World& world) {
    auto& run = world.state.run;
    run.medal = medal_earned(world);
    auto& medals = run.medals[to_raw(*run.medal)];
    medals = std::min(medals + 1, level_limit);
    run.level = std::min(run.level + 1, level_limit);
    constexpr int bonus_for_each_rank = 1000;
    add_score(world, percent_of(bonus_for_each_rank * (1 + static_cast<int>(*run.medal)), world.difficulty().score) *
                         std::int64_t{run.level});

    grant_all(world, Change::rescue, full_shield);
    enter(world, next_stage(world) ? Phase::interlude : Phase::won);
    if (run.phase == Phase::interlude) {
        run.hull = std::min(run.hull + percent_of(run.max_hull, world.mode().repair), run.max_hull);
        run.deadline = run.since + (world.mode().upgrades ? std::max(world.rules().crew.pick, shortest_interlude)
                                                          : shortest_interlude);
        for (auto& notes : world.notes.each) {
            notes.picks_owed += world.mode().upgrades ? 1 : 0;
        }
    }
}

void rest(World& world) {
    const auto& run = world.state.run;
    const bool all_picked = std::ranges::none_of(all_seats, [&](Seat seat) {
        return world.notes[seat].presence == Presence::here && world.notes[seat].picks_owed > 0;
    });
    if (world.state.tick >= *run.deadline || (all_picked && world.state.tick >= run.since + shortest_interlude)) {
        grant_all(world, Change::recharge, full_shield);  // A deeper shield may have been picked.
        begin_stage(world, *next_stage(world), 0);
    }
}

}  // namespace

void begin_stage(World& world, StageRef stage, int first_step) {
    auto& run = world.state.run;
    enter(world, Phase::flying);
    run.stage = stage;
    run.sway = {};
    run.medal.reset();
    const auto& steps = (*world.content)[stage].steps;
    const int step = std::min(first_step, static_cast<int>(steps.size()) - 1);
    // A start from a bookmark does not wait on the step before, which never ran.
    world.cursor = {.step = step, .since = world.horizon() - (step > 0 ? steps[step].after : Ticks{})};
}

std::optional<StageRef> stage_after(StageRef stage, const Mode& mode) {
    const auto current = std::ranges::find(mode.stages, stage);
    if (current == mode.stages.end() || (current + 1 == mode.stages.end() && !mode.loops)) {
        return std::nullopt;
    }
    return current + 1 == mode.stages.end() ? mode.stages.front() : current[1];
}

void enter_lobby(World& world, const Setup& setup) {
    reset_run(world, setup);
    enter(world, Phase::lobby);
    grant_all(world, Change::refit);
}

void note_readiness(World& world, Readiness readiness) {
    auto& run = world.state.run;
    if (run.under_way()) {
        return;
    }
    if (readiness == Readiness::all) {
        start_run(world);
    } else if (readiness == Readiness::nobody) {
        run.deadline.reset();
    } else if (!run.deadline) {
        run.deadline = world.state.tick + world.rules().crew.ready;
    }
}

void advance_run(World& world) {
    const auto& run = world.state.run;
    if (run.phase == Phase::interlude) {
        rest(world);
    } else if (run.phase != Phase::flying) {
        if (run.deadline && world.state.tick >= *run.deadline) {
            start_run(world);
        }
    } else if (run.hull == 0 || crew_is_lost(world)) {
        grant_all(world, Change::protect, long_protection);
        enter(world, Phase::lost);
    } else {
        scale_hull(world);
        if (play_stage(world)) {
            clear_stage(world);
        }
    }
}

}  // namespace sz
