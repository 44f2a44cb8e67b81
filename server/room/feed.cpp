#include "server/room/feed.hpp"

namespace sz {

void Feed::hear(const InputPacket& packet, Tick stepped, Instant now) {
    const bool newest =
        !echo_ || static_cast<std::int8_t>(packet.sequence - *echo_) > 0 || stepped - echo_arrived_ > 1s;
    if (!newest) {
        return;
    }
    echo_ = packet.sequence;
    echo_arrived_ = stepped;
    if (!packet.acknowledged) {
        acknowledged_.reset();
    } else if (*packet.acknowledged <= stepped) {
        const bool first = !least_delay_;
        if (packet.acknowledged > acknowledged_) {
            acknowledged_ = packet.acknowledged;
            bulk_ = acknowledged_ >= bulk_ ? std::nullopt : bulk_;
            delay_ = stepped - *acknowledged_;
            watch_queue(now);
        }
        if (first || packet.snapshots_lost || stepped - *acknowledged_ > *least_delay_ + 3 * packet_interval) {
            doubted_until_ = now + (first ? 2s : 8s);
        }
    }
}

/// A snapshot repeats every event since its baseline, so its size grows with the round trip. While a link loses
/// nothing, the last snapshot but one is taken to have arrived: any single loss still heals at once, and two in a row
/// show as a late acknowledgement a round trip later.
std::optional<Tick> Feed::baseline_for(Tick tick, Instant now) const {
    if (bulk_) {
        return bulk_;
    }
    const bool trusted =
        acknowledged_ && now >= doubted_until_ && thinning_ == 0 && tick - echo_arrived_ <= 4 * packet_interval;
    return trusted ? std::max(*acknowledged_, tick - 2 * packet_interval) : acknowledged_;
}

/// A delay that stays well above its least means that snapshots are queueing somewhere.
void Feed::watch_queue(Instant now) {
    if (!least_delay_) {
        calm_since_ = strained_since_ = now;
    }
    least_delay_ = std::min(least_delay_.value_or(delay_), delay_);
    const auto excess = delay_ - *least_delay_;
    strained_since_ = excess < Ticks{14} ? now : strained_since_;
    calm_since_ = excess >= Ticks{14} ? now : calm_since_;

    if (now - strained_since_ > 300ms && thinning_ < Feedback::most_thinning) {
        ++thinning_;
        strained_since_ = now;
    } else if (now - strained_since_ > 10s) {
        least_delay_ = delay_;  // Sending less has not helped, so the route itself has become longer.
    } else if (now - calm_since_ > 5s && thinning_ > 0) {
        --thinning_;
        calm_since_ = now;
    }
}

/// Each snapshot that goes unacknowledged makes the next larger, so sending on into a queue would feed it. The later
/// the acknowledgements, the rarer the snapshots; they never stop, in case the cause is loss.
bool Feed::backed_up(Instant now) const {
    const auto overdue = last_sent_ - oldest_needed().value_or(last_sent_) - least_delay_.value_or(Ticks{20});
    return overdue > (thinning_ > 0 ? Ticks{4} + packet_interval * (1 << thinning_) : Ticks{18}) &&
           now - last_sent_at_ < std::min<Ticks>(overdue * 2, 1s);
}

void Feed::send(Line& line, SnapshotEncoder& encoder, const State& state, Instant now) {
    beat_ = (beat_ + 1) % (1 << thinning_);
    if (beat_ != 0) {
        return;
    }
    if (backed_up(now)) {
        calm_since_ = now;
        return;
    }
    last_sent_ = state.tick;
    last_sent_at_ = now;
    const auto send_in_bulk = [&](Bytes snapshot) {
        line.send(BulkSnapshot{std::move(snapshot)});
        bulk_ = state.tick;
        doubted_until_ = std::max(doubted_until_, now + 2s);
    };
    auto baseline = baseline_for(state.tick, now);
    if (baseline > acknowledged_ && !bulk_ && !encoder.has_baseline(*baseline)) {
        baseline = acknowledged_;  // A pause has shifted the ticks at which snapshots are taken.
    }
    if (!baseline || !encoder.has_baseline(*baseline)) {
        if (!bulk_ && whole_states_.take({1s, 2}, now)) {
            send_in_bulk(encoder.whole(state));
        }
        return;
    }
    const auto& snapshot = encoder.delta(*baseline);
    if (snapshot.size() <= max_stream_bytes) {
        const auto waited =
            echo_ ? std::min<std::int64_t>((state.tick - echo_arrived_).count(), Feedback::no_echo) : Feedback::no_echo;
        line.transmit(
            Channel::stream,
            encode(Feedback{echo_.value_or(0), static_cast<int>(waited), line.loss() > 0, thinning_}, snapshot));
    } else if (!bulk_) {
        send_in_bulk(snapshot);
    }
}

}  // namespace sz
