#pragma once

// What the server's and the client's cores exchange with a transport. The cores themselves do no I/O.

#include <compare>

#include "common/base/bytes.hpp"
#include "common/base/result.hpp"

namespace sz {

inline constexpr std::uint16_t default_port = 7477;
/// Of IP, UDP and ENet, around each packet.
inline constexpr int packet_header_bytes = 38;

/// An IPv4 address, with the first number in the highest byte.
enum class Ip : std::uint32_t { any = 0, loopback = 0x7f000001 };

[[nodiscard]] constexpr bool is_loopback(Ip ip) {
    return static_cast<std::uint32_t>(ip) >> 24 == 127;
}
[[nodiscard]] std::string to_string(Ip ip);
/// Four numbers and three dots.
[[nodiscard]] Result<Ip> parse_ip(std::string_view text);

struct Endpoint {
    Ip ip = Ip::loopback;
    std::uint16_t port = default_port;

    auto operator<=>(const Endpoint&) const = default;
};
[[nodiscard]] std::string to_string(Endpoint endpoint);

/// One connection. A transport never uses the same id twice.
enum class PeerId : std::uint64_t {};

enum class Channel : std::uint8_t {
    control,  ///< Reliable and in order, of any size.
    stream,   ///< One datagram, which may be lost, late or doubled.
};

struct NetEvent {
    enum class Kind { connected, received, disconnected };
    Kind kind{};
    PeerId peer{};
    Endpoint endpoint;
    Channel channel{};
    Bytes bytes;
};

struct NetCommand {
    enum class Kind {
        dial,  ///< From a new socket. The caller picks the id.
        send,
        hang_up,  ///< After what was sent has been delivered.
        drop,     ///< At once, and silently.
    };
    Kind kind{};
    PeerId peer{};
    Endpoint endpoint;
    Channel channel{};
    Bytes bytes;
};

using Outbox = std::vector<NetCommand>;

}  // namespace sz
