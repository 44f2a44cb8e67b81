#include "client/link/session.hpp"

#include "client/link/refusals.hpp"
#include "common/base/text.hpp"

namespace sz {
namespace {

/// While resuming. ENet asks twice in this time, so a server that has returned is asked within half a second.
constexpr auto redial_interval = 1000ms;

/// Refusals that a server gives while it restarts, or before the rest of the crew is back.
bool may_pass(Refusal reason) {
    return reason == Refusal::shutting_down || reason == Refusal::draining || reason == Refusal::too_fast ||
           reason == Refusal::no_such_room;
}

}  // namespace

Session::Session(Invitation invitation, Instant now)
    : invitation_{std::move(invitation)}, trying_since_{now}, last_heard_{now}, last_update_{now} {
    dial(now);
}

std::optional<Session::Arrival> Session::receive(const NetEvent& event, Instant now) {
    if (event.peer != peer_ || step_ == Step::idle) {
        return std::nullopt;
    }
    if (event.kind == NetEvent::Kind::disconnected) {
        interrupt(now);
    } else if (event.kind == NetEvent::Kind::connected && step_ == Step::dialling) {
        last_heard_ = now;
        greet();
    } else if (event.kind == NetEvent::Kind::received) {
        counts_.bytes_down += packet_header_bytes + std::ssize(event.bytes);
        if (step_ == Step::greeted && event.channel == Channel::control) {
            last_heard_ = now;
            finish_handshake(event.bytes);
        } else if (step_ == Step::joining || step_ == Step::joined) {
            return open(event, now);
        }
    }
    return std::nullopt;
}

void Session::update(Instant now) {
    // After this process was suspended, what waited in its socket is stale, and the time is no fault of the server's.
    if (const auto gap = now - std::exchange(last_update_, now); gap > silence_limit && status_ != Status::ended) {
        trying_since_ += gap;
        last_heard_ = now;
        interrupt(now);
    }
    if (status_ == Status::ended) {
        return;
    }
    // Each step of joining may need several tries on a lossy link, and the last may bring content.
    const bool shaking_hands = step_ == Step::greeted || step_ == Step::joining;
    const Duration patience = !shaking_hands ? silence_limit : status_ == Status::resuming ? 5s : 20s;
    if ((shaking_hands || step_ == Step::joined) && now - last_heard_ > patience) {
        interrupt(now);
    }

    const auto tried_for = now - trying_since_;
    if (status_ == Status::connecting && !cipher_ && now - last_heard_ > answer_deadline) {
        end({Ending::Cause::no_answer,
             fmt::format("no answer from {}: check the address, that the server runs, and that its UDP port is open",
                         to_string(invitation_.server))});
    } else if (status_ != Status::playing && tried_for > resume_deadline) {
        end({Ending::Cause::lost,
             last_refusal_.value_or(fmt::format("lost the connection to {}", to_string(invitation_.server)))});
    } else if ((step_ == Step::idle || (step_ == Step::dialling && cipher_)) && now >= next_dial_) {
        dial(now);
    }
}

void Session::send(const ClientMessage& message) {
    if (step_ == Step::joined) {
        const auto bytes = encode(message, invitation_.content.content->sizes());
        transmit(Channel::control, cipher_->seal(to_raw(Channel::control), bytes));
    }
}

void Session::send_stream(ByteView packet) {
    if (step_ == Step::joined) {
        transmit(Channel::stream, cipher_->seal(to_raw(Channel::stream), packet));
    }
}

void Session::quit() {
    send(Quit{});
    end({Ending::Cause::quit, "you left the game"});
}

void Session::abandon(std::string_view cause) {
    send(Quit{});
    end({Ending::Cause::garbled, fmt::format("cannot play on {}: {}", to_string(invitation_.server), cause)});
}

float Session::loss() const {
    return cipher_ ? cipher_->loss(to_raw(Channel::stream)) : 0;
}

void Session::dial(Instant now) {
    if (step_ != Step::idle) {
        outbox_.push_back({NetCommand::Kind::drop, peer_});
    }
    peer_ = from_raw<PeerId>(to_raw(peer_) + 1);
    step_ = Step::dialling;
    next_dial_ = now + redial_interval;
    outbox_.push_back({NetCommand::Kind::dial, peer_, invitation_.server});
}

void Session::greet() {
    handshake_.emplace(Handshake::Role::initiator, handshake_prologue(), invitation_.identity);
    transmit(Channel::control, encode(Greeting{protocol_version, std::string{release()}, *handshake_->write()}));
    step_ = Step::greeted;
}

void Session::finish_handshake(ByteView bytes) {
    const auto greeting = decode_greeting(bytes);
    if (greeting && greeting->protocol != protocol_version) {
        end({Ending::Cause::wrong_version, explain_mismatch(*greeting)});
        return;
    }
    const auto last = greeting && handshake_->read(greeting->handshake) ? handshake_->write() : std::nullopt;
    if (!last) {
        abandon("its handshake failed");
        return;
    }
    const auto& key = handshake_->remote_key();
    if (invitation_.server_key.value_or(key) != key) {
        end({.cause = Ending::Cause::key_changed,
             .message = fmt::format("the server's key has changed, so this may be an impostor: expected {} but got {}",
                                    key_text(*invitation_.server_key), key_text(key)),
             .offered_key = key});
        return;
    }
    invitation_.server_key = key;
    cipher_ = handshake_->cipher();
    transmit(Channel::control, *last);

    const auto proof = [&](const std::string& password) {
        return password.empty() ? std::nullopt : std::optional{prove_password(password, key, handshake_->hash())};
    };
    const Join join{clean_text(invitation_.name, max_pilot_name_bytes),
                    clean_text(invitation_.room, max_room_bytes),
                    invitation_.spectate,
                    invitation_.content.hash,
                    proof(invitation_.server_password),
                    proof(invitation_.room_password),
                    invitation_.wish,
                    invitation_.autopilot};
    transmit(Channel::control, cipher_->seal(to_raw(Channel::control), encode(join, {})));
    step_ = Step::joining;
}

std::optional<Session::Arrival> Session::open(const NetEvent& event, Instant now) {
    auto plain = cipher_->open(to_raw(event.channel), event.bytes);
    if (!plain) {
        return std::nullopt;
    }
    last_heard_ = now;
    if (event.channel == Channel::stream) {
        return step_ == Step::joined ? std::optional<Arrival>{StreamPacket{std::move(*plain)}} : std::nullopt;
    }
    auto message = decode_server_message(*plain);
    if (message && std::holds_alternative<Farewell>(*message)) {
        dismiss(std::get<Farewell>(*message), now);
        return std::nullopt;
    }
    const auto* welcome = message ? std::get_if<Welcome>(&*message) : nullptr;
    if (!message || (welcome != nullptr) != (step_ == Step::joining)) {
        abandon("it sent a malformed message");
        return std::nullopt;
    }
    if (welcome != nullptr && !accept(*welcome)) {
        return std::nullopt;
    }
    return std::move(*message);
}

bool Session::accept(const Welcome& welcome) {
    step_ = Step::joined;
    if (!welcome.content.empty()) {
        auto content = unpack_content(welcome.content);
        if (!content) {
            abandon(content.error());
            return false;
        }
        invitation_.content = std::move(*content);
    }
    ++(status_ == Status::resuming ? counts_.resumes : counts_.joins);
    status_ = Status::playing;
    last_refusal_.reset();
    invitation_.room = clean_text(welcome.room, max_room_bytes);
    return true;
}

void Session::dismiss(const Farewell& farewell, Instant now) {
    if (status_ != Status::connecting && may_pass(farewell.reason)) {
        last_refusal_ = explain(farewell);
        outbox_.push_back({NetCommand::Kind::hang_up, peer_});
        step_ = Step::idle;
        interrupt(now);
        next_dial_ = now + redial_interval / 2;  // A server that is stopping has closed its port by then.
    } else {
        end({Ending::Cause::refused, explain(farewell), farewell.reason});
    }
}

void Session::interrupt(Instant now) {
    if (std::exchange(step_, Step::idle) != Step::idle) {
        outbox_.push_back({NetCommand::Kind::drop, peer_});
    }
    if (status_ == Status::playing) {
        status_ = Status::resuming;
        trying_since_ = now;
    }
}

void Session::end(Ending ending) {
    if (status_ == Status::ended) {
        return;
    }
    const bool connected = step_ != Step::idle && step_ != Step::dialling;
    outbox_.push_back({connected ? NetCommand::Kind::hang_up : NetCommand::Kind::drop, peer_});
    step_ = connected ? Step::closing : Step::idle;
    status_ = Status::ended;
    ending_ = std::move(ending);
}

Report report_of(const Session& session) {
    const auto& counts = session.counts();
    const bool lost = counts.joins > 0 && session.ending() && session.ending()->cause != Ending::Cause::quit;
    return {.joined = counts.joins, .resumed = counts.resumes, .lost = lost ? 1 : 0};
}

void Session::transmit(Channel channel, Bytes bytes) {
    counts_.bytes_up += packet_header_bytes + std::ssize(bytes);
    outbox_.push_back({NetCommand::Kind::send, peer_, {}, channel, std::move(bytes)});
}

}  // namespace sz
