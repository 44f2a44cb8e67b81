#include "common/transport/sieve.hpp"

#include "tests/support/catch.hpp"

namespace sz {
namespace {

Bytes datagram_of(const Bytes& command, int times = 1) {
    Bytes datagram{0x80, 3, 0, 0};
    for (; times > 0; --times) {
        append(datagram, command);
    }
    return datagram;
}

Bytes piece_numbered(int sequence, std::uint8_t channel = 0) {
    return {0x86, channel, static_cast<std::uint8_t>(sequence >> 8), static_cast<std::uint8_t>(sequence), 0, 1, 'x'};
}

TEST_CASE("a control piece passes only within reach of the last one read, across the wrap too") {
    const int received = GENERATE(0, 100, 65530);
    const auto passes = [&](int ahead) {
        return count_commands(datagram_of(piece_numbered(received + ahead)),
                              {static_cast<std::uint16_t>(received), 64});
    };
    CHECK(passes(1) == 1);
    CHECK(passes(64) == 1);
    CHECK(passes(-5) == 1);
    CHECK_FALSE(passes(65));
    CHECK_FALSE(passes(28000));
}

TEST_CASE("only the commands that our own ends send are shown to ENet") {
    constexpr ControlWindow window{0, 64};
    const Bytes ping{0x85, 0xff, 0, 1};
    CHECK(count_commands(datagram_of(ping, 32), window) == 32);
    CHECK_FALSE(count_commands(datagram_of(ping, 33), window));
    CHECK(count_commands(datagram_of({0x49, 1, 0, 0, 0, 1, 0, 1, 'x'}), window) == 1);
    CHECK_FALSE(count_commands(datagram_of({0x49, 1, 0, 0, 0, 1, 0, 2, 'x'}), window));
    CHECK_FALSE(count_commands(datagram_of(piece_numbered(1, 1)), window));

    Bytes other(24);
    other.front() = GENERATE(ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT,
                             ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE);
    other.resize(other.front() == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE ? 8 : 24);
    CHECK_FALSE(count_commands(datagram_of(other), window));
}

TEST_CASE("a challenge is smaller than the connect that it answers, and is for no connection") {
    const auto bytes = encode(Challenge{7, 9});
    CHECK(bytes.size() < sizeof(ENetProtocolConnect));
    CHECK_FALSE(slot_addressed(bytes));
    CHECK(decode_challenge(bytes).value().cookie == 9);
    CHECK_FALSE(decode_challenge(ByteView{bytes}.first(bytes.size() - 1)));
}

}  // namespace
}  // namespace sz
