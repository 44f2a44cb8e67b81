#include <cmath>
#include <numbers>

#include "common/base/maths.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

const std::string stays = "moves = [{ kind = 'hover', speed = 900, nearest = 300, farthest = 300, stay = 200 }]\n";

/// The arena's content, with one more enemy, named "it".
Content with_enemy(std::string_view keys, int health = 100) {
    return arena_content(fmt::format(
        "[enemy.it]\ntags = ['flyer', 'naval']\nmodel = {{ mesh = 'bug', size = 9 }}\nradius = 12\nhealth = {}\n{}",
        health, keys));
}

TEST_CASE("what gets past the pilots damages the carrier") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("rammer", {100, 78, 300});
    sortie.play_for(3s);
    CHECK(sortie.run().hull == 93);
    CHECK(sortie.ship().shield == 100);
}

TEST_CASE("a missile's turn is limited, and it stops steering when it is close") {
    const auto content = with_enemy("moves = [{ kind = 'chase', speed = 200, turn = 20, commit = 150 }]");
    Sortie sortie{content, {.stage = "arena"}};
    sortie.place(0, -140, 78);
    const auto id = sortie.send("it", {0, 78, 1000});
    sortie.play_for(1s);
    const auto heading = [&] {
        const auto step = sortie.state().find(id)->at - sortie.state().find(id)->was;
        return std::atan2(step.x.raw, -step.z.raw) * 180 / std::numbers::pi;
    };
    sortie.place(0, 140, 78);
    const auto first = heading();
    while (sortie.state().find(id)->at.z > units(150)) {
        const auto before = heading();
        sortie.play_for(Ticks{12});
        CHECK(std::abs(heading() - before) <= 20 / 5.0 + 1);
    }
    CHECK(heading() > first + 15);

    const auto committed = heading();
    sortie.place(0, -140, 78);
    sortie.play_for(Ticks{40});
    CHECK(heading() == committed);
}

TEST_CASE("a shield stops the pilot whom it faces, but not a friend") {
    const auto content = with_enemy(stays + "shield = { open = 1 }", 1000);
    Sortie sortie{content, {.stage = "arena", .pilots = 2}};
    const auto id = sortie.send("it", {0, 78, 300});
    sortie.play_for(1s);
    const auto faced = static_cast<int>(to_raw(sortie.find("it")->plan.target.value()));
    for (const int shooter : {faced, 1 - faced}) {
        sortie.aim_at(shooter, id);
        sortie.input(shooter).fire = true;
        sortie.play_for(2s);
        CHECK((sortie.find("it")->health < 1000) == (shooter != faced));
    }
}

TEST_CASE("a lone pilot beats a shield by baiting a shot, or with a missile") {
    const bool baits = GENERATE(true, false);
    const auto content = with_enemy(stays + "shield = { open = 1 }\n" + (baits ? "weapons = ['pea']" : ""));
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("it", {0, 78, 300});
    sortie.input().fire = true;
    sortie.input().lock = !baits;
    sortie.play_for(1s);
    sortie.input().lock = false;
    CHECK(sortie.play_until([&] { return sortie.count("it") == 0; }, 15s));
}

TEST_CASE("a leech drains its victim, whose guns cannot reach it; a friend's are quicker than rolling") {
    const auto content =
        with_enemy("moves = [{ kind = 'latch', speed = 600, stay = 60, drain = 5, roll_damage = 20 }]", 40);
    const auto time_to_shed = [&](bool by_friend) {
        Sortie sortie{content, {.stage = "arena", .pilots = 2}};
        const auto id = sortie.send("it", {0, 78, 400});
        REQUIRE(sortie.play_until([&] { return sortie.find("it")->plan.stance == Stance::latched; }));
        const auto victim = static_cast<int>(to_raw(*sortie.find("it")->plan.target));
        sortie.input(victim).fire = true;
        REQUIRE(sortie.play_until([&] { return sortie.ship(victim).shield < 95; }));
        CHECK(sortie.find("it")->health == 40);

        const auto began = sortie.state().tick;
        sortie.aim_at(1 - victim, id);
        sortie.input(1 - victim).fire = by_friend;
        sortie.input(victim).roll = !by_friend;
        REQUIRE(sortie.play_until([&] { return sortie.count("it") == 0; }));
        return sortie.state().tick - began;
    };
    CHECK(time_to_shed(true) < time_to_shed(false));
}

