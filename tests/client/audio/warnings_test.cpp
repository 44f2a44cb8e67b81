#include "tests/client/audio/recording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {
namespace {

/// How many warnings the booth's scene gives as time passes.
int warnings_in(Booth& booth, int seconds, double pace = 1) {
    int count = 0;
    for (int frame = 0; frame < seconds * 60; ++frame) {
        Orders orders;
        booth.listener.hear(booth.scene, orders);
        booth.scene.seconds += pace / 60;
        count += static_cast<int>(std::ranges::count(orders.effects, Urgency::warning, &Playing::urgency));
    }
    return count;
}

void endanger(Booth& booth, std::string_view warning) {
    if (warning == "warn_shield") {
        booth.ship().ship.shield = 10;
    } else if (warning == "warn_hull") {
        booth.scene.run.hull = 10;
    } else {
        booth.scene.shots = {{.position = {-60, 70, 100}, .threat = 0.2F}};
    }
}

}  // namespace

TEST_CASE("a warning stands above the music and the battle, which make way for it") {
    const std::string warning = GENERATE("warn_shield", "warn_hull", "warn_threat");
    CAPTURE(warning);
    const auto battle = [&](Content content, bool danger) {
        Booth booth{std::move(content)};
        Random random{1};
        const auto fight = [&](int frame) { add_battle(booth.scene, frame, random); };
        booth.record(3, fight);
        if (danger) {
            endanger(booth, warning);
        }
        return booth.record(0.5, fight).decibels();
    };
    // With the warning's recipe muted, what is left is what it has to be heard over.
    const double beneath =
        battle(content_with("sound." + warning + " = { layers = [{ volume = 0, hold = 0.4 }] }"), true);
    Booth alone{game_content(), effects_only};
    endanger(alone, warning);

    CHECK(beneath < battle(game_content(), false) - 4);
    CHECK(alone.record(0.5).decibels() > beneath + 3);
}

TEST_CASE("a low shield is announced less and less often, until it drops again") {
    Booth booth{game_content()};
    CHECK(warnings_in(booth, 5) == 0);
    booth.ship().ship.shield = 20;
    CHECK(warnings_in(booth, 10) == 3);
    warnings_in(booth, 60);
    CHECK(warnings_in(booth, 60) == 3);
    booth.ship().ship.shield = 10;
    CHECK(warnings_in(booth, 10) == 3);
}

TEST_CASE("a threat beeps faster as it nears, from its own side") {
    Booth booth{game_content(), effects_only};
    booth.scene.hostiles = {{.position = {-80, 70, 100}, .threat = 3.F}};
    CHECK(warnings_in(booth, 3) == 0);
    booth.scene.hostiles[0].threat = 1.2F;
    const int far = warnings_in(booth, 3);
    booth.scene.hostiles[0].threat = 0.2F;
    CHECK(far > 0);
    CHECK(warnings_in(booth, 3) > far);
    const auto beeps = booth.record(1);
    CHECK(beeps.side(0).decibels() > beeps.side(1).decibels() + 4);
}

TEST_CASE("warnings keep quiet when there is nothing to be done") {
    Booth booth{game_content()};
    endanger(booth, "warn_shield");
    endanger(booth, "warn_threat");
    REQUIRE(warnings_in(booth, 1, 0) == 2);
    double pace = 1;
    SECTION("in a pause") {
        pace = 0;
    }
    SECTION("for a spectator") {
        booth.scene.spectating = true;
    }
    SECTION("once the ship is down") {
        booth.ship().ship.shield = 0;
    }
    SECTION("between stages") {
        booth.scene.run.phase = Phase::interlude;
    }
    CHECK(warnings_in(booth, 5, pace) == 0);
}

}  // namespace sz
