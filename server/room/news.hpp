#pragma once

// What the server's core tells the program around it, for the log, the metrics and the score table.

#include <memory>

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

/// What all the runs on one leaderboard have in common.
struct BoardKey {
    std::string rules;  ///< From `rules_fingerprint`.
    std::string mode;
    std::string difficulty;
    int crew_size = 0;  ///< People.
    int wingmates = 0;

    bool operator==(const BoardKey&) const = default;
};

/// A run that has ended: won, lost, or left unfinished.
struct RunResult {
    struct Pilot {
        Bytes32 key{};
        std::string name;
        std::int64_t score = 0;
        std::int64_t kills = 0;
    };

    std::string room;
    BoardKey board;
    std::optional<Practice> practice;  ///< With none, it is ranked.
    std::string stage;                 ///< The last one reached.
    int stages_cleared = 0;
    bool won = false;
    std::int64_t score = 0;
    Ticks duration{};
    std::vector<Pilot> pilots;  ///< Those who flew it, in order of arrival.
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
    std::shared_ptr<const Content> content;  ///< The room's, whose rules count as the current ones.
};

using News = std::variant<PlayerNews, RunResult, BoardRequest>;

}  // namespace sz
