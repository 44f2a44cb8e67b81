// Every parser of one packet, in both directions, with ENet's commands, the info query and a pasted address.

#include <cassert>

#include "common/transport/sieve.hpp"
#include "tests/common/wire_samples.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/scramble.hpp"

namespace sz {
namespace {

void parse_everything(ByteView bytes) {
    if (const auto message = decode_server_message(bytes)) {
        assert(std::ranges::equal(encode(*message), bytes));
    }
    if (const auto message = decode_client_message(bytes, samples::sizes)) {
        assert(std::ranges::equal(encode(*message, samples::sizes), bytes));
    }
    std::ignore = decode_inputs(bytes, samples::now);
    std::ignore = count_commands(bytes, {0, 64});
    std::ignore = decode_connect(bytes);
    std::ignore = decode_challenge(bytes);
    std::ignore = decode_greeting(bytes);
    std::ignore = decode_query(bytes);
    std::ignore = decode_info(bytes);
    std::ignore = parse_address(std::string(bytes.begin(), bytes.end()));
}

Bytes invent_packet(Random& random) {
    Scrambler scrambler{random, samples::sizes, 3};
    const auto odd = [&](auto value) {
        scrambler.change(value);
        return value;
    };
    constexpr std::string_view link =
        "strikezone://example.org:7477/d%C3%A9n#AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
    return random.pick(std::array{encode(odd(ClientMessage{}), samples::sizes), encode(odd(ServerMessage{})),
                                  encode(samples::inputs()), encode(odd(samples::greeting)), encode_query({}),
                                  encode_info({}, odd(samples::info)), Bytes(link.begin(), link.end())});
}

}  // namespace

FuzzTarget messages_target() {
    return {"messages", parse_everything, invent_packet};
}

}  // namespace sz
