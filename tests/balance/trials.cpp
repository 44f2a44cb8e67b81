#include "tests/balance/trials.hpp"

#include "tests/support/content.hpp"

namespace sz {
namespace {

constexpr Ticks longest_stage = std::chrono::minutes{12};
constexpr int most_stages = 100;

/// False if it did not end.
bool play_one_stage(Sortie& sortie, Trials& trials) {
    const auto& run = sortie.run();
    Ticks lull{};
    sortie.each_tick = [&] {
        lull = sortie.state().hostiles.empty() ? lull + Ticks{1} : Ticks{};
        trials.longest_lull = std::max(trials.longest_lull, lull);
    };
    const auto began = run.since;
    const bool ended = sortie.play_until([&] { return run.phase != Phase::flying; }, longest_stage);
    sortie.each_tick = {};

    ++trials.stages_flown;
    trials.hull_lost += sortie.world.cursor.hull_lost * 100 / run.max_hull;
    trials.flown += ended && run.phase != Phase::lost ? run.since - began : Ticks{};
    return ended && sortie.play_until([&] { return run.phase != Phase::interlude; }, 60s);
}

}  // namespace

Trials play_trials(SortieOptions options, int seeds) {
    Trials trials{.runs = seeds};
    for (int seed = 1; seed <= seeds; ++seed) {
        options.seed = seed;
        Sortie sortie{game_content(), options};
        const auto& run = sortie.run();
        for (bool moving = true; moving && !run.over() && run.level < most_stages;) {
            moving = play_one_stage(sortie, trials);
        }
        trials.won += run.phase == Phase::won ? 1 : 0;
        trials.cleared_first += run.level > 0 ? 1 : 0;
        trials.stages_cleared += run.level;
        trials.stalled += run.over() ? 0 : 1;
    }
    return trials;
}

}  // namespace sz
