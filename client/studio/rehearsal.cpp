#include "client/studio/rehearsal.hpp"

namespace sz::studio {
namespace {

constexpr Ticks keyframe_interval = 2s;

std::shared_ptr<const Content> made_safe(Content content) {
    for (auto& mode : std::get<Definitions<Mode>>(content.tables)) {
        mode.value.safe = true;
    }
    return std::make_shared<const Content>(std::move(content));
}

}  // namespace

StageRef stage_only_the_fight(Content& content, BossRef boss, StageRef otherwise) {
    auto& stages = std::get<Definitions<Stage>>(content.tables);
    const auto host = std::ranges::find_if(
        stages, [&](const auto& each) { return std::ranges::count(each.value.steps, boss, &Step::boss) > 0; });
    const auto chosen = host == stages.end() ? otherwise : from_raw<StageRef>(host - stages.begin());
    stages[chosen.index].value.steps = {{.boss = boss}};
    stages[chosen.index].value.repeats = false;
    return chosen;
}

void Rehearsal::Take::advance(std::span<const Order> orders) {
    CrewInputs inputs;
    for (std::size_t i = 0; i < autopilots.size(); ++i) {
        if (world.state.crew.each[i]) {
            inputs.each[i] = autopilots[i].decide(world.state, all_seats[i], *world.content);
        }
    }
    step(world, orders, inputs);
}

Rehearsal::Rehearsal(Content content, StageRef stage, const Cast& cast)
    : content_{made_safe(std::move(content))}, front_{World{*content_, 1}} {
    // The mode is the one that "play from here" would choose.
    auto setup = setup_named(content_->name(stage), *content_).value_or(default_setup(*content_));
    setup.stage = stage;
    setup.step = 0;
    setup.difficulty = content_->find<Table::difficulty>(cast.difficulty).value_or(setup.difficulty);
    std::vector<Order> orders{SetupOrder{setup}};
    for (const auto seat : std::span{all_seats}.first(cast.pilots)) {
        orders.emplace_back(SeatOrder{seat, Presence::here});
        if (cast.fights) {
            front_.autopilots.emplace_back(to_raw(seat) + 1, wingmate_skill);
        }
    }
    orders.emplace_back(ReadyOrder{Readiness::all});
    front_.advance(orders);
    keyframes_.push_back(front_);
}

void Rehearsal::extend(Ticks more) {
    for (; more > Ticks{} && !complete_; --more) {
        const auto before = front_.world.cursor;
        front_.advance();
        if ((front_.world.state.tick - start()) % keyframe_interval == Ticks{}) {
            keyframes_.push_back(front_);
        }
        note_progress(before);
    }
}

void Rehearsal::note_progress(const Cursor& before) {
    const auto& cursor = front_.world.cursor;
    const auto& run = front_.world.state.run;
    const auto steps = (*content_)[run.setup.stage].steps.size();
    // Steps take no time of their own, so a stage can start over and be back at the same step within one tick.
    const bool started_over =
        cursor.since != before.since && std::pair{cursor.step, cursor.begun} <= std::pair{before.step, before.begun};
    const bool over = started_over || run.phase != Phase::flying;
    const auto begun = over ? steps : static_cast<std::size_t>(cursor.step) + (cursor.begun ? 1 : 0);
    step_times_.resize(std::max(step_times_.size(), begun), length());
    if (run.boss && run.boss_phase >= std::ssize(phase_times_)) {
        phase_times_.push_back(length());
    }
    complete_ = over || front_.world.state.tick - start() >= longest;
}

const Scene& Rehearsal::scene_at(double seconds) {
    const TickTime time = start() + TickSpan{Seconds{std::clamp(seconds, 0.0, length())}};
    const bool seeks = !shown_ || time < shown_time_ || time - shown_time_ > 1s;
    if (seeks) {
        shown_ = keyframes_[(std::chrono::floor<Ticks>(time) - start()) / keyframe_interval];
        presenter_ = {};
        presenter_.restart(shown_->world.state, *content_);
    }
    shown_time_ = time;
    for (const auto& world = shown_->world; world.state.tick <= time;) {
        shown_->advance();
        Delta delta{world.state.tick - Ticks{1}, {world.state.tick, world.state.run, world.state.crew}};
        for (const auto& event : world.events) {
            delta.events.emplace_back(world.state.tick, event);
        }
        presenter_.add(delta);
    }
    const Viewpoint viewpoint{.seat = Seat{}, .behind = time};
    if (seeks) {
        std::ignore = presenter_.scene(viewpoint, {});  // It takes the happenings on the way there.
    }
    return presenter_.scene(viewpoint, {});
}

}  // namespace sz::studio
