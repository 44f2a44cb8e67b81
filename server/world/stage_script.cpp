#include "server/world/stage_script.hpp"

#include "server/world/boss.hpp"
#include "server/world/spawning.hpp"

namespace sz {
namespace {

void begin_step(World& world, const Step& step) {
    auto& run = world.state.run;
    world.cursor.goals_met = {};
    if (!step.say.empty() || step.scenery) {
        world.publish(Cued{run.stage, world.cursor.step});
    }
    if (step.wave) {
        start_wave(world, *step.wave);
    }
    if (step.boss) {
        summon_boss(world, *step.boss);
    }
    run.sway = step.sway.value_or(run.sway);
    run.lesson = step.lesson && step.until;
}

bool step_is_over(const World& world, const Step& step) {
    if (world.state.run.boss) {
        return false;
    }
    const bool given_up = step.lesson ? world.cursor.skipping : world.state.tick >= world.cursor.since + step.at_most;
    if (!step.until || given_up) {
        return true;
    }
    return step.until == Goal::clear ? sky_is_clear(world) : world.cursor.goals_met[to_raw(*step.until)];
}

/// Gives a person who has not yet done a lesson something new to try it on.
void repeat_lesson(World& world, const Step& step) {
    auto& cursor = world.cursor;
    const bool used_up = world.state.hostiles.empty() && sky_is_clear(world);
    if (step.wave && world.state.tick >= cursor.since + (used_up ? Ticks{1s} : step.at_most)) {
        cursor.since = world.state.tick;
        start_wave(world, *step.wave);
    }
}

}  // namespace

bool play_stage(World& world) {
    const auto& stage = (*world.content)[world.state.run.stage];
    const auto count = static_cast<int>(stage.steps.size());
    const auto now = world.state.tick;
    auto& cursor = world.cursor;
    if (world.state.run.boss) {
        fight_boss(world);
    }
    while (cursor.step < count) {
        const auto& step = stage.steps[cursor.step];
        if (!cursor.begun && now >= cursor.since + step.after) {
            cursor.begun = true;
            cursor.since = now;
            begin_step(world, step);
        }
        if (!cursor.begun || !step_is_over(world, step)) {
            break;
        }
        cursor.step = stage.repeats ? (cursor.step + 1) % count : cursor.step + 1;
        cursor.begun = false;
        cursor.lessons_skipped += std::exchange(cursor.skipping, false) ? 1 : 0;
        world.state.run.lesson = false;
        cursor.since = now;
    }
    if (world.state.run.lesson) {
        repeat_lesson(world, stage.steps[cursor.step]);
    }
    send_waves(world);
    world.state.run.progress = cursor.step * 100 / count;
    return cursor.step == count && sky_is_clear(world);
}

}  // namespace sz
