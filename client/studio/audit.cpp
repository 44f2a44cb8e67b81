#include "client/studio/audit.hpp"

namespace sz::studio {

void SnapshotAudit::add(const Delta& delta) {
    const State state{.tick = delta.sample.tick, .run = delta.sample.run, .crew = delta.sample.crew};
    const auto before = std::exchange(last_, state.tick);
    if (state.tick <= before || state.tick - before > longest_baseline) {
        encoder_ = SnapshotEncoder{sizes_};
        decoder_ = SnapshotDecoder{sizes_};
    } else {
        for (auto tick = before + Ticks{1}; tick <= state.tick; tick += Ticks{1}) {
            std::vector<Event> events;
            for (const auto& [when, event] : delta.events) {
                if (when == tick) {
                    events.push_back(event);
                }
            }
            encoder_.record(tick, events);
        }
    }
    encoder_.capture(state, {});
    if (delta.baseline >= state.tick || !encoder_.has_baseline(delta.baseline)) {
        std::ignore = decoder_.decode(encoder_.whole(state));
        return;
    }
    const auto& bytes = encoder_.delta(delta.baseline);
    if (BitMeter meter; decoder_.decode(bytes, &meter)) {
        recent_.push_back({bytes.size(), meter.charges()});
    }
    if (recent_.size() > window) {
        recent_.pop_front();
    }
}

SnapshotAudit::Shares SnapshotAudit::shares() const {
    Shares shares;
    for (const auto& each : recent_) {
        for (const auto& charge : each.charges) {
            shares[std::string{charge.kind}][charge.field] +=
                static_cast<float>(charge.bits) / static_cast<float>(recent_.size());
        }
    }
    return shares;
}

std::vector<float> SnapshotAudit::sizes() const {
    std::vector<float> sizes(recent_.size());
    std::ranges::transform(recent_, sizes.begin(), [](const Audited& each) { return static_cast<float>(each.bytes); });
    return sizes;
}

}  // namespace sz::studio
