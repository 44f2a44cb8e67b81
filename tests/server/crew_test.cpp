#include "server/world/crew.hpp"

#include "common/sim/awards.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

const std::string two_sectors = R"(
[mode.pair]
stages = ["first", "empty"]
upgrades = true
repair = 30
[stage.first]
sky = "dawn"
song = "dawn"
step = [{ after = 2 }]
)";

TEST_CASE("flying close recharges shields") {
    const auto content = arena_content();
    const int distance = GENERATE(30, 100);
    Sortie sortie{content, {.stage = "arena", .pilots = 2}};
    sortie.place(1, distance, 78);
    sortie.ship().shield = 50;
    sortie.play_for(5s);
    CHECK((sortie.ship().shield > 60) == (distance == 30));
}

TEST_CASE("crossfire doubles damage") {
    const auto content = arena_content();
    const auto damage_in_a_second = [&](int pilots) {
        Sortie sortie{content, {.stage = "arena", .pilots = pilots}};
        const auto id = sortie.send("tank", {0, 78, 300});
        for (int seat = 0; seat < pilots; ++seat) {
            sortie.aim_at(seat, id);
            sortie.input(seat).fire = true;
        }
        sortie.play_for(Ticks{66});
        const auto before = sortie.find("tank")->health;
        sortie.play_for(1s);
        return before - sortie.find("tank")->health;
    };
    CHECK(damage_in_a_second(1) == 100);
    CHECK(damage_in_a_second(2) == 400);
}

TEST_CASE("a downed pilot drifts until a friend flies close, or a spare ship is spent") {
    const auto content = arena_content();
    const bool helped = GENERATE(true, false);
    Sortie sortie{content, {.stage = "arena", .pilots = 2}};
    sortie.place(1, helped ? 20 : 140, 78);
    sortie.ship().shield = 0;
    sortie.input().bomb = true;
    sortie.play_for(1s);
    CHECK(sortie.ship().record.bombs_dropped == 0);

    sortie.play_for(2s);
    CHECK(sortie.ship().down() != helped);
    sortie.play_for(7s);
    CHECK_FALSE(sortie.ship().down());
    CHECK(sortie.run().spare_ships == (helped ? 1 : 0));
    CHECK(sortie.ship(1).record.rescues == (helped ? 1 : 0));
}

TEST_CASE("a wingmate never spends a spare ship, and mends itself in the end") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena", .pilots = 2}};
    sortie.orders.emplace_back(SeatOrder{Seat{1}, Presence::bot});
    sortie.place(1, 140, 78);
    sortie.ship(1).shield = 0;
    sortie.play_for(20s);
    CHECK(sortie.ship(1).down());
    sortie.play_for(5s);
    CHECK_FALSE(sortie.ship(1).down());
    CHECK(sortie.run().spare_ships == 1);
}

TEST_CASE("two blows at once count as one, which halves the chain") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.ship().safe_until = {};
    sortie.run().chain = 8;
    sortie.world.chain_breaks = sortie.state().tick + 60s;
    sortie.send("rammer", {0, 78, 400});
    sortie.send("rammer", {0, 78, 330});
    REQUIRE(sortie.play_until([&] { return sortie.ship().record.hits_taken > 0; }));
    CHECK(sortie.run().chain == 8 / 2 + 1);  // The rammer itself is a kill.
    sortie.play_for(1s);
    CHECK(sortie.ship().record.kills == 2);
    CHECK(sortie.ship().shield == 75);
}

TEST_CASE("in a safe mode no pilot can be downed, and the carrier cannot be hurt") {
    const auto content = arena_content("[mode.gentle]\nstages = [\"empty\"]\nsafe = true");
    Sortie sortie{content, {.stage = "gentle"}};
    sortie.ship().safe_until = {};
    sortie.ship().shield = 5;
    sortie.send("rammer", {0, 78, 300});
    sortie.send("rammer", {100, 78, 300});
    sortie.play_for(3s);
    CHECK(sortie.ship().shield == 1);
    CHECK(sortie.run().hull == sortie.run().max_hull);
}

TEST_CASE("gold needs a whole carrier and no pilot downed") {
    const auto content = arena_content(two_sectors);
    const bool downed = GENERATE(true, false);
    Sortie sortie{content, {.stage = "pair", .pilots = 2}};
    sortie.ship().shield = downed ? 0 : 1;
    REQUIRE(sortie.play_until([&] { return sortie.run().medal.has_value(); }));
    CHECK(sortie.run().medal == (downed ? Medal::silver : Medal::gold));
}

TEST_CASE("a run is lost with the carrier or with the last pilot, and can be started again") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.run().spare_ships = 0;
    if (GENERATE(true, false)) {
        sortie.run().hull = 5;
        sortie.send("rammer", {100, 78, 300});
    } else {
        sortie.ship().shield = 5;
        sortie.send("rammer", {0, 78, 300});
    }
    REQUIRE(sortie.play_until([&] { return sortie.run().phase == Phase::lost; }, 3s));

    sortie.orders.emplace_back(ReadyOrder{Readiness::all});
    sortie.play_for(1s);
    CHECK(sortie.run().phase == Phase::flying);
    CHECK(sortie.run().hull == 100);
    CHECK(sortie.run().score == 0);
    CHECK(sortie.ship().shield == 100);
}

