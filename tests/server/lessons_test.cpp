#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

TEST_CASE("a lesson waits for a pilot who does nothing, and wingmates cannot do it for them") {
    Sortie sortie{game_content(), {.stage = "training", .pilots = 2, .skill = expert_skill}};
    sortie.autopilots[Seat{0}].reset();
    sortie.inputs = {};
    sortie.place(0, 0, 78);
    sortie.orders.emplace_back(SeatOrder{Seat{1}, Presence::bot});
    sortie.orders.emplace_back(SetupOrder{sortie.run().setup});
    sortie.orders.emplace_back(ReadyOrder{Readiness::all});
    sortie.play_for(5min);
    CHECK(sortie.run().phase == Phase::flying);
    CHECK(sortie.run().lesson);
    CHECK(game_content()[sortie.run().stage].steps[sortie.world.cursor.step].bookmark == "steer");
    CHECK(sortie.state().hostiles.size() < 10);
}

TEST_CASE("a lesson sends its targets again until it is done") {
    Sortie sortie{game_content(), {.stage = "training:bomb"}};
    for (int hulk = 0; hulk < 3; ++hulk) {
        const auto id = [&] {
            return sortie.find("hulk") != nullptr ? std::optional{sortie.find("hulk")->id} : std::nullopt;
        };
        const auto last = id();
        REQUIRE(sortie.play_until([&] { return id() && id() != last; }, 60s));
    }
    REQUIRE(sortie.run().lesson);
    sortie.autopilots[Seat{0}].emplace(1, expert_skill);
    CHECK(sortie.play_until([&] { return sortie.run().phase == Phase::won; }, 120s));
}

TEST_CASE("lessons can be skipped on purpose, which earns no better than bronze") {
    Sortie sortie{game_content(), {.stage = "training"}};
    int skips = 0;
    while (sortie.play_until([&] { return sortie.run().lesson; }, 120s)) {
        sortie.orders.emplace_back(SkipOrder{});
        sortie.tick();
        REQUIRE(++skips <= 6);
    }
    CHECK(skips == 6);
    CHECK(sortie.run().phase == Phase::won);
    CHECK(sortie.run().medal == Medal::bronze);
}

TEST_CASE("in a safe mode, what gets past still costs the medal") {
    const auto content = content_with(R"(
        [mode.gentle]
        stages = ["gentle"]
        safe = true
        [stage.gentle]
        sky = "dawn"
        song = "dawn"
        step = [{ wave = { enemy = "dart", at = [130, 30, 600], count = 60, every = 0.1 } }])");
    Sortie sortie{content, {.stage = "gentle"}};
    REQUIRE(sortie.play_until([&] { return sortie.run().over(); }, 120s));
    CHECK(sortie.run().hull == sortie.run().max_hull);
    CHECK(sortie.run().medal != Medal::gold);
}

}  // namespace
}  // namespace sz
