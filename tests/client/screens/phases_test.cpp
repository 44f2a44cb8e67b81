// What an open screen does when the game moves on behind it.

#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

/// A friend, who can end each sector of the short campaign with a roll.
Client& friend_of(Console& game) {
    auto& client = game.match.enter(game.match.invitation("Friend")).client;
    client.set_autopilot({});
    game.now = game.match.now;
    return client;
}

Client& take_off_with_friend(Console& game) {
    game.take_off();
    return friend_of(game);
}

void roll_until(Console& game, Client& pilot, Phase phase) {
    bool rolls = false;
    REQUIRE(game.play_until(
        [&] {
            rolls = !rolls;
            pilot.steer({.roll = rolls});
            return game.shell.room()->state.run.phase == phase;
        },
        60s));
    pilot.steer({});
}

}  // namespace

TEST_CASE("the menu in flight says what the crew is doing, and gives way to the results") {
    Console game;
    auto& other = take_off_with_friend(game);
    game.tap("Escape");
    CHECK(game.play_until([&] { return game.shows("The fight goes on!"); }));
    roll_until(game, other, Phase::interlude);
    CHECK_FALSE(game.shows("The fight goes on!"));
    roll_until(game, other, Phase::won);
    CHECK_FALSE(game.shows("Resume"));
    CHECK(game.reaches("Results"));
}

TEST_CASE("options that are open as the run ends say so, and lead back to the results") {
    Console game;
    auto& other = take_off_with_friend(game);
    game.tap("Escape");
    game.click("Options");
    roll_until(game, other, Phase::won);
    CHECK(game.play_until([&] { return game.shows("The run is over."); }));
    game.tap("Escape");
    CHECK(game.last.screen == "Results");
}

TEST_CASE("a screen that is open over the lobby says when the crew takes off") {
    Console game{guest_of("game.example")};
    REQUIRE(game.reaches("Lobby"));
    game.click("Options");
    friend_of(game).send(Ready{});
    CHECK(game.play_until([&] { return game.shows("Your crew has taken off."); }, 30s));
}

TEST_CASE("the conversation stays in view while a pilot types, in the lobby and at the results") {
    Console game{guest_of("game.example")};
    REQUIRE(game.reaches("Lobby"));
    auto& other = friend_of(game);
    if (GENERATE(false, true)) {
        other.send(Ready{});
        roll_until(game, other, Phase::won);
        REQUIRE(game.reaches("Results"));
    }
    game.click("Chat");
    other.send(Chat{"Which sector?"});
    CHECK(game.play_until([&] { return game.shows("Which sector?") && game.shows("Erase"); }, 1s));
    game.type("The third");
    CHECK((game.shows("Which sector?") && game.shows("The third")));
}

TEST_CASE("chat that is open as the run ends leaves the cockpit, and keeps what was typed") {
    Console game;
    auto& other = take_off_with_friend(game);
    game.tap("T");
    game.type("well flown");
    roll_until(game, other, Phase::won);
    game.play_for(3s);
    CHECK_FALSE(game.shows("SHIELD"));
    CHECK(game.shows("well flown"));
}

}  // namespace sz
