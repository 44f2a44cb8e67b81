#include "server/room/rules_fingerprint.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

struct Ranking : Match {
    explicit Ranking(std::string stage = "swarm") : Match{{.stage = std::move(stage)}} {}

    Client& come(std::string name, int wingmates = 0) {
        auto wanted = invitation(std::move(name));
        wanted.wish.wingmates = wingmates;
        return enter(wanted).client;
    }
    std::vector<RunResult> finish() {
        server().shut_down();
        play_for(100ms);
        return results();
    }
};

TEST_CASE("a run that does not start its own mode from the beginning is practice before, during and after") {
    const auto [start, practice] = GENERATE(table<std::string, std::optional<Practice>>({
        {"campaign", std::nullopt},
        {"endless/dawn", std::nullopt},
        {"campaign/training", Practice::foreign_stage},
        {"duel/dawn", Practice::foreign_stage},
        {"inferno", Practice::later_stage},
        {"endless/storm", Practice::later_stage},
        {"dawn:breather", Practice::bookmark},
        {"training", Practice::unranked_mode},
    }));
    CAPTURE(start);
    Ranking match{""};
    auto opener = match.invitation();
    opener.room = "den";
    opener.wish.stage = start;
    auto& first = match.enter(opener).client;
    auto joiner = match.invitation();
    joiner.room = "den";
    auto& second = match.enter(joiner).client;
    match.play_for(200ms);
    CHECK(second.roster().standing.practice == practice);

    first.send(Ready{});
    second.send(Ready{});
    match.play_for(5s);
    REQUIRE(match.state().run.phase == Phase::flying);
    CHECK(second.roster().standing.practice == practice);
    const auto result = match.finish().at(0);
    CHECK(result.practice == practice);
    CHECK(result.stages_cleared == 0);
}

TEST_CASE("people and wingmates are counted apart") {
    const auto [people, wingmates] = GENERATE(table<int, int>({{1, 7}, {8, 0}, {2, 2}}));
    Ranking match;
    for (int i = 0; i < people; ++i) {
        match.come("Pilot", wingmates);
    }
    match.play_for(5s);
    const auto result = match.finish().at(0);
    CHECK_FALSE(result.practice);
    CHECK(result.board.crew_size == people);
    CHECK(result.board.wingmates == wingmates);
    CHECK(std::ssize(result.pilots) == people);
}

TEST_CASE("a run that the game's autopilot flies is practice, alone or in a crew") {
    Ranking match{""};
    const bool in_crew = GENERATE(false, true);
    if (in_crew) {
        match.come("Person");
    }
    auto invitation = match.invitation();
    invitation.autopilot = true;
    auto& client = match.enter(invitation).client;
    match.play_for(200ms);
    CHECK(client.roster().standing.practice == Practice::autopilot);
    for (int i = 0; i < match.player_count(); ++i) {
        match.client(i).send(Ready{});
    }
    match.play_for(15s);
    const auto results = match.finish();
    REQUIRE(results.size() == 1);
    CHECK(results[0].practice == Practice::autopilot);
}

TEST_CASE("a stranger's short visit leaves a solo run solo, and under its pilot's name and key") {
    const bool says_goodbye = GENERATE(true, false);
    const auto arrives = GENERATE(0s, 10s, 29s);
    CAPTURE(says_goodbye, arrives.count());
    Ranking match;
    auto& pilot = match.come("Pilot");
    match.play_for(arrives);
    auto& stranger = match.come("Stranger");
    match.play_for(1s);
    if (says_goodbye) {
        stranger.quit();
    } else {
        match.player(1).frozen = true;
    }
    match.play_for(29s - arrives);
    const auto results = match.finish();
    REQUIRE(results.size() == 1);
    CHECK_FALSE(results[0].practice);
    CHECK(results[0].board.crew_size == 1);
    CHECK(crew_names(results[0]) == "Pilot");
    CHECK(results[0].pilots.at(0).key == pilot.session().invitation().identity.public_key);
}

TEST_CASE("when the crew changes for good, the run is ranked as it stood, and is practice from then on") {
    const bool someone_leaves = GENERATE(true, false);
    Ranking match;
    auto& first = match.come("First");
    auto& second = match.come("Second");
    match.play_for(30s);
    const auto score = match.state().run.score;
    if (someone_leaves) {
        second.quit();
    } else {
        match.come("Third");
    }
    match.play_for(5s);
    CHECK_FALSE(first.roster().standing.practice);
    match.play_for(10s);
    CHECK(first.roster().standing.practice == Practice::crew_changed);

    const auto results = match.finish();
    REQUIRE(results.size() == 2);
    CHECK_FALSE(results[0].practice);
    CHECK(results[0].score == Approx(score).epsilon(0.03));
    CHECK(results[0].score == first.roster().standing.ranked_score);
    CHECK(results[0].board.crew_size == 2);
    CHECK(crew_names(results[0]) == "First, Second");
    CHECK(results[1].practice == Practice::crew_changed);
}

