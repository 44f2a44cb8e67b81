// The reticle never jumps to where a menu left the pointer.

#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

/// How far the reticle ends up from `aim`, in the units of an input.
int stray_after_nudge(Console& game, Vec2<int> aim) {
    game.nudge_mouse();
    game.play_for(500ms);
    return std::abs(game.ship().flight.aim.x - aim.x) + std::abs(game.ship().flight.aim.y - aim.y);
}

constexpr int a_nudge = max_aim / 20;

}  // namespace

TEST_CASE("after a click on Ready, a nudge of the mouse leaves the reticle in the middle") {
    Console game{guest_of("game.example")};
    REQUIRE(game.reaches("Lobby"));
    game.click("Ready");
    REQUIRE(game.reaches("Play"));
    game.play_for(1500ms);
    CHECK(stray_after_nudge(game, {}) < a_nudge);
}

TEST_CASE("after a menu in flight, the reticle is where it was left") {
    const auto [key, button] = GENERATE(table<std::string, std::string>({{"Escape", "Resume"}, {"Tab", "Back"}}));
    Console game;
    game.profile.settings.handling = GENERATE(Handling{}, Handling{.invert_aim = true, .sensitivity = 200});
    game.take_off();
    game.point_at({700, 250});
    game.play_for(500ms);
    const auto aim = game.ship().flight.aim;
    REQUIRE(aim.x > a_nudge);
    game.tap(key);
    game.click(button);
    game.play_for(1s);
    CHECK(stray_after_nudge(game, aim) < a_nudge);
}

TEST_CASE("in a tall window a click lands on the button that is drawn there") {
    Console game;
    SDL_SetWindowSize(game.display.window(), 480, 854);
    game.canvas.begin(game.display.pixel_size());
    const Box button{700, 600, 100, 50};
    Painter{game.canvas}.fill(button, inks::white);
    const auto picture = game.display.capture(game.canvas.list()).value();
    REQUIRE(picture.size == glm::ivec2{480, 854});
    const auto lit = std::ranges::find(picture.pixels, 255, &Rgba::g) - picture.pixels.begin();
    game.point_at({lit % 480 + 2, lit / 480 + 2});
    CHECK(button.holds(game.controls.poll(game.now).pointer));
}

TEST_CASE("a mouse that was put down for the keys takes up the reticle from the middle") {
    Console game;
    game.take_off();
    game.point_at({100, 700});
    game.tap("D");
    game.play_for(4s);
    CHECK(stray_after_nudge(game, {}) < a_nudge);
}

}  // namespace sz