TEST_CASE("a larger crew meets more enemies, and an idle pilot stops counting") {
    const auto content = arena_content(R"(
[stage.wave]
sky = "dawn"
song = "dawn"
step = [{ after = 1, wave = { enemy = "tank", count = 10, every = 0.1 } }])");
    const auto [pilots, enemies] = GENERATE(table<int, int>({{1, 10}, {2, 16}, {8, 52}}));
    Sortie sortie{content, {.stage = "wave", .pilots = pilots}};
    sortie.play_for(4s);
    CHECK(sortie.count("tank") == enemies);
    sortie.play_for(content.rules.crew.idle);
    CHECK(crowding(sortie.world) == 100);
}

TEST_CASE("quick kills build a chain that multiplies the score, and a pause breaks it") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.input().fire = true;
    for (int kills = 1; kills <= 6; ++kills) {
        sortie.send("dummy", {0, 78, 300});
        REQUIRE(sortie.play_until([&] { return sortie.ship().record.kills == kills; }));
    }
    CHECK(sortie.run().score == 5 * 100 + 200);
    sortie.play_for(content.rules.crew.chain + content.rules.horizon);
    CHECK(sortie.run().multiplier.at(sortie.state().tick) == 1);
}

TEST_CASE("between sectors there is a medal, a repair and a pick of upgrades, which times out") {
    const auto content = arena_content(two_sectors);
    const auto [hull_lost, medal] =
        GENERATE(table<int, Medal>({{0, Medal::gold}, {20, Medal::silver}, {60, Medal::bronze}}));
    Sortie sortie{content, {.stage = "pair"}};
    sortie.run().hull -= sortie.world.cursor.hull_lost = hull_lost;
    REQUIRE(sortie.play_until([&] { return sortie.ship().offer[0].has_value(); }));
    CHECK(sortie.run().medal == medal);
    CHECK(sortie.run().hull == std::min(130 - hull_lost, 100));

    const bool picks = hull_lost == 0;
    const auto chosen = *sortie.ship().offer[picks ? 2 : 0];
    if (picks) {
        sortie.orders.emplace_back(PickOrder{Seat{0}, chosen});
        sortie.orders.emplace_back(PickOrder{Seat{0}, chosen});
    }
    sortie.play_for(6s);
    CHECK((sortie.run().phase == Phase::flying) == picks);
    sortie.play_for(content.rules.crew.pick);
    CHECK(sortie.run().phase == Phase::flying);
    CHECK(sortie.ship().boosted(content[chosen].stat, 100) == 100 + content[chosen].percent);
}

TEST_CASE("a late pilot arrives safe, and gets the picks that it missed") {
    const auto content = arena_content(two_sectors);
    Sortie sortie{content, {.stage = "pair"}};
    REQUIRE(sortie.play_until([&] { return sortie.run().level == 1 && sortie.run().phase == Phase::flying; }));
    sortie.orders.emplace_back(SeatOrder{Seat{1}, Presence::here});
    sortie.tick();
    CHECK(sortie.ship(1).offer[2]);
    sortie.send("rammer", {35, 78, 100});
    sortie.play_for(2s);
    CHECK(sortie.ship(1).shield == 100);
}

TEST_CASE("an award goes only to a pilot whom nobody beat at it") {
    Crew crew;
    crew[Seat{0}] = Ship{.record = {.kills = 90, .bombs_dropped = 9, .rescues = 22}};
    crew[Seat{3}] = Ship{.record = {.kills = 10, .bombs_dropped = 9, .rescues = 15}};
    crew[Seat{4}] = Ship{};
    const auto awards = awards_for(crew);
    REQUIRE(awards.size() == 3);
    CHECK((awards[0].seat == Seat{0} && awards[0].title == "Top Gun"));
    CHECK((awards[1].seat == Seat{0} && awards[1].title == "Guardian Angel" && awards[1].reason == "rescues: 22"));
    CHECK((awards[2].seat == Seat{3} && awards[2].title == "Bombardier"));
}

TEST_CASE("an award that its winner has no room for goes to nobody") {
    Crew crew;
    crew[Seat{0}] = Ship{.record = {9, 9, 9, 9, 9, 9, 9, 9, 9, 9}};
    crew[Seat{1}] = Ship{.record = {8, 8, 8, 8, 8, 8, 8, 8, 8, 8}};
    const auto awards = awards_for(crew);
    CHECK(awards.size() == 3);
    CHECK(std::ranges::count(awards, Seat{1}, &Award::seat) == 0);
}

}  // namespace
}  // namespace sz
