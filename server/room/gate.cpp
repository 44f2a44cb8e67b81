#include "server/room/gate.hpp"

#include "common/base/text.hpp"
#include "common/wire/greeting.hpp"

namespace sz {

void Gate::receive(const NetEvent& event, int max_per_address, Instant now) {
    constexpr int messages_in_a_join = 3;
    if (event.kind == NetEvent::Kind::connected) {
        // Generous enough that everyone behind one address can come at once, and be told why if they may not stay.
        auto& source = sources_[event.endpoint.ip];
        const Rate rate{Duration{2s} / (max_per_address + 8), 2 * max_per_address + 16};
        if (source.callers >= rate.burst || !source.calls.take(rate, now)) {
            turn_away(event.peer, Discard::too_fast);
        } else {
            ++source.callers;
            callers_[event.peer] = {event.endpoint, now};
        }
        return;
    }
    const auto caller = callers_.find(event.peer);
    if (event.kind == NetEvent::Kind::disconnected) {
        forget(event.peer);
    } else if (caller == callers_.end() || event.channel != Channel::control ||
               caller->second.messages == messages_in_a_join) {
        counters_.count(Discard::unauthenticated);
    } else {
        ++caller->second.messages;
        waiting_.push_back(event);
    }
}

std::vector<Applicant> Gate::tick(Instant now) {
    std::vector<Applicant> applicants;
    for (int steps = 0; steps < steps_in_a_tick && !waiting_.empty(); ++steps, waiting_.pop_front()) {
        const auto& event = waiting_.front();
        if (const auto caller = callers_.find(event.peer);
            caller != callers_.end() && !advance(caller->second, event, applicants)) {
            forget(event.peer);
        }
    }
    if (now >= next_sweep_) {
        next_sweep_ = now + 500ms;
        for (auto next = callers_.begin(); next != callers_.end();) {
            if (const auto& [peer, caller] = *next++; now - caller.since > deadline) {
                turn_away(peer, Discard::out_of_time);
                forget(peer);
            }
        }
        std::erase_if(sources_,
                      [&](const auto& entry) { return entry.second.callers == 0 && entry.second.calls.full(now); });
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

void Gate::forget(PeerId peer) {
    if (const auto caller = callers_.find(peer); caller != callers_.end()) {
        --sources_[caller->second.endpoint.ip].callers;
        callers_.erase(caller);
    }
}

}  // namespace sz
