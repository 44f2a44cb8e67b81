#include "common/replay/format.hpp"
#include "server/room/verify.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// A match on a server that keeps checkpoints.
struct Durable : Match {
    explicit Durable(std::string stage, LinkFaults link = {}, std::uint64_t seed = 1, const Content* content = nullptr)
        : Match{
              {.seed = seed, .stage = std::move(stage), .link = link, .content = content, .policy = [](Policy& policy) {
                   policy.checkpoints = true;
               }}} {}

    Player& come(std::string room, std::string password = {}, Wish wish = {}) {
        auto wanted = invitation();
        wanted.room = std::move(room);
        wanted.room_password = std::move(password);
        wanted.wish = std::move(wish);
        return enter(wanted);
    }
    /// SIGTERM, and the time that the server is down.
    void stop_for(Duration time) {
        stop_server();
        play_for(time);
    }
    void freeze_all(bool frozen) {
        for (int i = 0; i < player_count(); ++i) {
            player(i).frozen = frozen;
        }
    }
    [[nodiscard]] std::optional<RoomNews> latest(RoomNews::What what) const {
        std::optional<RoomNews> found;
        for (const auto& item : news) {
            const auto* each = std::get_if<RoomNews>(&item);
            found = each != nullptr && each->what == what ? *each : found;
        }
        return found;
    }
    std::vector<RunResult> results_after_leaving() {
        for (int i = 0; i < player_count(); ++i) {
            client(i).quit();
        }
        play_for(3s);
        return results();
    }
};

/// A mode of two short stages, with upgrades.
Content two_stages(std::string_view more = {}, int dart_count = 12) {
    return content_with(fmt::format(R"(
        [mode.pair]
        stages = ["one", "two"]
        upgrades = true
        hull = 500
        [stage.one]
        sky = "dawn"
        song = "dawn"
        step = [{{ wave = {{ enemy = "dart", count = 3 }} }}]
        [stage.two]
        sky = "dawn"
        song = "dawn"
        step = [{{ wave = {{ enemy = "dart", count = {} }} }}, {{ after = 20 }}, {{ after = 100 }}]
        {})",
                                    dart_count, more));
}

TEST_CASE("eight pilots in mid-boss on the bad link fly on after a restart, and their run is one whole result",
          "[long]") {
    const bool clean = GENERATE(true, false);
    const auto seed = GENERATE(1U, 2U, 3U);
    CAPTURE(clean, seed);
    const auto content = content_with(R"(
        [mode.queen]
        stages = ["queen"]
        hull = 5000
        [stage.queen]
        sky = "dawn"
        song = "dawn"
        step = [{ boss = "hive_queen" }])");
    Durable match{"queen", reference_bad_link, seed, &content};
    for (int i = 0; i < 8; ++i) {
        match.join();
    }
    match.play_for(20s + seed * 700ms);
    REQUIRE(match.state().run.boss);
    const auto before = match.state();
    if (clean) {
        match.stop_for(2s + seed * 130ms);
    }
    match.restart_server();
    const auto restored = match.state();
    CHECK(before.tick - restored.tick <= (clean ? 0s : 4s));
    CHECK((!clean || hash_of(restored) == hash_of(before)));

    // After a crash the clients take two seconds to notice the silence.
    const auto flying = [&] { return match.state().tick > restored.tick; };
    CHECK_FALSE(match.play_until(flying, 1200ms));
    CHECK(match.play_until(flying, clean ? 1800ms : 3800ms));
    // What a pilot was shown during the outage is counted once that pilot is back.
    REQUIRE(match.play_until([&] { return match.report().resumed >= 8; }));
    match.play_for(700ms);
    const auto agreement_before = match.report().hit;
    REQUIRE(match.play_until([&] { return match.state().run.over(); }, 240s));
    match.play_for(1s);
    const auto report = match.report();
    CHECK(report.lost == 0);
    CHECK(Share{report.hit.agreed - agreement_before.agreed, report.hit.total - agreement_before.total}.ratio() > 0.97);
    const auto results = match.results();
    REQUIRE(results.size() == 1);
    CHECK_FALSE(results[0].practice);
    CHECK(results[0].score == match.state().run.score);
    CHECK((results[0].board.crew_size == 8 && results[0].pilots.size() == 8));
}

