#include "common/transport/bad_link.hpp"

namespace sz {

BadLink::BadLink(std::unique_ptr<Transport> inner, LinkFaults initial, std::uint64_t seed)
    : faults{initial}, inner_{std::move(inner)}, random_{seed} {}

bool BadLink::loses(bool& losing) {
    // Gilbert's two-state model, with its chances set to give the wanted share and burst length.
    const float share = std::min(faults.loss_percent / 100, 0.999F);
    const float recovery = faults.burst > 1 ? 1 / faults.burst : 1 - share;
    losing = random_.uniform() < (losing ? 1 - recovery : recovery * share / (1 - share));
    return losing;
}

template <class Packet>
void BadLink::carry(Direction<Packet>& direction, Instant now, Packet packet, bool reliable) {
    if (faults.bytes_per_second > 0) {
        if (!reliable && direction.wire_free > now + 2s) {
            return;
        }
        const auto on_wire = Duration{1s} * (packet_header_bytes + std::ssize(packet.bytes)) / faults.bytes_per_second;
        now = direction.wire_free = std::max(direction.wire_free, now) + on_wire;
    }
    const auto arrival = [&] {
        const auto jitter = std::chrono::duration_cast<Duration>(Seconds{faults.jitter} * random_.uniform(-1, 1));
        return now + std::max(Duration{faults.lag} / 2 + jitter, Duration{});
    };
    if (reliable) {
        // Its tries are too far apart to fall in one burst.
        for (int tries = 0; tries < 20 && random_.uniform(0, 100) < faults.loss_percent; ++tries) {
            now += faults.lag + 4 * faults.jitter + 30ms;
        }
        auto& last = direction.last_reliable[packet.peer];
        last = std::max(last, arrival());
        direction.in_flight.emplace(last, std::move(packet));
    } else if (!loses(direction.losing) && !faults.blackout) {
        if (random_.uniform(0, 100) < faults.duplicate_percent) {
            direction.in_flight.emplace(arrival(), packet);
        }
        direction.in_flight.emplace(arrival(), std::move(packet));
    }
}

template <class Packet>
void BadLink::deliver(Direction<Packet>& direction, Instant now, std::vector<Packet>& due) const {
    auto& packets = direction.in_flight;
    while (!faults.blackout && !packets.empty() && packets.begin()->first <= now) {
        due.push_back(std::move(packets.extract(packets.begin()).mapped()));
    }
    std::erase_if(direction.last_reliable, [&](const auto& entry) { return entry.second <= now; });
}

void BadLink::poll(Instant now, std::vector<NetEvent>& events) {
    if (faults == LinkFaults{} && in_.in_flight.empty()) {
        inner_->poll(now, events);
        return;
    }
    std::vector<NetEvent> fresh;
    inner_->poll(now, fresh);
    for (auto& event : fresh) {
        const bool reliable = event.kind != NetEvent::Kind::received || event.channel == Channel::control;
        carry(in_, now, std::move(event), reliable);
    }
    deliver(in_, now, events);
}

void BadLink::submit(Instant now, Outbox& outbox) {
    if (faults != LinkFaults{} || !out_.in_flight.empty()) {
        for (auto& command : std::exchange(outbox, {})) {
            const bool reliable = command.kind != NetCommand::Kind::send || command.channel == Channel::control;
            // A dial into a blackout is never answered; the caller's own deadline makes it try again.
            if (command.kind != NetCommand::Kind::dial || !faults.blackout) {
                carry(out_, now, std::move(command), reliable);
            }
        }
        deliver(out_, now, outbox);
    }
    inner_->submit(now, outbox);
}

}  // namespace sz
