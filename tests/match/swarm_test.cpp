#include "tests/support/catch.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// Sums over ten seconds of turns.
struct Load {
    int aliens = 0;
    int hunters = 0;
    int shots = 0;
    int new_aliens = 0;
    int new_shots = 0;
    PerSeat<int> bolts;
    PerSeat<int> stirs;
};

/// After a turn of two ticks.
void add_turn(Load& load, const World& world) {
    const auto now = world.state.tick;
    const auto just = [&](Tick tick) { return tick <= now && tick > now - packet_interval; };
    for (const auto& hostile : world.state.hostiles) {
        load.aliens += now >= hostile.born ? 1 : 0;
        load.new_aliens += just(hostile.born) ? 1 : 0;
        load.hunters += hostile.plan.stance == Stance::hunting ? 1 : 0;
    }
    for (const auto& volley : world.state.volleys) {
        const auto& weapon = (*world.content)[volley.weapon];
        for (int i = 0; i < shot_count(weapon); ++i) {
            const auto shot = shot_of(volley, weapon, i);
            load.shots += shot.leaves <= now && now < shot.arrives ? 1 : 0;
            load.new_shots += just(shot.leaves) ? 1 : 0;
        }
    }
    for (const auto& round : world.state.rounds) {
        load.bolts[round.seat] += just(round.key.fired) && round.key.kind == RoundKind::bolt ? 1 : 0;
    }
    for (const auto seat : all_seats) {
        load.stirs[seat] +=
            just(world.notes[seat].last_stirred) && world.state.crew[seat]->flight.velocity != Vec2<Speed>{} ? 1 : 0;
    }
}

TEST_CASE("the stage swarm is as heavy as the reference load says", "[long]") {
    Match match{{.seed = GENERATE(1U, 2U), .pilots = 8}};
    match.play_for(10s);
    for (int window = 0; window < 5; ++window) {
        constexpr int seconds = 10;
        constexpr int turns = seconds * ticks_per_second / 2;
        Load load;
        for (int turn = 0; turn < turns; ++turn) {
            match.play_for(2 * tick_duration);
            add_turn(load, match.room().world());
        }
        CAPTURE(window);
        CHECK(load.aliens / turns >= 60);
        CHECK(load.hunters * 5 >= load.aliens);
        CHECK(load.shots / turns >= 150);
        CHECK(load.new_aliens / seconds >= 10);
        CHECK(load.new_shots / seconds >= 40);
        CHECK(std::ranges::min(load.bolts.each) >= 6 * seconds);
        CHECK(std::ranges::min(load.stirs.each) >= turns / 2);
    }
    CHECK(std::ranges::none_of(match.state().crew.each, [](const auto& ship) { return ship->record.downs > 0; }));
}

}  // namespace
}  // namespace sz
