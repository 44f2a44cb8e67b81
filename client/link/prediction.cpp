#include "client/link/prediction.hpp"

#include "common/sim/pilot.hpp"

namespace sz {

void Prediction::rebase(const Timeline& confirmed, std::optional<Seat> seat) {
    const auto frontier = tick();
    timeline_.content = confirmed.content;
    timeline_.state = confirmed.state;
    if (seat) {
        skip_to(std::min(frontier, tick() + reach), *seat);
    }
}

void Prediction::step(Seat seat, const PilotInput& input) {
    run(seat, input);
    entries_[number_of(tick()) % std::ssize(entries_)] = {tick(), input, timeline_.state.crew[seat]};
}

void Prediction::skip_to(Tick tick, Seat seat) {
    while (this->tick() < tick) {
        const auto* entry = entry_at(this->tick() + Ticks{1});
        run(seat, entry != nullptr ? entry->input : PilotInput{});
    }
}

const Ship* Prediction::first_guess(Tick tick) const {
    const auto* entry = entry_at(tick);
    return entry != nullptr && entry->ship ? &*entry->ship : nullptr;
}

std::vector<PilotInput> Prediction::latest_inputs(int count) const {
    std::vector<PilotInput> inputs;
    for (const auto* entry = entry_at(tick()); entry != nullptr && std::ssize(inputs) < count;
         entry = entry_at(entry->tick - Ticks{1})) {
        inputs.push_back(entry->input);
    }
    std::ranges::reverse(inputs);
    return inputs;
}

const Prediction::Entry* Prediction::entry_at(Tick tick) const {
    if (tick <= Tick{}) {
        return nullptr;
    }
    const auto& entry = entries_[number_of(tick) % std::ssize(entries_)];
    return entry.tick == tick ? &entry : nullptr;
}

void Prediction::run(Seat seat, const PilotInput& input) {
    timeline_.begin_tick();
    step_pilot(timeline_, seat, input);
}

}  // namespace sz
