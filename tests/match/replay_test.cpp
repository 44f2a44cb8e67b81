#include <sstream>

#include "client/link/replay_player.hpp"
#include "common/replay/dump.hpp"
#include "common/wire/json.hpp"
#include "server/room/verify.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/golden.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// Plays a match, and gives the bytes of the server's replay. `tamper` sees each reel first.
std::string recording_of(MatchOptions options, Duration time, const std::function<void(Reel&)>& tamper = {},
                         int rules = rules_version) {
    Bytes bytes;
    options.policy = [&](Policy& policy) {
        policy.record = [&](ReplayHeader header, const State& start) {
            header.rules = rules;
            bytes = encode_opening(header).value();
            return std::make_unique<Recorder>(start, [&, sizes = header.content->sizes()](Reel reel) {
                if (tamper) {
                    tamper(reel);
                }
                append(bytes, encode_block(reel, sizes).value());
            });
        };
    };
    Match{options}.play_for(time);
    return {bytes.begin(), bytes.end()};
}

Result<Replay> replay_in(const std::string& bytes) {
    return Replay::open(std::make_unique<std::istringstream>(bytes), "test.szr");
}

Result<Ticks> verified(const std::string& bytes) {
    auto replay = replay_in(bytes);
    return replay ? verify(*replay) : std::unexpected{replay.error()};
}

const std::string& short_recording() {
    static const auto bytes = recording_of({.pilots = 3, .link = reference_bad_link}, 14s);
    return bytes;
}

TEST_CASE("a server's replay simulates again to the same state") {
    CHECK(verified(short_recording()).value() > 12s);
}

TEST_CASE("verifying names the first tick and field that differ, or another version of the rules") {
    const auto nudge = [](Reel& reel) {
        if (reel.start.tick > Tick{2s}) {
            reel.samples[3].crew[Seat{0}]->shield = 7;
        }
    };
    CHECK_THAT(
        verified(recording_of({.pilots = 1}, 5s, nudge)).error(),
        Catch::Matchers::Matches(R"(tick 2\d\d differs: crew/0/shield was recorded as 7, but simulates as 100)"));
    CHECK(verified(recording_of({.pilots = 1}, 1s, {}, rules_version + 1)).error().contains("of the rules"));
}

TEST_CASE("a replay that was cut short plays up to the cut") {
    const auto& whole = short_recording();
    const auto length = verified(whole.substr(0, whole.size() - GENERATE(1, 2000))).value();
    CHECK(length >= 12s);
    CHECK(length < verified(whole).value());
    CHECK(verified(whole + std::string(5000, '\0')) == verified(whole));
}

TEST_CASE("a damaged or foreign file gets a clear error") {
    CHECK(replay_in("").error() == "test.szr: not a Strikezone replay");
    CHECK(replay_in(short_recording().substr(0, 100)).error().contains("ends before its first seconds"));
    CHECK(replay_in(std::string{short_recording()}.replace(8, 1, "\x09")).error().contains("a later release"));
    CHECK(replay_in(std::string{short_recording()}.replace(15, 1, "\x7f")).error().contains("damaged at byte 12"));
    auto flipped = short_recording();
    flipped[flipped.size() - 500] ^= 1;
    CHECK(verified(flipped).error().contains("a block is damaged"));
}

TEST_CASE("a dump has a line for each snapshot, with every kind of entity") {
    auto replay = replay_in(short_recording()).value();
    int lines = 0;
    std::string last;
    REQUIRE(dump(replay, [&](std::string_view line) { return !(last = line).empty() && ++lines > 0; }));
    CHECK(lines == Approx(Seconds{replay.end() - replay.start()}.count() * 30).margin(1));
    std::map<std::string, int> kinds;
    const auto json = Json::parse(last);
    for (const auto& entity : json.at("entities")) {
        ++kinds[entity.at("kind")];
    }
    CHECK(kinds["ship"] == 3);
    CHECK((kinds["alien"] > 10 && kinds["shot"] > 10 && kinds["bolt"] > 0));
}

