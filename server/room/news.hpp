#pragma once

// What the server's core tells the program around it, for the log, the metrics and the score table.

#include <memory>

#include "server/room/run_result.hpp"

namespace sz {

/// Why a packet was ignored.
enum class Discard { unauthenticated, malformed, too_fast, out_of_time, unexpected };
constexpr auto names_of(Discard /*discard*/) {
    return words("unauthenticated", "malformed", "too_fast", "out_of_time", "unexpected");
}

struct Counters {
    std::array<std::uint64_t, names_of(Discard{}).size()> discards{};
    std::array<std::uint64_t, names_of(Refusal{}).size()> refusals{};
    std::uint64_t wrong_versions = 0;

    void count(Discard reason) { ++discards[to_raw(reason)]; }
};

/// A number for one stay on this server, which operators use to name a player.
enum class PlayerId : std::uint64_t {};

struct PlayerNews {
    enum class What { joined, resumed, dropped, left, refused, said };
    What what{};
    PlayerId id{};
    std::string name;
    Bytes32 key{};
    Endpoint endpoint;
    std::string room;
    std::string detail;  ///< A reason, or a line of chat.
};
constexpr auto names_of(PlayerNews::What /*what*/) {
    return words("joined", "resumed", "dropped", "left", "refused", "said");
}

struct BoardRequest {
    PlayerId player{};
    Bytes32 key{};
    Board board;
    std::shared_ptr<const Content> content;  ///< The room's, whose rules count as the current ones.
};

struct RoomCheckpoint;

/// A room's latest checkpoint. It must be stored no earlier than the results that came before it.
struct CheckpointNews {
    std::string slot;
    std::shared_ptr<const RoomCheckpoint> checkpoint;  ///< Null if the slot is to be emptied.
    bool urgent = false;                               ///< Store it at once, and then call `Server::note_stored`.
};

/// A room's place in its run, as the server stops or starts.
struct RoomNews {
    enum class What { room_saved, room_restored, stage_restarted, room_reset, room_abandoned };
    What what{};
    std::string room;
    std::string stage;
    std::int64_t score = 0;
    Tick tick{};
    std::uint64_t hash = 0;  ///< Of the state.
};
constexpr auto names_of(RoomNews::What /*what*/) {
    return words("room_saved", "room_restored", "stage_restarted", "room_reset", "room_abandoned");
}

using News = std::variant<PlayerNews, RunResult, BoardRequest, CheckpointNews, RoomNews>;

}  // namespace sz
