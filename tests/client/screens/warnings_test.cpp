// What the game warns of is true, and is said where it hides nothing.

#include "client/view/canopy.hpp"
#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

ShellOptions in_swarm(Purpose purpose) {
    auto options = guest_of("game.example");
    options.destination->purpose = purpose;
    options.destination->wish = {.stage = "swarm", .wingmates = 7, .start = true};
    return options;
}

}  // namespace

TEST_CASE("slow frames on a busy computer are not called a slow link") {
    Console game{in_swarm(GENERATE(Purpose::solo, Purpose::guest))};
    REQUIRE(game.reaches("Play"));
    game.play_for(2s);
    const Duration slow_frame = GENERATE(300ms, 450ms, 900ms);
    for (const Duration frame_time : {slow_frame, Duration{20ms}}) {
        game.frame_time = frame_time;
        CHECK_FALSE(game.play_until([&] { return game.shows("Slow link"); }, 6s));
    }
}

TEST_CASE("a warning in flight lies above the glass, clear of the boss's bar and of the instruments") {
    Console game{in_swarm(Purpose::guest)};
    REQUIRE(game.reaches("Play"));
    game.play_for(2s);
    game.services.faults = {.bytes_per_second = 2500};
    REQUIRE(game.play_until([&] { return game.shows("Slow link"); }, 20s));
    const auto& texts = game.canvas.list().texts;
    const auto warning =
        std::ranges::find_if(texts, [](const TextBox& each) { return each.text.contains("Slow link"); });
    const CockpitLayout layout{game.canvas.list().size.x};
    CHECK(warning->box.bottom() < layout.glass.y);
    CHECK(warning->box.right() < layout.middle - 220);
}

}  // namespace sz