TEST_CASE("seeking shows exactly what playing on would, and tells nothing of what was skipped") {
    ReplayPlayer played{replay_in(short_recording()).value()};
    ReplayPlayer sought{replay_in(short_recording()).value()};
    const auto goal = played.replay().start() + 11s;
    std::size_t happenings = 0;
    for (TickTime time = played.replay().start(); time <= goal; time += TickSpan{0.5}) {
        happenings += played.scene_at(time, Seat{1}).value()->happenings.size();
    }
    REQUIRE(sought.scene_at(sought.replay().end(), Seat{1}));
    const auto* scene = sought.scene_at(goal, Seat{1}).value();
    CHECK(happenings > 100);
    CHECK(scene->happenings.empty());
    CHECK(scene->ships[Seat{1}]->name.starts_with("Pilot"));
    CHECK((sought.state() == played.state()));
}

TEST_CASE("a recording ends at a quarter of its folder's limit, says so, and still plays") {
    const TemporaryFolder folder;
    constexpr std::uintmax_t limit = 400'000;
    std::vector<std::string> complaints;
    {
        ReplayShelf shelf{
            folder.path(), {.bytes = limit}, [&](const std::string& cause) { complaints.push_back(cause); }};
        const auto policy = [&](Policy& each) {
            each.record = [&](ReplayHeader header, const State& start) {
                return shelf.record(std::move(header), start);
            };
        };
        Match{{.pilots = 4, .policy = policy}}.play_for(25s);
    }
    REQUIRE(complaints.size() == 1);
    CHECK(complaints.front().contains("size limit"));
    const auto path = ReplayShelf::list(folder.path()).at(0);
    CHECK(file_size(path) <= limit / 4);
    auto replay = Replay::open(path).value();
    CHECK(verify(replay).value() > 2s);
}

TEST_CASE("a client keeps its last few runs, which play across an outage") {
    const TemporaryFolder folder;
    folder.write("keep-this.szr", "mine");
    {
        ReplayShelf shelf{
            folder.path(), {.files = 2}, [](const std::string& cause) { throw std::runtime_error{cause}; }};
        Match match{{.pilots = 1}};
        for (int run = 0; run < 3; ++run) {
            auto& player = match.join(match.invitation(), ClientOptions{.autopilot = Autopilot{1}, .replays = &shelf});
            for (const bool blackout : {false, true, false}) {
                player.link.faults.blackout = blackout;
                match.play_for(4s);
            }
            player.client.quit();
        }
    }
    const auto kept = ReplayShelf::list(folder.path());
    REQUIRE(kept.size() == 2);
    CHECK(std::filesystem::exists(folder.path() / "keep-this.szr"));

    auto replay = Replay::open(kept.front()).value();
    CHECK(verify(replay).error().contains("holds no inputs"));
    CHECK(replay.end() - replay.start() > 11s);
    ReplayPlayer player{std::move(replay)};
    for (auto time = player.replay().start(); time <= player.replay().end(); time += Ticks{1}) {
        std::ignore = player.scene_at(time, player.replay().header().seat).value();
    }
    CHECK(player.state().tick == player.replay().end());
}

TEST_CASE("five minutes of swarm with eight pilots take under 3 MB", "[.slow]") {
    const auto size = recording_of({.pilots = 8}, 300s).size();
    CAPTURE(size);
    CHECK(size < 3'000'000);
}

