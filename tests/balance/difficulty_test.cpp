#include <fmt/core.h>

#include "tests/balance/trials.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

constexpr int table_seeds = 20;

/// Plays one row of the table in docs/campaign.md, and prints it.
Trials table_row(const std::string& mode, const std::string& difficulty, std::string_view who,
                 std::optional<Skill> skill, int pilots) {
    const auto trials = play_trials({mode, difficulty, pilots, skill}, table_seeds);
    const double minutes = Seconds{trials.flown}.count() / 60;
    fmt::print("| {} | {} | {} | {} | {} | {} | {:.1f} | {}% | {} |\n", mode, difficulty, who, pilots,
               trials.cleared_first, trials.won, static_cast<double>(trials.stages_cleared) / trials.runs,
               trials.hull_lost / trials.stages_flown,
               trials.stages_cleared > 0 ? fmt::format("{:.1f}", minutes / trials.stages_cleared) : "");
    CAPTURE(mode, difficulty, who);
    CHECK(trials.stalled == 0);
    return trials;
}

TEST_CASE("the campaign is balanced for every size of crew", "[.slow]") {
    const int pilots = GENERATE(from_range(crew_sizes));
    CAPTURE(pilots);
    constexpr int usually = table_seeds * 3 / 4;
    constexpr int rarely = table_seeds / 3;

    CHECK(table_row("campaign", "easy", "idle", std::nullopt, pilots).cleared_first == 0);
    CHECK(table_row("campaign", "easy", "novice", novice_skill, pilots).won >= usually);

    const auto novices = table_row("campaign", "normal", "novice", novice_skill, pilots);
    CHECK(novices.cleared_first >= usually);
    CHECK(novices.won <= rarely);
    CHECK(table_row("campaign", "normal", "expert", expert_skill, pilots).won >= usually);

    const auto threatened = table_row("campaign", "hard", "expert", expert_skill, pilots);
    CHECK(threatened.won <= table_seeds * 9 / 10);
    CHECK(threatened.stages_cleared >= 3 * table_seeds);  // A threat, and not a wall.
}

TEST_CASE("the modes that loop always end, and later for better pilots", "[.slow]") {
    const std::string mode = GENERATE("endless", "duel");
    const int pilots = GENERATE(from_range(crew_sizes));
    CAPTURE(pilots);
    const auto novices = table_row(mode, "normal", "novice", novice_skill, pilots);
    const auto experts = table_row(mode, "normal", "expert", expert_skill, pilots);
    CHECK(experts.stages_cleared > novices.stages_cleared);
}

TEST_CASE("on normal, experts win the campaign in sectors of about five minutes, with no dead air") {
    const int pilots = GENERATE(1, 4);
    CAPTURE(pilots);
    const auto trials = play_trials({.pilots = pilots, .skill = expert_skill}, 1);
    REQUIRE(trials.won == 1);
    CHECK(Seconds{trials.flown / trials.stages_cleared}.count() > 240);
    CHECK(Seconds{trials.flown / trials.stages_cleared}.count() < 360);
    CHECK(Seconds{trials.longest_lull}.count() < 6);
}

TEST_CASE("a novice clears the first sector on normal, and the whole campaign only on easy") {
    const auto normal = play_trials({.skill = novice_skill}, 1);
    CHECK(normal.cleared_first == 1);
    CHECK(normal.won == 0);
    CHECK(normal.stalled == 0);
    CHECK(play_trials({.difficulty = "easy", .skill = novice_skill}, 1).won == 1);
}

TEST_CASE("hard costs an expert more hull than normal does") {
    const auto normal = play_trials({.skill = expert_skill}, 1);
    const auto hard = play_trials({.difficulty = "hard", .skill = expert_skill}, 1);
    CHECK(hard.hull_lost / hard.stages_flown > normal.hull_lost / normal.stages_flown);
}

TEST_CASE("a crew that does nothing loses, even on easy") {
    const std::string mode =
        GENERATE("campaign", "endless", "duel", "dawn:boss", "storm:boss", "rift:boss", "abyss:boss", "inferno:boss");
    const int pilots = GENERATE(1, 8);
    CAPTURE(mode, pilots);
    const auto trials = play_trials({mode, "easy", pilots}, 1);
    CHECK(trials.won == 0);
    CHECK(trials.stalled == 0);
}

TEST_CASE("even experts lose the modes that loop, after a good run") {
    const std::string mode = GENERATE("endless", "duel");
    CAPTURE(mode);
    const auto trials = play_trials({.stage = mode, .pilots = 2, .skill = expert_skill}, 1);
    CHECK(trials.stalled == 0);
    CHECK(trials.stages_cleared >= 3);
}

TEST_CASE("training takes a novice about a minute") {
    const auto novice = play_trials({.stage = "training", .skill = novice_skill}, 1);
    CHECK(novice.won == 1);
    CHECK(Seconds{novice.flown}.count() < 90);
}

}  // namespace
}  // namespace sz
