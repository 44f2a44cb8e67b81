// No pinned key changes, and no server with another key is joined, until the player has seen both and agreed.

#include "common/os/files.hpp"
#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

constexpr Bytes32 earlier_key{1};

std::string pin_line(std::string_view host, const Bytes32& key) {
    return fmt::format("{}:7477 {}\n", host, key_text(key));
}

std::string pin_file(const Console& game) {
    return read_file(game.folder.path() / "known_servers", 999).value();
}

/// The question must be on screen with nothing changed, and the pin for `host` must change once it is answered.
void expect_question_about(Console& game, std::string_view host) {
    const auto key = game.match.server().info().key;
    REQUIRE(game.reaches("The server's key has changed"));
    CHECK(game.shows(key_text(earlier_key)));
    CHECK(game.shows(key_text(key)));
    CHECK(game.match.server().player_count() == 0);
    CHECK(pin_file(game) == pin_line(host, earlier_key));
    game.click("Accept");
    REQUIRE(game.reaches("Lobby"));
    CHECK(pin_file(game).starts_with(pin_line(host, key)));
}

/// The key of the server in every console's match.
Bytes32 console_server_key() {
    return Console{}.match.server().info().key;
}

}  // namespace

TEST_CASE("a link with another key than the pinned one asks first, however the host is spelt") {
    const auto [pinned, spelling] = GENERATE(table<std::string, std::string>(
        {{"game.example", "game.example"}, {"game.example", "GAME.example.:7477"}, {"10.0.0.1", "game.example"}}));
    const bool with_key = GENERATE(true, false);
    CAPTURE(spelling, with_key);
    Console game{
        guest_of(fmt::format("strikezone://{}/den#{}", spelling, with_key ? key_text(console_server_key()) : ""))};
    game.folder.write("known_servers", pin_line(pinned, earlier_key));
    expect_question_about(game, pinned);
}

TEST_CASE("a link from the desktop asks about its key too, and a double click does not answer") {
    auto options = guest_of("strikezone://game.example/den#" + key_text(console_server_key()));
    options.ask_first = true;
    Console game{options};
    game.folder.write("known_servers", pin_line("game.example", earlier_key));
    game.click("Connect");
    game.click("Accept");
    expect_question_about(game, "game.example");
}

TEST_CASE("a game that nobody attends stops at a link with another key, and gives both") {
    const auto key = console_server_key();
    auto options = guest_of("game.example#" + key_text(key));
    options.unattended = true;
    Console game{options};
    game.folder.write("known_servers", pin_line("game.example", earlier_key));
    REQUIRE(game.play_until([&] { return game.last.exit.has_value(); }));
    CHECK(game.last.exit->error().contains(key_text(earlier_key)));
    CHECK(game.last.exit->error().contains(key_text(key)));
    CHECK(pin_file(game) == pin_line("game.example", earlier_key));
}

TEST_CASE("a favourite's pin is checked when it is picked from the LAN list") {
    const std::string host = GENERATE("10.0.0.1", "game.example");
    Console game;
    game.folder.write("known_servers", pin_line(host, earlier_key));
    game.profile.servers.favourites = {host + GENERATE("", "/den")};
    game.services.on_lan = {{Match::server_endpoint, {.name = "Kitchen"}, 12ms, true}};
    game.click("Join");
    game.move_to(host, "Down");
    game.tap("Return");
    expect_question_about(game, host);
}

}  // namespace sz
