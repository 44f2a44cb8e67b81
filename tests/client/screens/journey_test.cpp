// Whole evenings at the game, each with one device alone.

#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {

TEST_CASE("a gamepad alone names a pilot, hosts, flies, pauses, sets an option, picks an upgrade and quits") {
    Console game;
    game.plug_in();
    game.move_to("Host", "Pad Down");
    CHECK(game.play_until([&] { return game.shows("A  choose"); }));
    game.tap("Pad A");
    game.move_to("Your name", "Pad Down");
    game.tap("Pad A");
    game.tap("Pad Down");
    game.tap("Pad LB");
    game.tap("Pad A");
    game.tap("Pad Right");
    game.tap("Pad A");
    game.tap("Pad X");
    game.tap("Pad LB");
    game.tap("Pad A");
    game.tap("Pad Start");
    CHECK(game.profile.settings.name == "Qw");

    game.move_to("Start hosting", "Pad Up");
    game.tap("Pad A");
    REQUIRE(game.reaches("Lobby"));
    game.match.enter(game.match.invitation("Friend")).client.send(Ready{});
    REQUIRE(game.play_until([&] { return game.shows("Take-off in") && game.shows("Friend"); }));
    game.match.client(0).set_autopilot({});
    game.tap("Pad A");
    REQUIRE(game.reaches("Play"));

    game.tap("Pad Start");
    REQUIRE(game.reaches("Pause"));
    CHECK(game.shows("The fight goes on"));
    game.move_to("Options", "Pad Down");
    game.tap("Pad A");
    game.tap("Pad RB");
    game.move_to("Camera shake", "Pad Down");
    game.tap("Pad A");
    CHECK_FALSE(Profile(game.folder.path(), spell_control).settings.picture.shake);
    game.tap("Pad B");
    game.tap("Pad B");
    REQUIRE(game.reaches("Play"));
    game.play_for(1s);
    CHECK(game.ship().record.bombs_dropped == 0);  // B left the menu, and did no more.

    game.tap("Pad LB");
    REQUIRE(game.reaches("Upgrades"));
    const auto middle = (*short_campaign().content)[*game.ship().offer[1]];
    game.tap("Pad Right");
    game.tap("Pad A");
    REQUIRE(game.play_until([&] { return game.match.state().run.phase == Phase::flying; }, 40s));
    CHECK(game.ship().boosts[static_cast<std::size_t>(middle.stat)] == middle.percent);

    game.play_for(2s);
    game.tap("Pad LB");
    REQUIRE(game.reaches("Results"));
    CHECK(game.shows("Victory"));
    game.tap("Pad B");
    game.move_to("Leave", "Pad Left");
    game.tap("Pad A");
    REQUIRE(game.reaches("Title"));
    game.move_to("Quit", "Pad Up");
    game.hold("Pad A");
    game.frame();
    CHECK(game.last.exit == Result<>{});
}

TEST_CASE("a mouse alone types an address, joins, chats, flies, pauses and leaves") {
    Console game;
    game.click("Join");
    game.click("Type or paste an address");
    for (const auto* key : {"a", ".", "b", "Done"}) {
        game.click(key);
    }
    REQUIRE(game.reaches("Lobby"));
    CHECK(game.profile.servers.recent == std::vector<std::string>{"a.b"});
    for (const auto* words : {"Chat", "h", "i", "Done"}) {
        game.click(words);
    }
    CHECK(game.play_until([&] { return game.shell.room()->chat.lines().back().text == "hi"; }));
    game.click("Wingmates");
    CHECK(game.play_until([&] { return game.match.state().run.setup.wingmates == 1; }));
    game.click("Ready");
    REQUIRE(game.reaches("Play"));

    game.profile.settings.handling.mouse_steers = true;
    const auto start = game.ship().flight.position.x;
    game.point_at({1200, 60});
    game.play_for(2s);
    CHECK(game.ship().flight.aim.x == max_aim);
    CHECK(game.ship().flight.position.x > start + units(50));
    game.click("Menu");
    game.click("Leave");
    CHECK(game.reaches("Title"));
    CHECK(game.play_until([&] { return game.match.server().player_count() == 0; }, 1s));
}

