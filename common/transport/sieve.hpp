#pragma once

// ENet believes what a peer says. One 24-byte fragment makes it clear 128 KiB, and a few thousand messages out of order
// keep it sorting for seconds. So it is shown only the datagrams that our own ends could have sent.

#include <optional>

#include <enet/enet.h>

#include "common/base/bytes.hpp"

namespace sz {

/// The slot that a datagram is for. None if it is for no connection, as a query, a connect and a challenge are.
[[nodiscard]] std::optional<std::size_t> slot_addressed(ByteView datagram);

/// How far a connection's control channel has been read, and how many pieces beyond that may wait for a lost one.
struct ControlWindow {
    std::uint16_t received = 0;
    int reach = 0;
};

/// How many commands a datagram for a connection holds, or none if any is not of ours.
[[nodiscard]] std::optional<int> count_commands(ByteView datagram, ControlWindow window);

/// The fields are in network order.
[[nodiscard]] std::optional<ENetProtocolConnect> decode_connect(ByteView datagram);

/// A busy server's answer to a connect: ask again with this cookie, which proves that the address is not forged.
struct Challenge {
    std::uint32_t connect_id = 0;  ///< As ENet keeps it, in no particular byte order.
    std::uint32_t cookie = 0;      ///< In network order.
};
[[nodiscard]] Bytes encode(const Challenge& challenge);
[[nodiscard]] std::optional<Challenge> decode_challenge(ByteView datagram);

}  // namespace sz
