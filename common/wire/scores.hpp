#pragma once

// The messages that ask for a leaderboard, and that carry one.

#include "common/sim/run.hpp"

namespace sz {

/// In seconds since 1970.
inline constexpr Range date_range{0, 200'000'000'000};
inline constexpr int board_size = 10;
inline constexpr int max_crew_names_bytes = 255;
inline constexpr int max_earlier_rules = 99;

/// One of the server's leaderboards. A client sends this to ask for it.
struct Board {
    static constexpr std::string_view kind = "board";
    std::string mode;
    std::string difficulty;
    int crew_size = 1;  ///< People.
    int wingmates = 0;
    int earlier = 0;  ///< 0 for the room's own rules, 1 for the latest others that have scores, and so on.

    bool operator==(const Board&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("mode", mode, {0, max_name_bytes}), list("difficulty", difficulty, {0, max_name_bytes}),
                field("crew_size", crew_size, between(1, max_seats)),
                field("wingmates", wingmates, between(0, max_seats - 1)),
                field("earlier", earlier, between(0, max_earlier_rules)));
    }
};

struct BoardEntry {
    std::int64_t score = 0;
    std::string crew;
    int stages_cleared = 0;
    bool won = false;
    std::int64_t date = 0;

    bool operator==(const BoardEntry&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("score", score, Range{0, score_limit}), list("crew", crew, {0, max_crew_names_bytes}),
                field("stages_cleared", stages_cleared, between(0, level_limit)), field("won", won),
                field("date", date, date_range));
    }
};

/// What one pilot has done on a server, in all of its ranked runs.
struct PilotTotals {
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t kills = 0;
    std::int64_t score = 0;

    bool operator==(const PilotTotals&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        constexpr Range range{0, score_limit};
        archive(field("runs", runs, range), field("wins", wins, range), field("kills", kills, range),
                field("score", score, range));
    }
};

/// The answer to `Board`.
struct Scores {
    static constexpr std::string_view kind = "scores";
    Board board;
    std::vector<BoardEntry> best;
    PilotTotals yours;
    int earlier_rules = 0;       ///< How many other rules have scores for this mode and difficulty.
    bool first_release = false;  ///< These are scores of release 0.1.0, which ranked them more loosely.

    bool operator==(const Scores&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("board", board), list("best", best, {0, board_size}), field("yours", yours),
                field("earlier_rules", earlier_rules, between(0, max_earlier_rules)),
                field("first_release", first_release));
    }
};

/// What a board of release 0.1.0 says of itself.
inline constexpr std::string_view first_release_note =
    "Release 0.1.0 counted wingmates as crew, ranked starts from any sector, and counted skipped sectors as cleared.";

}  // namespace sz
