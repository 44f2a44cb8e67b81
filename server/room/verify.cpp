#include "server/room/verify.hpp"

#include "common/wire/archive.hpp"
#include "common/wire/compare.hpp"
#include "server/world/world.hpp"

namespace sz {
namespace {

std::unexpected<std::string> differs(Tick tick, std::string_view where, const std::vector<Mismatch>& found) {
    const auto& first = found.front();
    return failure("tick {} differs: {}{} was recorded as {}, but simulates as {}", number_of(tick), where, first.field,
                   first.ours, first.theirs);
}

/// The values that belong to one tick.
template <class T>
std::vector<T> values_at(const std::vector<std::pair<Tick, T>>& entries, Tick tick) {
    std::vector<T> values;
    for (const auto& entry : std::ranges::equal_range(entries, tick, {}, &std::pair<Tick, T>::first)) {
        values.push_back(entry.second);
    }
    return values;
}

Result<> compare_tick(const Reel& reel, const World& world) {
    const auto& state = world.state;
    const auto sample = std::ranges::lower_bound(reel.samples, state.tick, {}, &Sample::tick);
    if (sample->tick == state.tick && (sample->run != state.run || sample->crew != state.crew)) {
        return differs(
            state.tick, "",
            mismatches(State{.run = sample->run, .crew = sample->crew}, State{.run = state.run, .crew = state.crew}));
    }
    const auto events = values_at(reel.events, state.tick);
    const auto [recorded, simulated] = std::ranges::mismatch(events, world.events);
    if (recorded != events.end() && simulated != world.events.end()) {
        return differs(state.tick, fmt::format("event {}/", recorded - events.begin()),
                       mismatches(*recorded, *simulated));
    }
    if (events.size() != world.events.size()) {
        return differs(state.tick, "",
                       {{"the number of events", std::to_string(events.size()), std::to_string(world.events.size())}});
    }
    for (const auto hash : values_at(reel.hashes, state.tick)) {
        if (hash != hash_of(state)) {
            return differs(state.tick, "",
                           {{"the state's hash", std::to_string(hash), std::to_string(hash_of(state))}});
        }
    }
    return {};
}

}  // namespace

Result<Ticks> verify(Replay& replay) {
    const auto& header = replay.header();
    if (!header.seed) {
        return failure("a player's game made this replay, so it holds no inputs to simulate; it can still be watched");
    }
    if (header.rules != rules_version) {
        return failure(
            "release {} made this replay under version {} of the rules, and these are version {}; it can still be "
            "watched",
            header.release, header.rules, rules_version);
    }
    World world{replay.content(), *header.seed, replay.start()};
    if (!header.world.empty()) {
        auto image = unpack<WorldImage>(header.world, replay.content().sizes());
        if (!image || !can_run(*image, replay.content())) {
            return failure(
                "the checkpoint that this replay starts from is damaged, or of another release; it can still be "
                "watched");
        }
        world = World{replay.content(), std::move(*image)};
    }
    for (std::size_t index = 0; index < replay.reel_count(); ++index) {
        const auto reel = replay.read(index);
        if (!reel) {
            return std::unexpected{reel.error()};
        }
        if (reel->start != world.state) {
            return differs(world.state.tick, "", mismatches(reel->start, world.state));
        }
        for (std::size_t i = 0; i < reel->inputs.size() && world.state.tick < reel->end(); ++i) {
            step(world, values_at(reel->orders, world.state.tick + Ticks{1}), reel->inputs[i]);
            if (const auto same = compare_tick(*reel, world); !same) {
                return std::unexpected{same.error()};
            }
        }
        if (world.state.tick != reel->end()) {
            return failure("the inputs are missing after tick {}", number_of(world.state.tick));
        }
    }
    return replay.end() - replay.start();
}

}  // namespace sz
