#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {

TEST_CASE("each way of failing to join has its own message, on screen and for standard error, in time") {
    const auto [address, words, limit] =
        GENERATE(table<std::string, std::string, Duration>({{"unknown.example", "find the host", 1s},
                                                            {"slow.example", "name server", 6s},
                                                            {"silent.example", "answer from", 6s},
                                                            {"game.example", "server is full", 2s}}));
    CAPTURE(address);
    Console game{guest_of(address), [](Policy& policy) { policy.max_players = 0; }};
    REQUIRE(game.reaches("Could not join", limit));
    CHECK(game.shows(words));
    REQUIRE(game.complaints.size() == 1);
    CHECK(game.complaints[0].contains(words));
    CHECK_FALSE(game.last.exit);
}

TEST_CASE("a refusal ends a game that nobody attends") {
    auto options = guest_of("game.example");
    options.unattended = true;
    Console game{options, [](Policy& policy) { policy.password = "sesame"; }};
    REQUIRE(game.play_until([&] { return game.last.exit.has_value(); }));
    CHECK(game.last.exit->error().contains("password"));
}

TEST_CASE("a slow lookup shows its progress, and can be cancelled") {
    Console game{guest_of("slow.example")};
    REQUIRE(game.reaches("Connecting"));
    CHECK(game.shows("Finding the host"));
    game.tap("Escape");
    CHECK(game.last.screen == "Title");
}

TEST_CASE("a password is asked for until it is right, and is never shown") {
    Console game{guest_of("game.example"), [](Policy& policy) { policy.password = "sesame"; }};
    for (const auto* guess : {"barley", "sesame"}) {
        REQUIRE(game.reaches("The server's password"));
        CHECK(game.shows("was wrong") == (guess[0] == 's'));
        game.type(guess);
        CHECK_FALSE(game.shows(guess));
        game.tap("Return");
    }
    CHECK(game.reaches("Lobby"));
}

TEST_CASE("a changed key shows both fingerprints, and is pinned only once it is accepted") {
    Console game{guest_of("game.example")};
    const Address address{"game.example"};
    const auto pinned = [&] { return game.profile.pins().expected_key(address, Match::server_endpoint.ip).value(); };
    const auto old_key = sha256(bytes_of("old"));
    const auto new_key = game.match.server().info().key;
    REQUIRE(game.profile.pins().pin(address, Match::server_endpoint.ip, old_key));

    REQUIRE(game.reaches("The server's key has changed"));
    CHECK(game.shows(key_text(old_key)));
    CHECK(game.shows(key_text(new_key)));
    CHECK(game.last.focus == "Back");
    CHECK(pinned() == old_key);
    game.click("Accept");
    REQUIRE(game.reaches("Lobby"));
    CHECK(pinned() == new_key);
}

TEST_CASE("the LAN is asked only while Join is open, and what is found there is never pinned") {
    Console game;
    game.play_for(2s);
    CHECK(game.services.broadcasts == 0);
    game.click("Join");
    CHECK((game.shows("Play") && game.shows("Host")));

    game.services.on_lan = {{Match::server_endpoint, {.name = "Kitchen", .players = 3, .max_players = 8}, 12ms, true}};
    game.frame();
    CHECK((game.shows("3 / 8") && game.shows("12 ms")));
    game.click("Kitchen");
    REQUIRE(game.reaches("Lobby"));
    const int asked = game.services.broadcasts;
    game.play_for(3s);
    CHECK(asked > 0);
    CHECK(game.services.broadcasts == asked);
    CHECK_FALSE(std::filesystem::exists(game.folder.path() / "known_servers"));
}

TEST_CASE("a hosted game is listed with its pilots and its eight seats") {
    Console game{{}, [](Policy& policy) { policy.hosted_room = "crew"; }};
    for (const bool spectate : {false, true}) {
        auto invitation = game.match.invitation();
        invitation.spectate = spectate;
        REQUIRE(game.match.enter(invitation).status() == Status::playing);
    }
    game.services.on_lan = {{Match::server_endpoint, game.match.server().info(), 12ms, true}};
    game.click("Join");
    CHECK(game.shows("1 / 8"));
}

TEST_CASE("a pasted link is followed, is listed afterwards, and can be made a favourite") {
    Console game;
    game.click("Join");
    game.click("Type or paste an address");
    game.type("[::1]:7477");
    game.tap("Return");
    CHECK(game.shows("IPv4 only"));
    game.tap("Escape");

    SDL_SetClipboardText(" <strikezone://Game.example:7477/den>\r\n");
    SDL_Event paste{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL}}};
    SDL_PushEvent(&paste);
    REQUIRE(game.reaches("Address"));
    game.tap("Return");
    REQUIRE(game.reaches("Lobby"));
    CHECK(game.match.room().options().name == "den");
    for (const auto* words : {"Leave", "Join", "\u2606"}) {
        game.click(words);
    }
    CHECK(Profile(game.folder.path(), spell_control).servers.favourites ==
          std::vector<std::string>{"game.example:7477/den"});
}

TEST_CASE("a link from the desktop connects to nothing until the player agrees") {
    auto options = guest_of("strikezone://game.example/den");
    options.ask_first = true;
    Console game{options};
    game.play_for(1s);
    CHECK(game.shows("game.example:7477"));
    CHECK(game.last.focus == "Cancel");
    CHECK(game.match.server().idle());
    game.click("Connect");
    CHECK(game.reaches("Lobby"));
}

TEST_CASE("a host's link leads to the router once it has opened the port, and otherwise says what to forward") {
    Console game;
    for (const auto* words : {"Host", "Internet play", "Start hosting"}) {
        game.click(words);
    }
    REQUIRE(game.reaches("Lobby"));
    CHECK(game.services.orders.at(0).internet);
    game.services.router = {.problem = "no router answered UPnP"};
    CHECK(game.shell.room()->invite.note.contains("forward UDP port 7477 to 10.0.0.1"));

    game.services.router = {.outside = parse_ip("203.0.113.9").value()};
    game.click("Copy link");
    const Owned<char, SDL_free> copied{SDL_GetClipboardText()};
    CHECK(parse_address(copied.get()) == Address{"203.0.113.9", default_port, "", game.match.server().info().key});
}

TEST_CASE("an outage and a slow link are each said on screen, and the flight goes on") {
    auto options = guest_of("game.example");
    options.destination->wish = {.stage = "swarm", .wingmates = 7, .start = true};
    Console game{options};
    REQUIRE(game.reaches("Play"));
    game.services.faults.blackout = true;
    CHECK(game.play_until([&] { return game.shows("Reconnecting"); }, 3s));
    game.services.faults = {};
    CHECK(game.play_until([&] { return !game.shows("Reconnecting"); }, 3s));
    game.play_for(2s);
    game.services.faults = {.bytes_per_second = 2500};
    CHECK(game.play_until([&] { return game.shows("Slow link"); }, 20s));
    CHECK(game.last.screen == "Play");
}

}  // namespace sz