TEST_CASE("after a restart a private room keeps its password, leader, lock and kicks, whoever comes first") {
    Durable match{""};
    auto& owner = match.come("den", "secret");
    match.come("den", "secret");
    auto& pest = match.come("den", "secret");
    owner.client.send(Kick{pest.client.member()});
    const bool locked = GENERATE(true, false);
    owner.client.send(Lock{locked});
    match.play_for(100ms);
    match.freeze_all(true);
    match.restart_server();

    CHECK(match.come("den").refusal() == Refusal::wrong_room_password);
    CHECK(match.enter(pest.client.session().invitation()).refusal() == Refusal::kicked);
    auto& newcomer = match.come("den", "secret");
    CHECK(newcomer.refusal() == (locked ? std::optional{Refusal::room_locked} : std::nullopt));
    newcomer.client.send(Kick{owner.client.member()});
    match.play_for(5min);
    match.freeze_all(false);
    match.play_for(5s);
    CHECK(owner.status() == Status::playing);
    CHECK(owner.client.roster().leader == owner.client.member());
    CHECK(owner.client.roster().locked == locked);
}

TEST_CASE("nobody is let into a room with a password until that is on the disk, unless the disk fails") {
    Durable match{""};
    match.disk_works = false;
    auto invitation = match.invitation();
    invitation.room = "den";
    invitation.room_password = "secret";
    const auto& owner = match.join(invitation);
    match.play_for(800ms);
    CHECK(owner.status() == Status::connecting);
    match.play_for(800ms);
    CHECK(owner.status() == Status::playing);
}

TEST_CASE("a public crew comes back to its own run, and a newcomer who is first gets another room") {
    Durable match{""};
    auto& pilot = match.come("", "", {"endless", "", 0, true});
    match.play_for(20s);
    pilot.frozen = true;
    match.restart_server();
    const auto restored = match.state();
    auto& newcomer = match.come("");
    match.play_for(30s);
    CHECK(newcomer.client.session().invitation().room == "public-2");
    CHECK((match.state() == restored));

    pilot.frozen = false;
    match.play_for(5s);
    CHECK(pilot.client.confirmed()->run.setup == restored.run.setup);
    CHECK(pilot.client.confirmed()->tick > restored.tick);
}

TEST_CASE("those who are back wait a while for the rest, or go on when they choose") {
    Durable match{"swarm"};
    auto& first = match.come("den");
    match.come("den");
    match.play_for(5s);
    match.player(1).frozen = true;
    match.stop_for(1s);
    match.restart_server();
    const auto tick = match.state().tick;
    match.play_for(10s);
    CHECK(first.client.roster().resuming == Resuming{1, 2});
    CHECK(match.state().tick == tick);
    const bool chooses = GENERATE(true, false);
    if (chooses) {
        first.client.send(Ready{});
    }
    match.play_for(chooses ? 4s : 15s);
    CHECK(match.state().tick > tick);
    CHECK(match.room().pilot_count() == 2);
}

TEST_CASE("a room that nobody returns to is scored once after ten minutes, and closed") {
    Durable match{"swarm"};
    match.come("den");
    match.play_for(20s);
    const auto score = match.state().run.score;
    match.freeze_all(true);
    match.stop_for(1s);
    match.restart_server();
    match.play_for(595s);
    CHECK((match.results().empty() && match.server().rooms().size() == 1));
    match.play_for(10s);
    CHECK((match.server().rooms().empty() && match.checkpoints.empty()));
    REQUIRE(match.results().size() == 1);
    CHECK((match.results()[0].score == score && match.results()[0].goes_on_board()));
}

