#include "common/transport/sieve.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "common/wire/net.hpp"

namespace sz {
namespace {

constexpr std::string_view challenge_magic = "\xff\xff\xff\xffSZC";

/// Whatever the bytes lack is zero.
template <class T>
T front_of(ByteView bytes) {
    T value{};
    std::copy_n(bytes.begin(), std::min(sizeof value, bytes.size()), reinterpret_cast<std::uint8_t*>(&value));
    return value;
}

int head_of(ByteView datagram) {
    return ENET_NET_TO_HOST_16(front_of<std::uint16_t>(datagram));
}

ByteView commands_in(ByteView datagram) {
    const bool timed = (head_of(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    return datagram.subspan(std::min(datagram.size(), timed ? sizeof(ENetProtocolHeader) : sizeof(std::uint16_t)));
}

/// The size of a command with its packet, or none if it is not of ours.
std::optional<std::size_t> size_if_ours(const ENetProtocol& command, ControlWindow window) {
    const Channel channel{command.header.channelID};
    switch (command.header.command & ENET_PROTOCOL_COMMAND_MASK) {
        case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
            return sizeof command.acknowledge;
        case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
            return sizeof command.verifyConnect;
        case ENET_PROTOCOL_COMMAND_DISCONNECT:
            return sizeof command.disconnect;
        case ENET_PROTOCOL_COMMAND_PING:
            return sizeof command.ping;
        case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
            return sizeof command.bandwidthLimit;
        case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE:
            return sizeof command.throttleConfigure;
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE: {
            // One that is behind is a repeat, which ENet acknowledges and does not keep.
            const auto sequence = ENET_NET_TO_HOST_16(command.header.reliableSequenceNumber);
            if (channel != Channel::control || static_cast<std::int16_t>(sequence - window.received) > window.reach) {
                return std::nullopt;
            }
            return sizeof command.sendReliable + ENET_NET_TO_HOST_16(command.sendReliable.dataLength);
        }
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
            if (channel != Channel::stream) {
                return std::nullopt;
            }
            return sizeof command.sendUnsequenced + ENET_NET_TO_HOST_16(command.sendUnsequenced.dataLength);
        default:
            return std::nullopt;
    }
}

}  // namespace

std::optional<std::size_t> slot_addressed(ByteView datagram) {
    const auto slot = head_of(datagram) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    return slot != ENET_PROTOCOL_MAXIMUM_PEER_ID ? std::optional<std::size_t>{slot} : std::nullopt;
}

std::optional<int> count_commands(ByteView datagram, ControlWindow window) {
    int count = 0;
    for (auto rest = commands_in(datagram); !rest.empty(); ++count) {
        const auto size = size_if_ours(front_of<ENetProtocol>(rest), window);
        if (!size || *size > rest.size() || count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS) {
            return std::nullopt;
        }
        rest = rest.subspan(*size);
    }
    return count;
}

std::optional<ENetProtocolConnect> decode_connect(ByteView datagram) {
    const auto commands = commands_in(datagram);
    const auto connect = front_of<ENetProtocolConnect>(commands);
    const bool alone = commands.size() == sizeof connect &&
                       (connect.header.command & ENET_PROTOCOL_COMMAND_MASK) == ENET_PROTOCOL_COMMAND_CONNECT;
    return alone ? std::optional{connect} : std::nullopt;
}

Bytes encode(const Challenge& challenge) {
    Bytes bytes(challenge_magic.begin(), challenge_magic.end());
    append(bytes, std::bit_cast<std::array<std::uint8_t, sizeof challenge>>(challenge));
    return bytes;
}

std::optional<Challenge> decode_challenge(ByteView datagram) {
    if (datagram.size() != challenge_magic.size() + sizeof(Challenge) ||
        !std::ranges::equal(datagram.first(challenge_magic.size()), bytes_of(challenge_magic))) {
        return std::nullopt;
    }
    return front_of<Challenge>(datagram.subspan(challenge_magic.size()));
}

}  // namespace sz
