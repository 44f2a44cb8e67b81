#include "client/studio/rehearsal.hpp"

#include "client/link/replay_player.hpp"
#include "client/studio/audit.hpp"
#include "client/studio/blueprint.hpp"
#include "client/studio/workshop.hpp"
#include "common/content/load.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/sortie.hpp"

namespace sz::studio {

TEST_CASE("scrubbing to a time shows what playing to it shows") {
    Rehearsal rehearsal{game_content(), game_content().find<Table::stage>("dawn").value(), {}};
    rehearsal.extend(40s);
    for (int tenths = 0; tenths <= 253; ++tenths) {
        std::ignore = rehearsal.scene_at(tenths / 10.0);
    }
    const auto played = rehearsal.state();
    REQUIRE(played.run.score > 0);
    std::ignore = rehearsal.scene_at(39);
    std::ignore = rehearsal.scene_at(25.3);
    CHECK(rehearsal.state() == played);
    CHECK(std::abs(rehearsal.step_times().at(3) - rehearsal.step_times().at(2) - 2) < 0.001);
}

TEST_CASE("a rehearsal of a stage that repeats ends where it starts over") {
    Rehearsal rehearsal{game_content(), game_content().find<Table::stage>("swarm").value(), {}};
    rehearsal.extend(30s);
    CHECK(rehearsal.complete());
    CHECK(rehearsal.length() == Approx(10).margin(1));
    CHECK(rehearsal.step_times().size() == game_content()[rehearsal.stage()].steps.size());
}

TEST_CASE("the audit accounts for every bit of the real snapshots") {
    Sortie sortie{game_content(), {.stage = "swarm", .pilots = 4, .skill = expert_skill}};
    SnapshotEncoder encoder{game_content().sizes()};
    SnapshotDecoder decoder{game_content().sizes()};
    SnapshotAudit audit{game_content().sizes()};
    encoder.capture(sortie.state(), {});
    REQUIRE(decoder.decode(encoder.whole(sortie.state())));
    sortie.each_tick = [&] { encoder.record(sortie.state().tick, sortie.world.events); };
    std::vector<float> sizes;
    for (int i = 0; i < 300; ++i) {
        sortie.play_for(Ticks{2});
        encoder.capture(sortie.state(), {});
        const auto& bytes = encoder.delta(sortie.state().tick - Ticks{i == 0 ? 2 : 4});
        audit.add(std::get<Delta>(decoder.decode(bytes).value()));
        sizes.push_back(static_cast<float>(bytes.size()));
    }
    sizes.erase(sizes.begin(), sizes.end() - SnapshotAudit::window);
    CHECK(audit.sizes() == sizes);
    float padding = 0;
    for (const float size : sizes) {
        padding += 8 * size / SnapshotAudit::window;
    }
    for (const auto& [kind, fields] : audit.shares()) {
        for (const auto& [field, bits] : fields) {
            padding -= bits;
        }
    }
    CHECK((padding > 0 && padding < 7));
    CHECK(audit.shares().at("ship").at("position") > 0);
}

TEST_CASE("a new definition starts within its fields' limits") {
    const TemporaryFolder folder;
    Workshop workshop{content_folders({}).front(), folder.path()};
    const auto blueprint = content_blueprint();
    for (const auto section : names_of(Table{})) {
        const KeyPath path{std::string{section}, "fresh"};
        REQUIRE(workshop.change(path, starter(blueprint.at(path), workshop.whole())));
    }
    workshop.compile();
    for (const auto& problem : workshop.problems()) {
        CAPTURE(problem.cause);
        CHECK(problem.cause.contains("'fresh'"));  // Only the validator, which runs last, names the definition.
    }
}

TEST_CASE("the times of scrubbing, and of seeking in the file STRIKEZONE_REPLAY, are printed", "[.measure]") {
    const auto milliseconds = [](const auto& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        return Seconds{std::chrono::steady_clock::now() - start}.count() * 1000;
    };
    const auto seek_about = [&](double length, const auto& seek) {
        std::vector<double> times(200);
        Random random{1};
        std::ranges::generate(times,
                              [&] { return milliseconds([&] { seek(length * random.between(0, 1000) / 1000); }); });
        std::ranges::sort(times);
        fmt::print("{:.0f} s long; a seek takes {:.2f} ms in the median, {:.2f} at worst\n", length, times[100],
                   times.back());
    };
    for (const auto& [name, stage] : game_content().all<Table::stage>()) {
        Rehearsal rehearsal{game_content(), game_content().find<Table::stage>(name).value(), {}};
        fmt::print("{}: simulated in {:.0f} ms; ", name, milliseconds([&] { rehearsal.extend(Rehearsal::longest); }));
        seek_about(rehearsal.length(), [&](double seconds) { std::ignore = rehearsal.scene_at(seconds); });
    }
    if (const char* file = std::getenv("STRIKEZONE_REPLAY")) {
        ReplayPlayer player{Replay::open(file).value()};
        const auto start = player.replay().start();
        seek_about(Seconds{player.replay().end() - start}.count(),
                   [&](double seconds) { CHECK(player.scene_at(start + TickSpan{Seconds{seconds}}, Seat{})); });
    }
}

}  // namespace sz::studio
