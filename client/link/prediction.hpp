#pragma once

#include "common/sim/timeline.hpp"

namespace sz {

/// The world a little ahead of the last snapshot: the server's own rules, run for one pilot alone.
class Prediction {
public:
    /// It stands still rather than guess farther past a snapshot than this.
    static constexpr Ticks reach{100};

    /// Starts again from the server's state, and replays the inputs that the server has not yet judged.
    void rebase(const Timeline& confirmed, std::optional<Seat> seat);

    /// Predicts the next tick for the first time.
    void step(Seat seat, const PilotInput& input);

    /// Moves on to a tick with the inputs already given, and where there are none, as the server will.
    void skip_to(Tick tick, Seat seat);

    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] Tick tick() const { return timeline_.state.tick; }

    /// The ship as it was first predicted for a tick.
    [[nodiscard]] const Ship* first_guess(Tick tick) const;

    /// Up to `count` of the latest inputs, oldest first, ending with that of `tick()`.
    [[nodiscard]] std::vector<PilotInput> latest_inputs(int count) const;

private:
    struct Entry {
        Tick tick{};
        PilotInput input;
        std::optional<Ship> ship;
    };

    [[nodiscard]] const Entry* entry_at(Tick tick) const;
    void run(Seat seat, const PilotInput& input);

    Timeline timeline_;
    std::vector<Entry> entries_ = std::vector<Entry>(256);
};

}  // namespace sz
