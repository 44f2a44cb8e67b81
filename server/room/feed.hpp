#pragma once

#include "common/base/token_bucket.hpp"
#include "common/wire/snapshot.hpp"
#include "common/wire/stream.hpp"
#include "server/room/line.hpp"

namespace sz {

/// Keeps one connection supplied with snapshots, at a rate that its link can carry.
class Feed {
public:
    void hear(const InputPacket& packet, Tick stepped, Instant now);
    /// Call 30 times a second, after the encoder has captured the state.
    void send(Line& line, SnapshotEncoder& encoder, const State& state, Instant now);

    /// The oldest tick that it may yet want as a baseline.
    [[nodiscard]] std::optional<Tick> oldest_needed() const { return acknowledged_ ? acknowledged_ : bulk_; }
    /// From a snapshot's tick to its acknowledgement, which is a round trip and up to two packets' waiting.
    [[nodiscard]] Ticks acknowledgement_delay() const { return delay_; }

private:
    void watch_queue(Instant now);
    [[nodiscard]] bool backed_up(Instant now) const;
    [[nodiscard]] std::optional<Tick> baseline_for(Tick tick, Instant now) const;

    std::optional<Tick> acknowledged_;
    /// A snapshot that went reliably and is not yet acknowledged. It is sure to arrive, so it serves as a baseline.
    /// There is never a second, so nothing queues up behind a slow link.
    std::optional<Tick> bulk_;
    TokenBucket whole_states_;
    Instant doubted_until_ = Instant::max();  ///< Until then, only an acknowledged snapshot is taken to have arrived.

    std::optional<std::uint8_t> echo_;
    Tick echo_arrived_{};
    Ticks delay_{};
    std::optional<Ticks> least_delay_;
    Instant calm_since_{};
    Instant strained_since_{};
    std::array<Tick, 2> sent_{};  ///< The last snapshot, and the one before.
    Instant last_sent_at_{};
    int thinning_ = 0;
    int beat_ = 0;
};

}  // namespace sz
