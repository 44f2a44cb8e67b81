#pragma once

#include <memory>

#include "common/sim/orders.hpp"
#include "common/wire/snapshot.hpp"

namespace sz {

/// Raise this with any change that makes the same seed and inputs give another state. Older replays then still play,
/// but can no longer be verified.
inline constexpr int rules_version = 2;

struct ReplayHeader {
    std::string release;
    int rules = rules_version;
    std::shared_ptr<const Content> content;
    std::optional<std::uint64_t> seed;  ///< Only a server's replay has it, and the inputs that go with it.
    std::optional<Seat> seat;           ///< Of the pilot whose client made it.
    Bytes world;  ///< For a room that began from a checkpoint, the world that the seed would otherwise give.
};

/// A few seconds of a replay, which can be played without any other part.
struct Reel {
    State start;
    std::vector<Sample> samples;                 ///< One for each snapshot after the start.
    std::vector<std::pair<Tick, Event>> events;  ///< Up to the last sample.
    PerSeat<std::string> names;

    // What a server needs to simulate it again.
    std::vector<CrewInputs> inputs;  ///< For each tick after the start.
    std::vector<std::pair<Tick, Order>> orders;
    std::vector<std::pair<Tick, std::uint64_t>> hashes;

    [[nodiscard]] Tick end() const { return samples.empty() ? start.tick : samples.back().tick; }
    /// What leads from the snapshot before to one of the samples.
    [[nodiscard]] Delta delta(std::size_t sample) const;
};

/// Of every field of a state. It does not depend on the wire's layout, the compiler or the machine.
[[nodiscard]] std::uint64_t hash_of(const State& state);

}  // namespace sz