TEST_CASE("a splitter leaves its pieces") {
    const auto content = with_enemy(stays + "drops = [{ enemy = 'dummy', count = 3 }]", 10);
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("it", {0, 78, 300});
    sortie.input().fire = true;
    REQUIRE(sortie.play_until([&] { return sortie.ship().record.kills == 1; }));
    CHECK(sortie.count("dummy") == 3);
}

TEST_CASE("a healer mends a damaged friend") {
    const auto content = with_enemy(stays + "heal = { tags = ['flyer'], reach = 200, amount = 20, every = 0.5 }");
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("tank", {0, 78, 300});
    sortie.input().fire = true;
    sortie.play_for(1s);
    sortie.input().fire = false;
    sortie.play_for(1s);
    CHECK(sortie.find("tank")->health == 900);
    sortie.send("it", {100, 78, 300});
    sortie.play_for(4s);
    CHECK(sortie.find("tank")->health == 1000);
}

TEST_CASE("a sniper's warning shows where its shot will land, long enough to leave") {
    const auto content =
        with_enemy(stays + "weapons = ['lance']\n[weapon.lance]\nperiod = 9\nwarning = 1\nspeed = 3000");
    const bool moves = GENERATE(false, true);
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("it", {0, 78, 300});
    REQUIRE(sortie.play_until([&] { return !sortie.state().volleys.empty(); }));
    sortie.play_for(1s);
    sortie.input().steer.x = moves ? max_steer : 0;
    sortie.play_for(1s);
    CHECK(sortie.ship().record.hits_taken == (moves ? 0 : 1));
}

TEST_CASE("a launcher sends out enemies in place of shots") {
    const auto content = with_enemy(
        stays + "weapons = ['bay']\n[weapon.bay]\nperiod = 9\nlaunches = 'rammer'\nshots = [[-50, 0], [50, 0]]");
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("it", {0, 78, 300});
    REQUIRE(sortie.play_until([&] { return sortie.count("rammer") > 0; }));
    CHECK(sortie.count("rammer") == 2);
    sortie.play_for(4s);
    CHECK(sortie.ship().shield == 100);
}

TEST_CASE("lasers reach a submarine only on the surface, and bombs reach it under the sea") {
    const auto content = with_enemy(
        "moves = [{ kind = 'surface', nearest = 300, farthest = 300, below = 4, above = 3, times = 5 }]", 1000);
    Sortie sortie{content, {.stage = "arena"}};
    const auto id = sortie.send("it", {0, -30, 300});
    sortie.each_tick = [&] {
        sortie.place(0, whole_units(position_at(*sortie.find("it"), sortie.state().tick + 1s, content).x), 78);
        sortie.aim_at(0, id);
    };
    sortie.input().fire = true;
    sortie.play_for(2s);
    CHECK(sortie.find("it")->health == 1000);
    sortie.input().bomb = true;
    sortie.tick();
    sortie.input().bomb = false;
    sortie.play_for(2s);
    REQUIRE(sortie.find("it")->submerged());
    CHECK(sortie.find("it")->health == 900);
    sortie.play_for(4s);
    CHECK(sortie.find("it")->health < 800);
}

TEST_CASE("nothing fires at a pilot from outside the canopy's view") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.place(0, -140, 78);
    sortie.send("gunner", {140, 78, 300});
    CHECK_FALSE(sortie.play_until([&] { return !sortie.state().volleys.empty(); }, 15s));
    sortie.place(0, 100, 78);
    CHECK(sortie.play_until([&] { return !sortie.state().volleys.empty(); }, 5s));
}

}  // namespace
}  // namespace sz
