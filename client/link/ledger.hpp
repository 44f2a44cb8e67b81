#pragma once

#include <deque>
#include <functional>

#include "client/link/report.hpp"
#include "common/sim/events.hpp"

namespace sz {

/// Takes one line of JSON for each misprediction.
using Trace = std::function<void(std::string_view line)>;

/// Holds what a pilot was first shown against what the server judged. It keeps the agreement figures, writes the trace,
/// and tells which of the server's verdicts are news, so that nothing is shown twice.
class Ledger {
public:
    explicit Ledger(Trace trace) : trace_{std::move(trace)} {}

    /// One of the pilot's own events, as first predicted.
    void claim(Tick tick, const Event& event);
    /// One of the pilot's own events, as the server judged it. True if it has not been shown yet.
    [[nodiscard]] bool confirm(Tick tick, const Event& event);
    /// Every verdict up to this tick is in.
    void close(Tick tick);
    void drop_claims() { claims_.clear(); }

    /// `guess` is null if the client never predicted that tick.
    void compare_ship(Tick tick, Seat seat, const Ship* guess, const Ship& actual);
    void note_moved(Tick tick, EntityId id, Position guess, Position actual);

    /// Only the shares and the server's counts are filled in.
    [[nodiscard]] const Report& report() const { return report_; }
    [[nodiscard]] std::int64_t corrections() const { return corrections_; }

private:
    struct Claim {
        Tick tick{};
        Event event;
        bool shown_for_another = false;
    };

    void judge(Tick tick, const Event* claimed, const Event* actual);

    Trace trace_;
    std::deque<Claim> claims_;
    Report report_;
    std::int64_t corrections_ = 0;
};

/// The pilot whose own tick made an event, if any did.
[[nodiscard]] std::optional<Seat> author_of(const Event& event);

}  // namespace sz
