#include "client/link/clock.hpp"

#include <algorithm>

namespace sz {

void Clock::Offset::add(TickSpan sample) {
    samples_.push_back(sample);
    // When the last few all disagree with the estimate, the route has changed or the server has stalled.
    constexpr int few = 5;
    const bool stepped = samples_.size() > few && std::all_of(samples_.end() - few, samples_.end(), [&](TickSpan each) {
                             return std::chrono::abs(each - wanted_) > Ticks{12};
                         });
    while (samples_.size() > (stepped ? few : window_)) {
        samples_.pop_front();
    }
    std::vector sorted(samples_.begin(), samples_.end());
    const auto chosen = sorted.begin() + static_cast<std::ptrdiff_t>(quantile_ * static_cast<double>(sorted.size()));
    std::ranges::nth_element(sorted, chosen);
    wanted_ = *chosen;
}

void Clock::Offset::steer(TickSpan elapsed, TickSpan extra) {
    if (samples_.empty()) {
        return;
    }
    const auto goal = wanted_ + extra;
    const auto error = goal - offset_.value_or(goal);
    if (!offset_ || error > Ticks{12}) {
        offset_ = goal;
        return;
    }
    // Time never runs backward: far ahead it stands still, and otherwise it runs a few percent fast or slow.
    const double share = error < -Ticks{30} ? 1 : std::clamp(std::abs(error.count()) * 0.025, 0.005, 0.25);
    *offset_ += std::clamp(error, -elapsed * share, elapsed * share);
}

void Clock::Offset::shift(TickSpan by) {
    if (offset_) {
        *offset_ += by;
    }
}

std::optional<TickTime> Clock::Offset::at(TickTime local) const {
    return offset_ ? std::optional{local + *offset_} : std::nullopt;
}

void Clock::advance(Instant now) {
    const auto elapsed = now_ == Instant{} ? TickSpan{} : TickSpan{now - now_} * pace_ / 100;
    frame_time_ = now == now_ ? frame_time_ : now - now_;
    now_ = now;
    local_ += elapsed;
    ahead_.steer(elapsed, headroom());
    behind_.steer(elapsed, -TickSpan{0.5});
}

void Clock::set_pace(int pace) {
    // By the time that we hear of a pause's end and an input answers it, the server is a round trip further on.
    if (pace_ == 0 && pace > 0) {
        ahead_.shift(TickSpan{round_trip_} * pace / 100);
    }
    if (std::exchange(pace_, pace) != pace) {
        ahead_.forget();
        behind_.forget();
        sent_ = {};
    }
}

std::uint8_t Clock::stamp() {
    sent_[++sequence_] = Sent{now_, std::max(last_sent_, local_ - Ticks{8})};
    last_sent_ = local_;
    return sequence_;
}

void Clock::hear(const Feedback& feedback, Tick snapshot) {
    // A stopped room moves only by an inspector's steps, and the clock goes with them.
    if (const auto before = std::exchange(newest_, std::max(newest_, snapshot)); pace_ == 0 && before != Tick{}) {
        local_ += newest_ - before;
    }
    // Until the link has shown itself clean, it is taken for lossy.
    if (feedback.inputs_lost || !lossy_until_) {
        lossy_until_ = now_ + (feedback.inputs_lost ? 10s : 3s);
    }
    auto& sent = sent_[feedback.echo];
    if (feedback.waited == Feedback::no_echo || !sent) {
        return;
    }
    ahead_.add(snapshot - Ticks{feedback.waited} - sent->since);
    const auto sample = std::max(now_ - sent->when - tick_duration * std::max(feedback.waited - 1, 0), Duration{});
    round_trip_ += round_trip_ == Duration{} ? sample : (sample - round_trip_) / 16;
    watch_for_queue(sample);
    sent.reset();
}

void Clock::watch_for_queue(Duration round_trip) {
    least_round_trip_ = std::min(least_round_trip_, round_trip);
    // The answer may have arrived at any time since the frame before.
    const bool slow = round_trip - frame_time_ - least_round_trip_ > 100ms;
    slow_trips_ = slow ? slow_trips_ + 1 : 0;
    if (slow_trips_ >= 3) {
        queueing_until_ = now_ + 3s;
    }
}

void Clock::note_arrival(Tick before) {
    behind_.add(before - local_);
}

/// The server reads packets once a turn, so an arrival can slip by a whole turn. Under loss the margin covers that too.
Ticks Clock::headroom() const {
    return std::max(margin() - Ticks{1}, packet_interval);
}

TickSpan Clock::slack() const {
    return ahead_.surplus() + margin() - headroom();
}

}  // namespace sz
