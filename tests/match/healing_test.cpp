#include "tests/support/catch.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

constexpr LinkFaults dreadful_link{
    .lag = 400ms, .jitter = 60ms, .loss_percent = 15, .burst = 4, .duplicate_percent = 5};

void check_all_in_step(Match& match) {
    match.remember_states = true;
    match.play_for(2s);
    for (int i = 0; i < match.player_count(); ++i) {
        CAPTURE(i);
        CHECK(match.play_until([&] { return match.in_step(i); }, 3s));
    }
}

TEST_CASE("eight clients over a lossy link end with exactly the server's state") {
    const auto seed = GENERATE(range(1U, 4U));
    CAPTURE(seed);
    Match match{{.seed = seed, .pilots = 8, .link = {.lag = 80ms, .jitter = 30ms, .loss_percent = 20}}};
    match.play_for(20s);
    CHECK(match.state().run.score > 0);
    check_all_in_step(match);
}

TEST_CASE("at 400 ms with bursts of loss, duplicates and reordering, nobody is lost and the state converges",
          "[long]") {
    const auto seed = GENERATE(range(1U, 4U));
    CAPTURE(seed);
    Match match{{.seed = seed, .pilots = 8, .link = dreadful_link}};
    match.play_for(40s);
    INFO(to_json(match.report()));
    CHECK(match.report().joined == 8);
    CHECK(match.report().lost == 0);
    check_all_in_step(match);
}

TEST_CASE("the counters on the wire wrap unnoticed") {
    const auto wrap = GENERATE(16, 31, 32);
    const auto policy = [&](Policy& each) { each.first_tick = Tick{Ticks{std::int64_t{1} << wrap} - 6s}; };
    Match match{{.pilots = 2, .link = reference_bad_link, .policy = policy}};
    match.play_for(12s);
    CHECK(match.report().ship.ratio() > 0.99);
    CHECK(match.report().resumed == 0);
    check_all_in_step(match);
}

TEST_CASE("after an outage or a suspension, a pilot is back in the same seat with the same score within two seconds",
          "[long]") {
    const bool suspended = GENERATE(false, true);
    const auto outage = 20s + GENERATE(0ms, 300ms, 600ms, 900ms);
    CAPTURE(suspended, outage.count());
    Match match{{.pilots = 2, .link = {.lag = 200ms, .jitter = 20ms}}};
    match.play_for(12s);
    auto& player = match.player(1);
    const auto seat = player.client.seat().value();
    const auto score = match.state().crew[seat]->record.score;
    REQUIRE(score > 0);

    (suspended ? player.frozen : player.link.faults.blackout) = true;
    match.play_for(outage);
    CHECK(match.client(0).roster().find(seat)->away);
    player.frozen = player.link.faults.blackout = false;

    CHECK(match.play_until(
        [&] {
            return player.client.report().resumed == 1 && match.state().tick - player.client.confirmed()->tick < 1s;
        },
        2s));
    CHECK(player.client.seat() == seat);
    CHECK(player.client.confirmed()->crew[seat]->record.score >= score);
    check_all_in_step(match);
    CHECK_FALSE(match.client(0).roster().find(seat)->away);
}

TEST_CASE("a lone pilot's run waits out an outage") {
    Match match{{.pilots = 1, .stage = "campaign"}};
    match.play_for(5s);
    match.player(0).link.faults.blackout = true;
    const auto tick = match.state().tick;
    match.play_for(50s);
    CHECK(match.state().tick - tick < 2s);
    match.player(0).link.faults.blackout = false;
    match.play_for(5s);
    CHECK(match.state().tick - tick > 3s);
}

TEST_CASE("a seat is held for a minute, and no longer") {
    Match match{{.pilots = 2, .stage = ""}};
    match.play_for(3s);
    match.player(1).link.faults.blackout = true;
    match.play_for(58s);
    CHECK(match.room().pilot_count() == 2);
    match.play_for(12s);
    CHECK(match.room().pilot_count() == 1);
    CHECK(match.report().lost == 1);
}

TEST_CASE("a client whose acknowledgements are lost until its baseline is gone gets a whole state") {
    Match match{{.pilots = 2}};
    match.play_for(5s);
    match.player(0).tamper = [](Outbox& outbox) { outbox.clear(); };
    match.play_for(3500ms);
    match.player(0).tamper = nullptr;
    match.play_for(1s);
    CHECK(match.report().resumed == 0);
    check_all_in_step(match);
}

TEST_CASE("a slow link gets a warning and fewer snapshots, not a growing queue, and recovers", "[long]") {
    Match match{{.seed = GENERATE(1U, 2U, 3U, 4U), .pilots = 8, .link = {.lag = 60ms}}};
    match.play_for(10s);
    auto& player = match.player(0);
    player.link.faults.bytes_per_second = 4000;
    match.play_for(10s);

    const auto before = player.client.report().snapshots;
    Ticks worst{};
    match.each_frame = [&] { worst = std::max(worst, match.state().tick - player.client.confirmed()->tick); };
    match.play_for(20s);
    CHECK(player.client.link_is_slow());
    CHECK(player.client.report().snapshots - before < 400);
    CHECK(worst < 90 * Ticks{1});
    CHECK(match.report().resumed == 0);
    CHECK_FALSE(match.client(1).link_is_slow());

    player.link.faults.bytes_per_second = 0;
    CHECK(match.play_until([&] { return !player.client.link_is_slow(); }, 30s));
}

TEST_CASE("when a server stops for good, its players are told that, and not that their link is lost") {
    Match match{{.pilots = 1, .stage = ""}};
    match.play_for(1s);
    match.server().shut_down();
    match.play_for(100ms);
    match.player(0).link.faults.blackout = true;
    match.play_for(Session::resume_deadline + 1s);
    CHECK(match.client(0).session().ending().value().message == "the server has stopped");
}

TEST_CASE("a join that stalls after the handshake is tried again") {
    Match match{{.pilots = 1, .stage = ""}};
    auto& player = match.player(0);
    REQUIRE(match.play_until([&] { return player.client.session().invitation().server_key.has_value(); }));
    player.link.faults.blackout = true;
    match.play_for(25s);
    player.link.faults.blackout = false;
    CHECK(match.play_until([&] { return player.status() == Status::playing; }));
}

TEST_CASE("when the server restarts, the crew comes back by itself to the stage that it had reached") {
    Match match{{.stage = ""}};
    for (int i = 0; i < 3; ++i) {
        auto invitation = match.invitation();
        invitation.room = "den";
        invitation.wish = {"swarm", "hard", 0, true};
        match.enter(invitation);
    }
    match.play_for(3s);
    const auto setup = match.state().run.setup;
    if (GENERATE(true, false)) {
        match.server().shut_down();
        match.play_for(1s);
    }
    match.restart_server();
    match.play_for(5s);
    CHECK(match.room().name() == "den");
    CHECK(match.room().pilot_count() == 3);
    CHECK(match.state().run.setup == setup);
    CHECK(match.state().run.phase == Phase::flying);
    check_all_in_step(match);
}

}  // namespace
}  // namespace sz
