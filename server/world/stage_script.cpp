#include "server/world/stage_script.hpp"

#include "server/world/boss.hpp"
#include "server/world/spawning.hpp"

namespace sz {
namespace {

void begin_step(World& world, const Step& step) {
    auto& run = world.state.run;
    world.cursor.goals_met.reset();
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
}

bool step_is_over(const World& world, const Step& step) {
    if (world.state.run.boss) {
        return false;
    }
    if (!step.until || world.state.tick >= world.cursor.since + step.at_most) {
        return true;
    }
    return step.until == Goal::clear ? sky_is_clear(world) : world.cursor.goals_met[to_raw(*step.until)];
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
        cursor.since = now;
    }
    send_waves(world);
    world.state.run.progress = cursor.step * 100 / count;
    return cursor.step == count && sky_is_clear(world);
}

}  // namespace sz