TEST_CASE("under other rules a crew goes on from the start of its sector with all that it had earned") {
    const auto content = two_stages();
    Durable match{"pair", {}, 1, &content};
    auto& pilot = match.come("den", "", {.wingmates = 1});
    REQUIRE(match.play_until(
        [&] { return content.name(match.state().run.stage) == "two" && match.state().run.progress == 66; }, 120s));
    const auto before = match.state();
    const auto changed = pack_content(two_stages("", 20)).value();
    match.stop_for(1s);
    match.restart_server([&](Policy& policy) { policy.content = changed; });

    const auto& after = match.state();
    CHECK(match.room().content().name(after.run.stage) == "two");
    CHECK((after.run.progress == 0 && after.run.phase == Phase::flying));
    CHECK((after.run.score == before.run.score && after.run.hull == before.run.hull && after.run.level == 1));
    for (const auto seat : {Seat{0}, Seat{1}}) {
        CHECK(after.crew[seat]->boosts == before.crew[seat]->boosts);
        CHECK(after.crew[seat]->boosts != Ship{}.boosts);
        CHECK(after.crew[seat]->record == before.crew[seat]->record);
    }
    match.play_for(20s);
    CHECK(match.state().run.score > before.run.score);
    CHECK(pilot.client.roster().standing == Standing{Practice::stage_restarted, before.run.score});
    const auto results = match.results_after_leaving();
    REQUIRE(results.size() == 2);
    CHECK((results[0].goes_on_board() && results[0].score == before.run.score));
    CHECK_FALSE(results[1].goes_on_board());
}

TEST_CASE("content that the run never uses can change without disturbing it") {
    const auto content = two_stages();
    Durable match{"pair", {}, 1, &content};
    auto& pilot = match.come("den");
    match.play_for(30s);
    const auto before = match.state();
    const auto changed =
        pack_content(two_stages("[path.aaa]\npoints = [[0, 80, 300], [0, 80, 0]]\nduration = 9")).value();
    match.stop_for(1s);
    match.restart_server([&](Policy& policy) { policy.content = changed; });
    CHECK((match.state() == before));
    match.play_for(5s);
    CHECK(match.state().tick > before.tick);
    CHECK_FALSE(pilot.client.roster().standing.practice);
}

TEST_CASE("a run whose mode has gone is scored as it stood, and its crew is in the lobby of the same private room") {
    const auto content = two_stages();
    Durable match{"", {}, 1, &content};
    auto& pilot = match.come("den", "secret", {"pair", "", 0, true});
    match.play_for(30s);
    const auto score = match.state().run.score;
    match.stop_for(1s);
    match.restart_server([&](Policy& policy) { policy.content = packed_game_content(); });
    match.play_for(5s);
    CHECK(match.latest(RoomNews::What::room_reset));
    CHECK(pilot.client.confirmed()->run.phase == Phase::lobby);
    CHECK(match.come("den").refusal() == Refusal::wrong_room_password);
    REQUIRE(match.results().size() == 1);
    CHECK((match.results()[0].score == score && match.results()[0].goes_on_board()));
}

TEST_CASE("a run that has ended does not come back after a crash") {
    const auto content = two_stages();
    Durable match{"pair/two", {}, 1, &content};
    match.come("den");
    match.play_for(1s);
    REQUIRE(match.play_until([&] { return !match.results().empty(); }, 200s));
    match.restart_server();
    CHECK(match.state().run.over());
    match.play_for(10s);
    CHECK(match.results_after_leaving().size() == 1);
}

TEST_CASE("the replay of a restored room verifies") {
    Bytes bytes;
    {
        Durable match{"swarm"};
        match.come("den", "", {.wingmates = 2});
        match.play_for(10s);
        match.restart_server([&](Policy& policy) {
            policy.record = [&](const ReplayHeader& header, const State& start) {
                bytes = encode_opening(header).value();
                return std::make_unique<Recorder>(start, [&](const Reel& reel) {
                    append(bytes, encode_block(reel, game_content().sizes()).value());
                });
            };
        });
        match.play_for(12s);
    }
    auto replay =
        Replay::open(std::make_unique<std::istringstream>(std::string(bytes.begin(), bytes.end())), "").value();
    CHECK(verify(replay).value() > 6s);
}

}  // namespace
}  // namespace sz
