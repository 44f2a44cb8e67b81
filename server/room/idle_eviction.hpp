#pragma once

// Who makes way for a newcomer on a full server.

#include "server/room/server.hpp"

namespace sz {

/// The longest idle player at the most crowded address that has one. That address must have more players than the
/// newcomer's. None if nobody is idle.
[[nodiscard]] std::optional<PlayerId> idler_to_drop(const Server::Rooms& rooms, Ip newcomer, Instant now);

}  // namespace sz
