// What teammates do reaches a pilot one horizon later, and so does everything that hostiles decide.

#include "common/secure/keys.hpp"
#include "common/sim/pilot.hpp"
#include "common/wire/archive.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/golden.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

TEST_CASE("a kill counts at once for its pilot, a horizon later for the others, and scores once") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena", .pilots = 2}};
    const auto id = sortie.send("dummy", {0, 78, 300});
    sortie.aim_at(1, id);
    sortie.input(0).fire = true;
    REQUIRE(sortie.play_until([&] { return sortie.find("dummy")->ends.has_value(); }));
    CHECK(sortie.find("dummy")->dead_for[Seat{0}]);
    CHECK(sortie.find("dummy")->meets(Seat{1}, sortie.state().tick));

    sortie.input(1).fire = true;
    sortie.play_for(content.rules.horizon - Ticks{1});
    CHECK(sortie.find("dummy")->fresh[Seat{1}] > 0);
    sortie.tick();
    CHECK(sortie.count("dummy") == 0);
    CHECK(sortie.run().score == 100);
    CHECK(sortie.ship(0).record.kills == 1);
}

TEST_CASE("a shot or a rammer hits every ship that it touches") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena", .pilots = 2}};
    sortie.place(0, -2, 78);
    sortie.place(1, 2, 78);
    sortie.send(GENERATE("gunner", "rammer"), {0, 78, 300});
    REQUIRE(sortie.play_until([&] { return sortie.ship(0).record.hits_taken > 0; }));
    CHECK(sortie.ship(1).record.hits_taken == 1);
}

TEST_CASE("a published shot fires even though its shooter has died") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("gunner", {0, 78, 300});
    REQUIRE(sortie.play_until([&] { return !sortie.state().volleys.empty(); }));
    CHECK(sortie.state().volleys.front().fires == sortie.state().tick + content.rules.horizon);
    sortie.input().fire = true;
    REQUIRE(sortie.play_until([&] { return sortie.ship().record.kills == 1; }, content.rules.horizon - Ticks{1}));
    sortie.play_for(3s);
    CHECK(sortie.ship().shield == 90);
}

/// Runs one pilot ahead from a copy of the state, as a client would, and counts the ticks that differ from the
/// server's.
int mispredicted_ticks(Sortie& sortie, Seat seat) {
    Timeline ahead{.content = sortie.world.content, .state = sortie.state()};
    int wrong = 0;
    for (Ticks time{}; time < ahead.rules().horizon; ++time) {
        sortie.tick();
        ahead.begin_tick();
        step_pilot(ahead, seat, sortie.inputs[seat]);
        const auto& guess = *ahead.state.crew[seat];
        const auto& truth = *sortie.state().crew[seat];
        const bool confirmed = std::ranges::all_of(
            ahead.events, [&](const Event& event) { return std::ranges::count(sortie.world.events, event) > 0; });
        wrong += confirmed && guess.flight == truth.flight && guess.shield == truth.shield && guess.locks == truth.locks
                     ? 0
                     : 1;
    }
    return wrong;
}

TEST_CASE("in every stage, a state is enough to predict a pilot exactly for a whole horizon", "[long]") {
    const auto& content = game_content();
    for (const auto& stage : content.all<Table::stage>()) {
        CAPTURE(stage.name);
        Sortie sortie{content, {.stage = stage.name, .difficulty = "easy", .pilots = 3, .skill = wingmate_skill}};
        int wrong = 0;
        for (int round = 0; round < 1000 && sortie.run().phase == Phase::flying; ++round) {
            wrong += mispredicted_ticks(sortie, from_raw<Seat>(round % 3));
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("the same seed and inputs give the same state under any compiler") {
    const auto hash_after_a_minute = [](std::uint64_t seed) {
        Sortie sortie{game_content(), {.stage = "swarm", .pilots = 8, .skill = expert_skill, .seed = seed}};
        sortie.play_for(60s);
        return key_text(sha256(pack(sortie.state(), game_content().sizes()))) + "\n";
    };
    const auto hash = hash_after_a_minute(1);
    INFO("If the rules, the content or the autopilot have changed: ./run golden");
    CHECK(hash == golden("tests/server/swarm.hash", hash));
    CHECK(hash != hash_after_a_minute(2));
}

}  // namespace
}  // namespace sz
