#pragma once

// What the server's core tells the program around it, for the log, the metrics and the score table.

#include "common/base/text.hpp"
#include "common/wire/messages.hpp"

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

/// A run that has ended: won, lost, or left unfinished.
struct RunResult {
    struct Pilot {
        Bytes32 key{};
        std::string name;
        std::int64_t score = 0;
        std::int64_t kills = 0;
    };
    std::string room;
    std::string mode;
    std::string difficulty;
    std::string stage;  ///< The last one reached.
    int level = 0;
    bool won = false;
    std::int64_t score = 0;
    Ticks duration{};
    int crew_size = 0;  ///< The most ships that flew at once, wingmates included.
    std::vector<Pilot> pilots;
};

[[nodiscard]] inline std::string crew_names(const RunResult& result) {
    std::string names;
    for (const auto& pilot : result.pilots) {
        names += (names.empty() ? "" : ", ") + pilot.name;
    }
    return clean_text(names, max_crew_names_bytes);
}

struct BoardRequest {
    PlayerId player{};
    Bytes32 key{};
    Board board;
};

using News = std::variant<PlayerNews, RunResult, BoardRequest>;

}  // namespace sz
