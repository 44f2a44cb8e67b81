// Votes in an open room, and runs that are continued.

#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {

TEST_CASE("in an open room a pilot proposes a flight, and agrees to another's") {
    Console game{guest_of("play.example.org")};
    REQUIRE(game.reaches("Lobby"));
    auto& other = game.match.enter(game.match.invitation("Friend")).client;
    const auto first = game.match.state().run.setup;
    game.move_to("Wingmates", "Up");
    game.tap("Right");
    REQUIRE(game.play_until([&] { return game.shows("Proposed: 1 of 2 votes"); }));
    CHECK(game.match.state().run.setup == first);

    auto wanted = first;
    wanted.wingmates = 3;
    other.send(Choose{wanted});
    REQUIRE(game.play_until([&] { return game.shows("Agree to this"); }));
    game.click("Agree to this: 1 of 2 votes");
    CHECK(game.play_until([&] { return game.match.state().run.setup == wanted; }));
}

TEST_CASE("a saved run is the title's first button, and Play asks before it takes that run's place") {
    Console game;
    game.services.continuable = {{Purpose::solo, "campaign", "dawn", 1200}};
    REQUIRE(game.reaches("Title"));
    game.play_for(100ms);
    CHECK((game.last.focus == "Continue" && game.shows("with 1,200 points")));
    const bool continues = GENERATE(true, false);
    game.click(continues ? "Continue" : "Play");
    if (!continues) {
        CHECK((game.shows("Start a new run?") && game.services.orders.empty()));
        game.click("Start");
    }
    CHECK(game.services.orders.at(0).continues == continues);
}

TEST_CASE("after a restart the cockpit says who is back, and Bomb goes on without the others") {
    Console game{guest_of("play.example.org"), [](Policy& policy) {
                     policy.checkpoints = true;
                     policy.stage = "swarm";
                 }};
    REQUIRE(game.reaches("Play"));
    auto& other = game.match.enter(game.match.invitation());
    game.play_for(1s);
    other.frozen = true;
    game.match.stop_server();
    game.play_for(1s);
    game.match.restart_server();
    REQUIRE(game.play_until([&] { return game.shows("1 of 2 are back"); }));
    const auto tick = game.match.state().tick;
    game.tap("B");
    CHECK(game.play_until([&] { return game.shows("Get ready"); }, 1s));
    CHECK(game.play_until([&] { return game.match.state().tick > tick; }, 4s));
    game.play_for(1s);
    CHECK(game.ship().record.bombs_dropped == 0);
}

}  // namespace sz
