// The bytes as each message of a join: to a server before and after each step, and to a client as the reply.

#include <cassert>

#include "common/wire/greeting.hpp"
#include "server/room/gate.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/scramble.hpp"

namespace sz {
namespace {

void call_with(ByteView bytes, int honest_steps) {
    static const auto keys = KeyPair::from_secret({1});
    Outbox outbox;
    Counters counters;
    Gate gate{keys, outbox, counters};
    const auto send = [&](ByteView message) {
        gate.receive({NetEvent::Kind::received, {}, {}, Channel::control, {message.begin(), message.end()}}, 8, {});
        return gate.tick({});
    };
    gate.receive({NetEvent::Kind::connected}, 8, {});

    Handshake client{Handshake::Role::initiator, handshake_prologue(), keys, keys};
    const auto greeting = encode(Greeting{.handshake = client.write().value()});
    if (honest_steps == 0) {
        std::ignore = client.read(bytes);
    } else {
        send(greeting);
    }
    if (honest_steps < 2) {
        const auto applicants = send(bytes);
        assert(applicants.empty());
        return;
    }
    std::ignore = client.read(decode_greeting(outbox.front().bytes).value().handshake);
    send(client.write().value());
    const auto applicants = send(client.cipher().seal(to_raw(Channel::control), bytes));
    const auto message = decode_client_message(bytes, {});
    assert(applicants.size() == (message && std::holds_alternative<Join>(*message) ? 1U : 0U));
}

void shake_hands(ByteView bytes) {
    for (const int honest_steps : {0, 1, 2}) {
        call_with(bytes, honest_steps);
    }
}

Bytes invent_step(Random& random) {
    Join join;
    Scrambler{random, {}, 3}.change(join);
    return random.pick(std::array{encode(Greeting{.handshake = Bytes(32, 9)}), Bytes(64), Bytes(96), encode(join, {})});
}

}  // namespace

FuzzTarget handshake_target() {
    return {"handshake", shake_hands, invent_step};
}

}  // namespace sz