TEST_CASE("golden replays verify, and one of each format still plays", "[golden]") {
    const auto name = fmt::format("tests/replays/format-{}.szr", replay_format);
    if (remaking_golden()) {
        golden(name, short_recording(), true);
        golden("tests/replays/current-rules.szr", recording_of({.pilots = 2, .stage = "inferno:boss"}, 30s));
    }
    INFO("If the rules have changed, raise rules_version in common/replay/reel.hpp, and then: ./run golden");
    auto current = Replay::open(source_folder() / "tests/replays/current-rules.szr").value();
    const auto verdict = verify(current);
    if (!verdict) {
        FAIL(verdict.error());
    }

    for (std::uint32_t format = 1; format <= replay_format; ++format) {
        ReplayPlayer player{Replay::open(source_folder() / fmt::format("tests/replays/format-{}.szr", format)).value()};
        const auto* scene = player.scene_at(player.replay().end(), Seat{0}).value();
        CHECK((scene->hostiles.size() > 10 && scene->run.score > 0));
    }
}

TEST_CASE("a replay of the first rules still shows the multiplier that its chain had earned") {
    ReplayPlayer player{Replay::open(source_folder() / "tests/replays/format-1.szr").value()};
    int most = 0;
    for (auto time = player.replay().start(); time <= player.replay().end(); time += Ticks{10}) {
        const auto* scene = player.scene_at(time, Seat{0}).value();
        REQUIRE(scene->run.multiplier.at(scene->tick) == earned_multiplier(scene->run, scene->content->rules));
        most = std::max(most, scene->run.multiplier.at(scene->tick));
    }
    CHECK(most > 1);
}

TEST_CASE("the replay of a running room is kept, however many brief rooms come and go") {
    const TemporaryFolder folder;
    constexpr std::uintmax_t limit = 1 << 20;
    std::vector<std::string> complaints;
    {
        ReplayShelf shelf{
            folder.path(), {.bytes = limit}, [&](const std::string& cause) { complaints.push_back(cause); }};
        Match match{{.pilots = 1, .stage = "", .policy = [&](Policy& each) {
                         each.record = [&](ReplayHeader header, const State& start) {
                             return shelf.record(std::move(header), start);
                         };
                     }}};
        match.play_for(4s);
        for (int room = 0; room < 60; ++room) {
            auto invitation = match.invitation();
            invitation.room = std::to_string(room);
            match.enter(invitation).client.quit();
            match.play_for(100ms);
        }
        match.play_for(4s);
    }
    CHECK(complaints.empty());
    std::uintmax_t bytes = 0;
    Ticks longest{};
    for (const auto& path : ReplayShelf::list(folder.path())) {
        bytes += file_size(path);
        const auto replay = Replay::open(path).value();
        longest = std::max(longest, replay.end() - replay.start());
    }
    CHECK(longest > 14s);
    CHECK(bytes <= limit);
    CHECK(ReplayShelf::list(folder.path()).size() < 60);
}

TEST_CASE("an inspector bends time on an embedded server and earns no score; any other server refuses") {
    const bool embedded = GENERATE(true, false);
    Match match{{.pilots = 1, .scenes = true, .policy = [&](Policy& policy) { policy.inspectable = embedded; }}};
    const auto ticks_after = [&](const Inspect& inspect) {
        match.client(0).send(inspect);
        match.play_for(500ms);
        const auto before = match.state().tick;
        match.play_for(2s);
        return (match.state().tick - before).count();
    };
    match.play_for(6s);
    CHECK(ticks_after({.pace = 50}) == Approx(embedded ? 60 : 120).margin(2));
    CHECK(ticks_after({.pace = 0}) == Approx(embedded ? 0 : 120).margin(2));
    if (embedded) {
        const auto shown = match.player(0).scene->tick;
        ticks_after({.pace = 0, .steps = 1});
        CHECK(match.player(0).scene->tick == shown + Ticks{1});
        const auto jump = setup_named("storm:boss", game_content()).value();
        ticks_after({.jump = jump});
        CHECK(match.state().run.stage == jump.stage);
    }
    match.client(0).quit();
    match.play_for(1s);
    CHECK(std::ranges::count(match.results(), std::optional<Practice>{}, &RunResult::practice) == (embedded ? 0 : 1));
}

}  // namespace
}  // namespace sz
