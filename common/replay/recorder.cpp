#include "common/replay/recorder.hpp"

namespace sz {

void Recorder::add_step(const Timeline& world, std::span<const Order> orders, const CrewInputs& inputs) {
    const auto tick = world.state.tick;
    for (const auto& event : world.events) {
        reel_.events.emplace_back(tick, event);
    }
    for (const auto& order : orders) {
        reel_.orders.emplace_back(tick, order);
    }
    reel_.inputs.push_back(inputs);
    if (number_of(tick) % ticks_per_second == 0) {
        reel_.hashes.emplace_back(tick, hash_of(world.state));
    }
}

void Recorder::add_sample(const State& state) {
    if (state.tick > reel_.end()) {
        reel_.samples.push_back({state.tick, state.run, state.crew});
    }
    if (state.tick - reel_.start.tick >= reel_length) {
        begin_reel(state);
    }
}

void Recorder::add_snapshot(const Snapshot& snapshot, const State& state) {
    if (const auto* delta = std::get_if<Delta>(&snapshot)) {
        std::ranges::copy_if(delta->events, std::back_inserter(reel_.events),
                             [&](const auto& entry) { return entry.first > reel_.end(); });
        add_sample(state);
    } else if (state.tick > reel_.end()) {
        begin_reel(state);
    }
}

void Recorder::hand_on() {
    if (!reel_.samples.empty()) {
        sink_(std::move(reel_));
    }
}

void Recorder::begin_reel(const State& start) {
    auto names = reel_.names;
    hand_on();
    reel_ = {.start = start, .names = std::move(names)};
}

}  // namespace sz
