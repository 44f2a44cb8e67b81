#include "common/base/maths.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

TEST_CASE("a ship steers with a little inertia, and stays in the arena") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.input().steer = {max_steer, -max_steer};
    sortie.tick();
    CHECK(sortie.ship().flight.velocity.x > Speed{});
    CHECK(sortie.ship().flight.velocity.x < content.rules.ship.speed / 2);
    sortie.play_for(Ticks{40});
    CHECK(sortie.ship().flight.velocity.x == content.rules.ship.speed);
    sortie.play_for(3s);
    CHECK(sortie.ship().flight.position == Spot{content.rules.arena.half_width, content.rules.arena.floor});
}

TEST_CASE("lasers kill what is under the reticle, and miss what is not") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    const auto dummy = sortie.send("dummy", {60, 100, 300});
    sortie.input().fire = true;
    sortie.play_for(1s);
    CHECK(sortie.find("dummy")->health == 20);

    sortie.aim_at(0, dummy);
    CHECK(sortie.play_until([&] { return sortie.count("dummy") == 0; }, 2s));
    CHECK(sortie.run().score == 100);
    CHECK(sortie.ship().record.kills == 1);
}

TEST_CASE("no fast shot tunnels through a target") {
    auto content = arena_content();
    content.rules.laser.speed = units_per_second(GENERATE(600, 1500, 7777, 30000));
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("rammer", {0, 78, GENERATE(range(500, 520, 3))});
    sortie.input().fire = true;
    sortie.tick();
    sortie.input().fire = false;
    CHECK(sortie.play_until([&] { return sortie.find("rammer")->health == 10; }, 90 * Ticks{1}));
}

TEST_CASE("hot guns fire only as fast as they cool") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    int bolts = 0;
    sortie.each_tick = [&] {
        bolts += static_cast<int>(std::ranges::count(sortie.world.events, Event{Fired{}}.index(), &Event::index));
    };
    const auto bolts_in = [&](Ticks time) {
        bolts = 0;
        sortie.play_for(time);
        return bolts;
    };
    sortie.input().fire = true;
    CHECK(bolts_in(3s) == 30);
    bolts_in(3s);
    CHECK(bolts_in(3s) == 20);
}

TEST_CASE("a bomb lands in its ring") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.place(0, -70, GENERATE(25, 78, 130));
    sortie.input().steer.x = max_steer;
    sortie.input().bomb = true;
    sortie.tick();
    const auto ring = bomb_landing(sortie.ship().flight.position, content.rules);
    sortie.input().bomb = false;
    sortie.play_for(ring.fall - Ticks{1});
    CHECK(position_at(sortie.state().rounds.at(0), sortie.state().tick, content.rules).y >= Length{});
    sortie.tick();
    CHECK(position_at(sortie.state().rounds.at(0), sortie.state().tick, content.rules) == ring.place);
    CHECK(ring.place.y == Length{});
    CHECK(sortie.ship().bombs == 3);
}

TEST_CASE("bombs run out, and then come only as fast as they are restocked") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.input().bomb = true;
    sortie.play_for(11s);
    CHECK(sortie.ship().record.bombs_dropped == 4 + 3);
    CHECK(sortie.ship().bombs == 0);
}

TEST_CASE("a battleship shrugs off lasers, and a bomb sinks it") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.aim_at(0, sortie.send("barge", {0, 0, 300}));
    sortie.input().fire = true;
    sortie.play_for(2s);
    CHECK(sortie.find("barge")->health == 100);
    sortie.input().bomb = true;
    CHECK(sortie.play_until([&] { return sortie.count("barge") == 0; }, 2s));
}

TEST_CASE("held lock marks several targets, and letting go sends a missile to each") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    for (const int x : {-35, 35, 130}) {
        sortie.send("dummy", {x, 78, 300});
    }
    sortie.input().lock = true;
    sortie.play_for(2s);
    CHECK(lock_count(sortie.ship()) == 4);
    CHECK(sortie.count("dummy") == 3);
    sortie.input().lock = false;
    sortie.play_for(2s);
    REQUIRE(sortie.count("dummy") == 1);
    CHECK(sortie.find("dummy")->at.x == units(130));
}

TEST_CASE("a roll deflects a shot, and then must cool down") {
    const auto content = arena_content();
    Sortie sortie{content, {.stage = "arena"}};
    sortie.send("gunner", {0, 78, 300});
    REQUIRE(sortie.play_until([&] { return !sortie.state().volleys.empty(); }));
    const auto volley = sortie.state().volleys.front();
    sortie.play_for(volley.fires + volley.flight - Ticks{10} - sortie.state().tick);
    sortie.input().roll = true;
    sortie.tick();
    const auto rolled = sortie.ship().rolled;
    sortie.play_for(2s);
    CHECK(sortie.ship().record.deflections == 1);
    CHECK(sortie.ship().shield == 100);
    CHECK(sortie.ship().rolled == rolled);
}

TEST_CASE("each power-up does what it says") {
    const std::string effect = GENERATE("shield", "rapid", "spread", "bombs", "nova", "repair");
    CAPTURE(effect);
    const auto content =
        arena_content(fmt::format("[enemy.gift]\nmodel = {{ mesh = 'bug', size = 9 }}\nradius = 9\nhealth = 1\ntouch = "
                                  "{{ effect = '{}', amount = 20 }}",
                                  effect));
    Sortie sortie{content, {.stage = "arena"}};
    sortie.ship().shield = sortie.run().hull = 50;
    sortie.send("dummy", {100, 100, 300});
    sortie.send("gift", {0, 78, 150});
    REQUIRE(sortie.play_until([&] { return sortie.count("gift") == 0; }));
    sortie.input().fire = true;
    sortie.play_for(Ticks{13});

    CHECK(sortie.ship().record.pickups == 1);
    CHECK(sortie.ship().shield == (effect == "shield" ? 70 : 50));
    CHECK(sortie.state().rounds.size() == (effect == "rapid" ? 4 : effect == "spread" ? 9 : 3));
    CHECK(sortie.ship().bombs == (effect == "bombs" ? 8 : 4));
    CHECK(sortie.count("dummy") == (effect == "nova" ? 0 : 1));
    CHECK(sortie.run().hull == (effect == "repair" ? 70 : 50));
}

}  // namespace
}  // namespace sz
