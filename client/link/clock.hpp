#pragma once

#include <deque>

#include "common/wire/stream.hpp"

namespace sz {

/// A time on a room's clock, in ticks with a fraction.
using TickTime = std::chrono::time_point<RoomClock, std::chrono::duration<double, Ticks::period>>;
using TickSpan = TickTime::duration;

/// A client's two views of the room's time. Both are the local clock plus an offset that is trimmed gently.
///
/// The server reports the tick at which an input packet arrived, and the client knows when it sent that packet. The
/// difference does not depend on the client's own steering, so there is no feedback loop to oscillate.
class Clock {
public:
    static constexpr Ticks clean_margin{2};
    static constexpr Ticks lossy_margin{6};

    /// Call before anything else that is given this `now`.
    void advance(Instant now);
    /// Forgets what it has measured, when the room's clock starts to run at another percentage of real time.
    void set_pace(int pace);

    /// Numbers an input packet that is about to be sent.
    [[nodiscard]] std::uint8_t stamp();
    void hear(const Feedback& feedback, Tick snapshot);
    /// A snapshot has come that is newer than `before`, the newest until now.
    void note_arrival(Tick before);

    /// Where the pilot is: so far ahead that an input reaches the server a margin before its tick is stepped.
    [[nodiscard]] std::optional<TickTime> ahead() const { return ahead_.at(local_); }
    /// Where teammates are drawn: so far behind that there is nearly always a later snapshot to move toward.
    [[nodiscard]] std::optional<TickTime> behind() const { return behind_.at(local_); }

    [[nodiscard]] Ticks margin() const { return now_ < lossy_until_.value_or(now_ + 1s) ? lossy_margin : clean_margin; }
    [[nodiscard]] Duration round_trip() const { return round_trip_; }
    /// Whether packets have lately waited in a queue on the way. The time that they wait for this client's next frame
    /// does not count.
    [[nodiscard]] bool link_queues() const { return now_ < queueing_until_; }
    /// How early the inputs of late have come, at their least.
    [[nodiscard]] TickSpan slack() const;

private:
    /// Follows a quantile of the latest samples.
    class Offset {
    public:
        Offset(double quantile, std::size_t window) : quantile_{quantile}, window_{window} {}
        void add(TickSpan sample);
        void forget() { samples_.clear(); }
        void shift(TickSpan by);
        void steer(TickSpan elapsed, TickSpan extra);
        [[nodiscard]] std::optional<TickTime> at(TickTime local) const;
        [[nodiscard]] TickSpan surplus() const { return offset_.value_or(wanted_) - wanted_; }

    private:
        double quantile_;
        std::size_t window_;
        std::deque<TickSpan> samples_;
        TickSpan wanted_{};
        std::optional<TickSpan> offset_;
    };

    [[nodiscard]] Ticks headroom() const;
    void watch_for_queue(Duration round_trip);

    struct Sent {
        Instant when;
        TickTime since;  ///< When the packet before it was sent, which is how old its oldest new input is.
    };

    Instant now_{};
    Duration frame_time_{};  ///< From the frame before to this one.
    TickTime local_{};
    TickTime last_sent_{};
    Tick newest_{};
    int pace_ = 100;
    std::uint8_t sequence_ = 0;
    std::array<std::optional<Sent>, 256> sent_{};
    Offset ahead_{0.9, 60};
    Offset behind_{0.02, 120};
    std::optional<Instant> lossy_until_;
    Duration round_trip_{};
    Duration least_round_trip_ = Duration::max();
    int slow_trips_ = 0;  ///< In a row.
    Instant queueing_until_{};
};

}  // namespace sz
