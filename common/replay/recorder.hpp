#pragma once

#include "common/replay/reel.hpp"
#include "common/sim/timeline.hpp"

namespace sz {

/// Gathers a run into reels, and hands each on when it is full. It does no I/O.
class Recorder {
public:
    static constexpr Ticks reel_length = 3s;
    using Sink = std::function<void(Reel)>;

    Recorder(const State& start, Sink sink) : reel_{.start = start}, sink_{std::move(sink)} {}
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() { hand_on(); }

    /// A server's, after each step.
    void add_step(const Timeline& world, std::span<const Order> orders, const CrewInputs& inputs);
    /// A server's, at each snapshot.
    void add_sample(const State& state);
    /// A client's, with the state that the snapshot has led to.
    void add_snapshot(const Snapshot& snapshot, const State& state);
    void set_name(Seat seat, const std::string& name) { reel_.names[seat] = name; }

private:
    void hand_on();
    void begin_reel(const State& start);

    Reel reel_;
    Sink sink_;
};

}  // namespace sz
