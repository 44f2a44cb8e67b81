#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

const std::string bosses = R"(
[path.still]
points = [[0, 78, 600]]
duration = 1
loop = true

[enemy]
wing = { tags = ["flyer"], model = { mesh = "bug", size = 9 }, radius = 15, health = 50 }
core = { tags = ["flyer"], model = { mesh = "bug", size = 9 }, radius = 15, health = 300 }
bat = { model = { mesh = "bug", size = 9 }, radius = 2, health = 1000, moves = [{ kind = "paddle", speed = 5 }] }

[enemy.ball]
model = { mesh = "bug", size = 9 }
radius = 10
health = 1
breach = 10
touch = { effect = "rebound" }
moves = [{ kind = "rally", speed = 300, damage = 10 }]

[boss.moth]
patience = 20
part = { core = { enemy = "core" }, wing = { enemy = "wing", offset = [80, 0, 0] } }
phase = [{ path = "still", targets = ["wing"] }, { path = "still", targets = ["core"], weapons = { core = ["pea"] } }]

[boss.pong]
tunnel = true
part = { bat = { enemy = "bat" }, ball = { enemy = "ball" } }
phase = [{ path = "still", targets = ["bat"] }]

[stage]
moth = { sky = "dawn", song = "dawn", step = [{ boss = "moth" }] }
pong = { sky = "dawn", song = "dawn", step = [{ boss = "pong" }] }
)";

/// Keeps a ship in front of the orb, a little to one side of it.
void shadow_orb(Sortie& sortie, int seat) {
    if (const auto* ball = sortie.find("ball")) {
        sortie.place(seat, whole_units(ball->at.x) - 8, whole_units(ball->at.y));
    }
}

TEST_CASE("a boss's core is safe until its phase, in which it gains weapons; then the stage is won") {
    const auto content = arena_content(bosses);
    Sortie sortie{content, {.stage = "moth"}};
    sortie.input().fire = true;
    sortie.play_for(8s);
    CHECK(sortie.find("core")->health == 300);
    CHECK(sortie.state().volleys.empty());

    sortie.aim_at(0, sortie.find("wing")->id);
    REQUIRE(sortie.play_until([&] { return sortie.run().boss_phase == 1; }));
    CHECK(sortie.play_until([&] { return !sortie.state().volleys.empty(); }, 3s));
    sortie.aim_at(0, sortie.find("core")->id);
    CHECK(sortie.play_until([&] { return sortie.run().phase == Phase::won; }, 10s));
}

TEST_CASE("a boss that is left alone wears the carrier down, so no fight lasts for ever") {
    const auto content = arena_content(bosses);
    Sortie sortie{content, {.stage = "moth"}};
    CHECK(sortie.play_until([&] { return sortie.run().phase == Phase::lost; }, 300s));
}

TEST_CASE("pilots can join and leave during a boss") {
    const auto content = arena_content(bosses);
    Sortie sortie{content, {.stage = "moth", .pilots = 2}};
    sortie.play_for(4s);
    sortie.orders = {SeatOrder{Seat{0}, Presence::gone}, SeatOrder{Seat{5}, Presence::here}};
    sortie.autopilots[Seat{5}].emplace(1);
    REQUIRE(sortie.play_until([&] { return sortie.run().boss_phase == 1; }));
    sortie.orders = {SeatOrder{Seat{1}, Presence::gone}};
    CHECK(sortie.play_until([&] { return sortie.run().phase == Phase::won; }));
}

TEST_CASE("an orb that the pilots miss hits the carrier, and is served again") {
    const auto content = arena_content(bosses);
    Sortie sortie{content, {.stage = "pong"}};
    sortie.each_tick = [&] {
        const auto* ball = sortie.find("ball");
        sortie.place(0, ball != nullptr && ball->at.x > Length{} ? -140 : 140, 78);
    };
    CHECK(sortie.play_until([&] { return sortie.run().hull == 80; }, 15s));
}

TEST_CASE("a returned orb curves with the ship's sideways speed, and hurts a paddle that misses it") {
    const auto content = arena_content(bosses);
    Sortie sortie{content, {.stage = "pong"}};
    sortie.input().steer.x = max_steer;
    sortie.each_tick = [&] { shadow_orb(sortie, 0); };
    REQUIRE(sortie.play_until([&] { return sortie.ship().record.returns == 1; }));
    const auto& flight = std::get<Rebound>(sortie.find("ball")->next.value().motion);
    CHECK(flight.start.z > Speed{});
    CHECK(flight.curve.x > 0);
    CHECK(sortie.play_until([&] { return sortie.find("bat")->health == 990; }, 5s));
    CHECK(sortie.run().hull == 100);
}

TEST_CASE("each return by a different pilot multiplies the orb's damage") {
    auto content = arena_content(bosses);
    auto& bat = std::get<Definitions<Enemy>>(content.tables)[content.find<Table::enemy>("bat")->index].value;
    bat.radius = units(300);
    Sortie sortie{content, {.stage = "pong", .pilots = 2}};
    sortie.each_tick = [&] {
        const int next = sortie.ship(0).record.returns;
        sortie.place(1 - std::min(next, 1), 0, 300);
        shadow_orb(sortie, std::min(next, 1));
    };
    REQUIRE(sortie.play_until([&] { return sortie.ship(1).record.returns == 1; }));
    bat.radius = units(1);
    const auto* paddle = sortie.find("bat");
    REQUIRE(sortie.play_until([&] { return paddle->health < paddle->max_health; }));
    CHECK(paddle->max_health - paddle->health == 20);
}

}  // namespace
}  // namespace sz
