#pragma once

#include "common/base/text.hpp"
#include "common/wire/messages.hpp"

namespace sz {

/// A random number that stays with a run through restarts, so that it is never counted twice.
enum class RunId : std::int64_t {};
constexpr Range range_of(RunId /*id*/) {
    return {0, (std::int64_t{1} << 62) - 1};
}

/// What all the runs on one leaderboard have in common.
struct BoardKey {
    std::string rules;  ///< From `rules_fingerprint`.
    std::string mode;
    std::string difficulty;
    int crew_size = 0;  ///< People.
    int wingmates = 0;

    bool operator==(const BoardKey&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        constexpr Range name{0, max_name_bytes};
        archive(list("rules", rules, name), list("mode", mode, name), list("difficulty", difficulty, name),
                field("crew_size", crew_size, between(0, max_seats)),
                field("wingmates", wingmates, between(0, max_seats)));
    }
};

inline constexpr int max_pilots_in_result = 64;

/// A run that has ended: won, lost, or left unfinished.
struct RunResult {
    struct Pilot {
        Bytes32 key{};
        std::string name;
        std::int64_t score = 0;
        std::int64_t kills = 0;

        bool operator==(const Pilot&) const = default;
        template <class Archive>
        void serialize(Archive& archive) {
            constexpr Range total{0, std::numeric_limits<std::int64_t>::max()};
            archive(field("key", key), list("name", name, {0, max_pilot_name_bytes}), field("score", score, total),
                    field("kills", kills, total));
        }
    };

    RunId id{};
    std::string room;
    BoardKey board;
    std::optional<Practice> practice;  ///< With none, it is ranked.
    std::string stage;                 ///< The last one reached.
    int stages_cleared = 0;
    bool won = false;
    std::int64_t score = 0;
    Ticks duration{};
    std::vector<Pilot> pilots;  ///< Those who flew it, in order of arrival.
    bool provisional = false;   ///< The run may yet be continued, and its later result then replaces this one.

    [[nodiscard]] bool goes_on_board() const { return !practice && score > 0; }

    bool operator==(const RunResult&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("id", id), list("room", room, {0, max_room_bytes}), field("board", board),
                field("practice", practice), list("stage", stage, {0, max_name_bytes}),
                field("stages_cleared", stages_cleared, between(0, level_limit)), field("won", won),
                field("score", score, Range{0, score_limit}), field("duration", duration, tick_range),
                list("pilots", pilots, {0, max_pilots_in_result}), field("provisional", provisional));
    }
};

[[nodiscard]] inline std::string crew_names(const RunResult& result) {
    std::string names;
    for (const auto& pilot : result.pilots) {
        names += (names.empty() ? "" : ", ") + pilot.name;
    }
    return clean_text(names, max_crew_names_bytes);
}

}  // namespace sz
