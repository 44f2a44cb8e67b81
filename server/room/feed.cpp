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
        if (first || packet.snapshots_lost) {
            doubted_until_ = now + (first ? 2s : 8s);
        }
    }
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

/// A snapshot repeats every event since its baseline, so its size grows with the round trip, and with any queue. While
/// a link loses nothing, the last snapshot but one is taken to have arrived: a single loss still heals at once, and the
/// client reports anything worse. A slow link cannot afford even that one repeat.
std::optional<Tick> Feed::baseline_for(Tick tick, Instant now) const {
    const bool trusted = acknowledged_ && now >= doubted_until_ && tick - echo_arrived_ <= 4 * packet_interval;
    const auto sure = bulk_ ? bulk_ : acknowledged_;
    return trusted ? std::max(*sure, sent_[thinning_ > 0 ? 0 : 1]) : sure;
}

/// Sending on into a queue would only lengthen it. The later
/// the acknowledgements, the rarer the snapshots; they never stop, in case the cause is loss.
bool Feed::backed_up(Instant now) const {
    const auto overdue = sent_[0] - oldest_needed().value_or(sent_[0]) - least_delay_.value_or(Ticks{20});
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
    const auto note_sent = [&] {
        sent_ = {state.tick, sent_[0]};
        last_sent_at_ = now;
    };
    const auto send_in_bulk = [&](Bytes snapshot) {
        line.send(BulkSnapshot{std::move(snapshot)});
        bulk_ = state.tick;
        note_sent();
    };
    const auto baseline = baseline_for(state.tick, now);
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
        note_sent();
    } else if (!bulk_ && baseline == acknowledged_) {
        send_in_bulk(snapshot);
    } else {
        doubted_until_ = std::max(doubted_until_, now + 1s);  // What goes reliably must build on what is sure.
    }
}

}  // namespace sz
