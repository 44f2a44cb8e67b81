// What the screens say of a run's points, and of whether it counts.

#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {
namespace {

/// Rolls until the short campaign is won, and waits for the results.
bool rolls_to_victory(Console& game) {
    for (int roll = 0; roll < 60 && !game.match.state().run.over(); ++roll) {
        game.tap(game.last.screen == "Upgrades" ? "Return" : "Left Shift");
        game.play_for(1s);
    }
    return game.reaches("Results") && game.shows("Victory");
}

ShellOptions solo_at(std::string stage, bool start) {
    return {.identity = KeyPair::generate(),
            .destination = Destination{.wish = {.stage = std::move(stage), .start = start}}};
}

}  // namespace

TEST_CASE("the points that rise in a pilot's cockpit add up to that pilot's score on the results screen", "[long]") {
    const auto content = pack_content(content_with(R"(
        [mode.melee]
        stages = ["melee"]
        safe = true
        [stage.melee]
        sky = "dawn"
        song = "dawn"
        step = [{ after = 3, wave = { enemy = "bug", scatter = [120, 35], count = 40, every = 0.4 } }])"))
                             .value();
    auto options = guest_of("play.example.org");
    options.autopilot = true;
    Console game{options, [&](Policy& policy) {
                     policy.content = content;
                     policy.stage = "melee";
                 }};
    game.services.faults.lag = 100ms;
    REQUIRE(game.reaches("Play"));
    game.match.join();
    game.match.join();

    int kills = 0;
    int drawn = 0;
    int points = 0;
    REQUIRE(game.play_until(
        [&] {
            for (const auto& kill : game.last.scene->kills) {
                drawn += game.shows(fmt::format("+{}", kill.points)) ? 1 : 0;
                ++kills;
                points += kill.points;
            }
            return game.match.state().run.over();
        },
        120s));
    REQUIRE(game.reaches("Results"));
    const auto& texts = game.canvas.list().texts;
    const auto name = std::ranges::find(texts, game.shell.room()->roster.find(*game.shell.room()->seat())->name,
                                        [](const auto& each) { return each.text; });
    REQUIRE(texts.end() - name > 2);
    CHECK(kills > 20);
    CHECK(drawn > kills * 9 / 10);  // A kill can be out of view.
    CHECK(name[1].text == with_commas(points));
    CHECK(name[2].text == with_commas(kills));
}

TEST_CASE("practice says so in the lobby, in flight and in the results, and counts only the sectors that were flown") {
    const auto& content = *short_campaign().content;
    const auto& stages = content[content.rules.mode].stages;
    const bool ranked = GENERATE(true, false);
    Console game{solo_at(content.name(ranked ? stages.front() : stages.back()), false)};
    REQUIRE(game.reaches("Lobby"));
    CHECK(game.shows("Practice") == !ranked);
    game.tap("Return");
    REQUIRE(game.reaches("Play"));
    CHECK(game.shows("PRACTICE") == !ranked);
    REQUIRE(rolls_to_victory(game));
    CHECK(game.shows("Practice") == !ranked);

    const auto& texts = game.canvas.list().texts;
    const auto heading = std::ranges::find(texts, "SECTORS CLEARED", [](const auto& each) { return each.text; });
    CHECK(heading[1].text == (ranked ? "2" : "1"));
    CHECK(game.profile.progress.find(content.name(stages.back()))->medal == Medal::gold);
}

TEST_CASE("a run that the inspector has sped up saves no sector or medal") {
    Console game{{}, [](Policy& policy) { policy.inspectable = true; }};
    game.take_off();
    const auto before = game.profile.progress;
    game.shell.visit()->client()->send(Inspect{.pace = 200});
    REQUIRE(rolls_to_victory(game));
    CHECK(game.shows("Practice: the inspector"));
    game.click("To the lobby");
    REQUIRE(game.reaches("Lobby"));
    CHECK(game.profile.progress == before);
}

TEST_CASE("a lesson is skipped from the pause menu") {
    Console game{solo_at("training", true)};
    REQUIRE(game.reaches("Play"));
    game.play_for(30s);
    REQUIRE((game.shows("steers") && game.shows("skip this lesson")));
    game.tap("Escape");
    game.click("Skip this lesson");
    CHECK(game.play_until([&] { return game.shows("fires"); }));
}

}  // namespace sz
