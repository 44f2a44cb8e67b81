#pragma once

#include <optional>

#include "common/wire/net.hpp"

namespace sz {

inline constexpr int max_room_bytes = 32;

/// Where to play: `host`, `host:port` or `strikezone://host:port/room#KEY`.
struct Address {
    std::string host;
    std::uint16_t port = default_port;
    std::string room;
    std::optional<Bytes32> key;  ///< The server must prove that it has this key.

    bool operator==(const Address&) const = default;
};

/// Forgives the blanks, quotes, brackets and capitals that typing and pasting add.
[[nodiscard]] Result<Address> parse_address(std::string_view text);

[[nodiscard]] std::string to_link(const Address& address);

/// "host:port".
[[nodiscard]] std::string host_and_port(const Address& address);

}  // namespace sz