TEST_CASE("helpers cannot take turns to stay under the allowance") {
    Ranking match;
    match.come("Pilot");
    match.play_for(30s);
    const auto score = match.state().run.score;
    for (int helper = 0; helper < 4; ++helper) {
        auto& client = match.come("Helper");
        match.play_for(5s);
        client.quit();
    }
    const auto results = match.finish();
    REQUIRE(results.size() == 2);
    CHECK(results[0].duration < 36s);
    CHECK(results[0].score >= score);
}

TEST_CASE("a friend who is late by less than a twentieth of the run is one of its crew", "[long]") {
    Ranking match;
    auto& first = match.come("First");
    match.play_for(12s);
    match.come("Late");
    match.play_for(60s);
    CHECK(first.roster().standing.practice == Practice::crew_changed);
    match.play_for(180s);
    const auto results = match.finish();
    REQUIRE(results.size() == 1);
    CHECK_FALSE(results[0].practice);
    CHECK(crew_names(results[0]) == "First, Late");
}

TEST_CASE("a pilot whose link drops for a while is still one of the crew") {
    Ranking match;
    match.come("First");
    match.come("Second");
    for (const bool blackout : {false, true, false}) {
        match.player(1).link.faults.blackout = blackout;
        match.play_for(20s);
    }
    const auto results = match.finish();
    REQUIRE(results.size() == 1);
    CHECK_FALSE(results[0].practice);
    CHECK(results[0].board.crew_size == 2);
}

TEST_CASE("a lost run's result has the figures of its results screen, and the roster keeps its standing") {
    const auto content = content_with(R"(
        [mode.frail]
        stages = ["flood"]
        hull = 30
        [stage.flood]
        sky = "dawn"
        song = "dawn"
        step = [{ wave = { enemy = "dart", scatter = [140, 40], count = 120, every = 0.1 } }])");
    Match match{{.seed = GENERATE(1U, 2U, 3U), .pilots = 3, .stage = "frail", .content = &content}};
    match.play_for(1s);
    REQUIRE(match.play_until([&] { return match.state().run.over(); }, 300s));
    match.play_for(3s);
    const auto result = match.results().at(0);
    CHECK(result.score == match.state().run.score);
    REQUIRE(result.pilots.size() == 3);
    for (int i = 0; i < 3; ++i) {
        const auto& pilot = result.pilots[i];
        const auto member = std::ranges::find(match.room().members(), pilot.key, &Member::key);
        CHECK(pilot.kills == match.state().crew[*member->seat]->record.kills);
        CHECK(pilot.score == match.state().crew[*member->seat]->record.score);
    }
    CHECK_FALSE(match.client(0).roster().standing.practice);
}

TEST_CASE("content that changes a mode's game gives it other boards, and no other content does") {
    const auto [toml, changes] = GENERATE(table<std::string, bool>({
        {"[difficulty.normal]\nscore = 300", true},
        {"[rules.missile]\nlock_time = 1\nlocks = 1\ncone = 9\nspeed = 700\ndamage = 99\nreload = 4\nhits = []", true},
        {"[path.swoop]\npoints = [[0, 80, 300], [0, 80, 0]]\nduration = 9", true},
        {"[upgrade.extra]\nstat = 'damage'\npercent = 100", true},
        {"[mode.campaign]\nstages = ['dawn']", true},
        {"[difficulty.normal]\ntitle = 'Ordinary'", false},
        {"[difficulty.hard]\nscore = 300", false},
        {"[tag]\naaa = { meaning = 'New' }\n[path.aaa]\npoints = [[0, 80, 300], [0, 80, 0]]\nduration = 9", false},
        {"[stage.aaa]\nsky = 'dawn'\nsong = 'dawn'\nstep = [{}]\n[mode.aaa]\nstages = ['aaa']", false},
    }));
    CAPTURE(toml);
    const auto stock = rules_fingerprint(game_content(), "campaign", "normal").value();
    CHECK((rules_fingerprint(content_with(toml), "campaign", "normal").value() != stock) == changes);
}

}  // namespace
}  // namespace sz
