#pragma once

#include "server/room/room.hpp"

namespace sz {

/// Someone who has named no room.
struct QuickJoiner {
    Bytes32 key{};
    Ip ip{};
    bool spectate = false;
    const PackedContent& content;  ///< What a new room would have.
    std::optional<Setup> stage;    ///< The operator's, or the one that was asked for.
};

/// How well a room suits a quick join; the greatest is the best. None if the joiner should not be sent there.
[[nodiscard]] std::optional<std::pair<bool, int>> quick_join_rank(const Room& room, const QuickJoiner& joiner);

}  // namespace sz
