#include "server/room/gate.hpp"

#include "common/base/text.hpp"
#include "common/wire/greeting.hpp"

namespace sz {

void Gate::receive(const NetEvent& event, int max_per_address, Instant now) {
    constexpr int messages_in_a_join = 3;
    // Generous enough that everyone behind one address can come at once, and be told why if they may not stay.
    const Rate rate{Duration{2s} / (max_per_address + 8), 2 * max_per_address + 16};
    const auto caller = callers_.find(event.peer);
    if (event.kind == NetEvent::Kind::connected) {
        make_room(event.endpoint.ip, rate.burst);
        callers_[event.peer] = {event.endpoint, now};
    } else if (event.kind == NetEvent::Kind::disconnected) {
        callers_.erase(event.peer);
    } else if (caller == callers_.end() || event.channel != Channel::control ||
               caller->second.messages == messages_in_a_join) {
        counters_.count(Discard::unauthenticated);
    } else if (caller->second.messages++ == 0 && !greetings_[caller->second.endpoint.ip].take(rate, now)) {
        turn_away(event.peer, Discard::too_fast);
        callers_.erase(caller);
    } else {
        waiting_.push_back(event);
    }
}

/// The one to go has said least, for longest. So silent callers cannot keep out a neighbour who shares their address.
void Gate::make_room(Ip ip, int most) {
    int neighbours = 0;
    auto idlest = callers_.end();
    for (auto caller = callers_.begin(); caller != callers_.end(); ++caller) {
        if (caller->second.endpoint.ip == ip &&
            (++neighbours == 1 || caller->second.messages < idlest->second.messages)) {
            idlest = caller;
        }
    }
    if (neighbours >= most) {
        turn_away(idlest->first, Discard::too_fast);
        callers_.erase(idlest);
    }
}

std::vector<Applicant> Gate::tick(Instant now) {
    std::vector<Applicant> applicants;
    for (int steps = 0; steps < steps_in_a_tick && !waiting_.empty(); waiting_.pop_front()) {
        const auto& event = waiting_.front();
        if (const auto caller = callers_.find(event.peer); caller != callers_.end()) {
            ++steps;
            if (!advance(caller->second, event, applicants)) {
                callers_.erase(caller);
            }
        }
    }
    if (now >= next_sweep_) {
        next_sweep_ = now + 500ms;
        for (auto next = callers_.begin(); next != callers_.end();) {
            if (const auto caller = next++; now - caller->second.since > deadline) {
                turn_away(caller->first, Discard::out_of_time);
                callers_.erase(caller);
            }
        }
        std::erase_if(greetings_, [&](const auto& entry) { return entry.second.full(now); });
    }
    return applicants;
}

bool Gate::advance(Caller& caller, const NetEvent& event, std::vector<Applicant>& applicants) {
    if (!caller.handshake) {
        return greet(caller, event);
    }
    if (!caller.line) {
        if (!caller.handshake->read(event.bytes)) {
            return turn_away(event.peer, Discard::unauthenticated);
        }
        caller.line = std::make_shared<Line>(outbox_, event.peer, caller.endpoint, caller.handshake->cipher());
        return true;
    }
    const auto plain = caller.line->open(event);
    if (!plain) {
        return turn_away(event.peer, Discard::unauthenticated);
    }
    auto message = decode_client_message(*plain, {});
    if (!message || !std::holds_alternative<Join>(*message)) {
        return turn_away(event.peer, Discard::malformed);
    }
    applicants.push_back({event.peer, caller.line, caller.handshake->remote_key(), caller.handshake->hash(),
                          std::get<Join>(std::move(*message))});
    return false;
}

bool Gate::greet(Caller& caller, const NetEvent& event) {
    const auto theirs = decode_greeting(event.bytes);
    if (!theirs) {
        return turn_away(event.peer, Discard::malformed);
    }
    Greeting ours{.release = std::string{release()}};
    if (theirs->protocol == protocol_version) {
        auto& handshake = caller.handshake.emplace(Handshake::Role::responder, handshake_prologue(), keys_);
        auto reply = handshake.read(theirs->handshake) ? handshake.write() : std::nullopt;
        if (!reply) {
            return turn_away(event.peer, Discard::malformed);
        }
        ours.handshake = std::move(*reply);
    }
    outbox_.push_back({NetCommand::Kind::send, event.peer, {}, Channel::control, encode(ours)});
    if (!caller.handshake) {
        ++counters_.wrong_versions;
        outbox_.push_back({NetCommand::Kind::hang_up, event.peer});
    }
    return caller.handshake.has_value();
}

bool Gate::turn_away(PeerId peer, Discard reason) {
    counters_.count(reason);
    outbox_.push_back({NetCommand::Kind::drop, peer});
    return false;
}

}  // namespace sz
