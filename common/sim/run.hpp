#pragma once

#include "common/base/result.hpp"
#include "common/content/content.hpp"

namespace sz {

enum class Phase { lobby, flying, interlude, won, lost };
constexpr auto names_of(Phase /*phase*/) {
    return words("lobby", "flying", "interlude", "won", "lost");
}

enum class Medal { bronze, silver, gold };
constexpr auto names_of(Medal /*medal*/) {
    return words("bronze", "silver", "gold");
}

/// What a crew chooses before a run.
struct Setup {
    ModeRef mode;
    StageRef stage;  ///< Where the run starts. If the mode does not list it, the run is that one stage.
    int step = 0;    ///< Of that stage's timeline, to start from a bookmark.
    DifficultyRef difficulty;
    int wingmates = 0;  ///< Bots, for as long as there are seats that no person wants.

    bool operator==(const Setup&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("mode", mode), field("stage", stage), field("step", step, between(0, max_steps - 1)),
                field("difficulty", difficulty), field("wingmates", wingmates, between(0, max_seats - 1)));
    }
};

inline constexpr std::int64_t score_limit = 999'999'999'999;
inline constexpr int level_limit = 9999;

/// What a kill's points are multiplied by. It follows the chain, but each change is published one horizon ahead, so a
/// pilot knows what a kill is worth at the moment of making it.
struct Multiplier {
    int before = 1;
    int after = 1;
    Tick changes{};

    [[nodiscard]] int at(Tick tick) const { return tick < changes ? before : after; }

    bool operator==(const Multiplier&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("before", before, between(1, 99)), field("after", after, between(1, 99)),
                field("changes", changes));
    }
};

/// What the whole crew shares.
struct Run {
    std::int64_t score = 0;
    int chain = 0;  ///< Kills since the chain last broke.
    Multiplier multiplier;
    int hull = 0;
    int max_hull = 0;
    int spare_ships = 0;
    int progress = 0;  ///< Through the stage, as a percentage.
    Phase phase = Phase::lobby;
    Tick since{};
    std::optional<Tick> deadline;  ///< When the phase ends, whoever is not ready.
    Setup setup;
    StageRef stage;
    int level = 0;        ///< Stages behind the crew, whether it cleared them or started after them.
    bool lesson = false;  ///< The stage waits for a person to do a lesson, or to skip it.
    std::optional<BossRef> boss;
    int boss_phase = 0;
    Tick boss_phase_since{};
    Angle sway;
    std::optional<Medal> medal;  ///< For the stage just cleared.
    std::array<int, 3> medals{};

    [[nodiscard]] bool over() const { return phase == Phase::won || phase == Phase::lost; }
    [[nodiscard]] bool under_way() const { return phase == Phase::flying || phase == Phase::interlude; }

    bool operator==(const Run&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        constexpr auto hull_range = between(0, 100000);
        archive(field("score", score, Range{0, score_limit}), field("chain", chain, between(0, 10000)),
                field("multiplier", multiplier), field("hull", hull, hull_range),
                field("max_hull", max_hull, hull_range), field("spare_ships", spare_ships, between(0, 100)),
                field("progress", progress, between(0, 100)), field("phase", phase), field("since", since),
                field("deadline", deadline), field("setup", setup), field("stage", stage),
                field("level", level, between(0, level_limit)), field("boss", boss),
                field("boss_phase", boss_phase, between(0, max_boss_phases - 1)),
                field("boss_phase_since", boss_phase_since), field("sway", sway, between(degrees(0), degrees(15))),
                field("medal", medal), field("medals", medals, between(0, level_limit)), field("lesson", lesson));
    }
};

/// The multiplier that the chain has earned.
[[nodiscard]] inline int earned_multiplier(const Run& run, const Rules& rules) {
    return std::min(1 + run.chain / rules.crew.chain_step, rules.crew.chain_limit);
}

/// What a kill is worth at a tick, which may be up to a horizon after the run's.
[[nodiscard]] int points_for(const Enemy& enemy, const Run& run, Tick tick, const Content& content);

/// How many of its mode's stages a run starts after.
[[nodiscard]] int stages_skipped(const Setup& setup, const Content& content);

[[nodiscard]] int stages_cleared(const Run& run, const Content& content);

/// A percentage that grows with each stage cleared, in modes that ramp up.
[[nodiscard]] int ramp(const Run& run, const Content& content);

/// What a new room would play.
[[nodiscard]] Setup default_setup(const Content& content);

/// Reads what `--stage` takes: "mode", "stage" or "mode/stage", any of which may end in ":bookmark".
[[nodiscard]] Result<Setup> setup_named(std::string_view name, const Content& content);

}  // namespace sz