TEST_CASE("one press flies with two wingmates, and the sector reached is saved at once and can be continued") {
    Console game;
    game.frame();
    CHECK_FALSE(game.shows("Continue"));
    game.take_off();
    CHECK(std::ranges::count(game.shell.room()->roster.members, true, &RosterEntry::bot) == 2);

    game.tap("Left Shift");
    REQUIRE(game.play_until([&] { return game.last.screen == "Upgrades"; }));
    game.tap("Space");  // A finger that is still on the trigger.
    REQUIRE(game.reaches("Upgrades"));
    REQUIRE(game.ship().offer[0]);
    CHECK(game.shows("Gold medal"));
    const Profile on_disk{game.folder.path(), spell_control};
    CHECK(on_disk.progress.sectors == std::vector<Named<SectorRecord>>{{"first", {Medal::gold}}, {"second", {}}});

    game.tap("Escape");
    game.move_to("Leave", "Down");
    game.tap("Return");
    game.move_to("Continue", "Down");
    game.tap("Return");
    game.tap("Return");
    REQUIRE(game.reaches("Play"));
    CHECK(short_campaign().content->name(game.shell.room()->state.run.stage) == "second");

    // The pick that it missed is offered in flight.
    REQUIRE(game.play_until([&] { return game.shows("Choose an upgrade"); }));
    game.tap("3");
    CHECK(game.play_until([&] { return !game.shell.room()->has_offer(); }, 1s));
}

TEST_CASE("a pause stops the world for a pilot who is alone, and only then") {
    Console game;
    game.take_off();
    game.tap("Escape");
    game.play_for(500ms);
    const auto stopped = game.match.state().tick;
    game.play_for(1s);
    CHECK(game.shows("Paused"));
    CHECK(game.match.state().tick == stopped);

    game.match.enter(game.match.invitation("Friend"));
    game.play_for(1s);
    CHECK_FALSE(game.shows("Paused"));
    CHECK(game.match.state().tick > stopped + Ticks{30});
}

TEST_CASE("the leader of a private room mutes, locks and kicks from the crew list") {
    Console game{guest_of("game.example/den")};
    REQUIRE(game.reaches("Lobby"));
    auto invitation = game.match.invitation("Pest");
    invitation.room = "den";
    auto& pest = game.match.enter(invitation);
    for (const auto* words : {"Crew", "Mute", "Lock the room"}) {
        game.click(words);
    }
    pest.client.send(Chat{"noise"});
    game.play_for(500ms);
    CHECK(pest.client.chat().lines().back().text == "noise");
    CHECK(std::ranges::count(game.shell.room()->chat.lines(), "noise", &ChatLine::text) == 0);
    CHECK(pest.client.roster().locked);
    game.click("Kick");
    game.click("Kick");
    CHECK(game.play_until([&] { return pest.refusal() == Refusal::kicked; }));
}

TEST_CASE("a spectator moves from cockpit to cockpit") {
    auto options = guest_of("game.example");
    options.destination->spectate = true;
    Console game{options};
    for (const auto* name : {"One", "Two"}) {
        auto invitation = game.match.invitation(name);
        invitation.wish.start = true;
        game.match.enter(invitation).client.set_autopilot({});
    }
    game.now = game.match.now;
    REQUIRE(game.play_until([&] { return game.shows("Watching One"); }));
    game.tap("Space");
    CHECK(game.shows("Watching Two"));
    game.tap("Space");
    CHECK(game.shows("Watching One"));
}

TEST_CASE("the leaderboard opens from the title and from the lobby, and leads back to each") {
    Console console;
    REQUIRE(console.reaches("Title"));
    console.click("Leaderboard");
    REQUIRE(console.reaches("Leaderboard"));
    console.tap("Escape");
    REQUIRE(console.reaches("Title"));

    console.click("Choose a flight");
    REQUIRE(console.reaches("Lobby"));
    console.click("Scores");
    REQUIRE(console.reaches("Leaderboard"));
    console.tap("Escape");
    CHECK(console.reaches("Lobby"));
}

}  // namespace sz
