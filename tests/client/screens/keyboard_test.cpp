// Shortcuts, the keypad and other layouts.

#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {

TEST_CASE("Alt+Enter toggles full screen and does nothing else, in a menu, in flight and in chat") {
    const std::string enter = GENERATE("Return", "Keypad Enter");
    Console game;
    const auto toggle_on = [&](std::string_view screen) {
        REQUIRE(game.reaches(screen));
        const bool before = game.profile.settings.picture.full_screen;
        game.tap(enter, KMOD_LALT);
        CHECK(game.profile.settings.picture.full_screen != before);
        CHECK(game.last.screen == screen);
    };
    toggle_on("Title");
    game.take_off();
    toggle_on("Play");
    game.tap("T");
    toggle_on("Chat");
}

TEST_CASE("the keypad moves the focus, chooses, steers and opens chat, with bindings that do not name it") {
    const Uint16 num_lock = GENERATE(KMOD_NONE, KMOD_NUM);
    Console game;
    game.profile.settings.keys[Action::chat] = {"Return", "T", "Pad Down"};
    game.profile.settings.keys[Action::left] = {"A", "Left", "Pad L Left"};
    game.frame();
    game.tap("Keypad 8", num_lock);
    CHECK(game.last.focus == "Quit");
    game.tap("Keypad 2", num_lock);
    game.tap("Keypad Enter", num_lock);
    REQUIRE(game.reaches("Play"));
    game.play_for(1500ms);
    game.hold("Keypad 4", true, num_lock);
    game.play_for(300ms);
    CHECK(game.ship().flight.velocity.x < Speed{});
    game.tap("Keypad Enter", num_lock);
    REQUIRE(game.last.screen == "Chat");

    game.type("ab");
    game.tap("Keypad 4", num_lock);
    game.type("4");
    game.tap("Keypad Enter", num_lock);
    CHECK(game.play_until([&] { return game.shows(num_lock == KMOD_NUM ? "ab4" : "a4b"); }, 1s));
}

TEST_CASE("a key on the keypad that has been given an action does only that") {
    Console game;
    game.profile.settings.keys.bind(Action::bomb, "B", "Keypad Enter");
    game.take_off();
    game.tap("Keypad Enter");
    CHECK(game.play_until([&] { return game.ship().record.bombs_dropped == 1; }, 1s));
    CHECK(game.last.screen == "Play");
}

TEST_CASE("a shortcut types no letter with a Russian or a Greek layout") {
    const auto [place, symbol, letter, result] =
        GENERATE(table<SDL_Scancode, SDL_Keycode, std::string, std::string>({{SDL_SCANCODE_V, 0x43c, "м", "pasted"},
                                                                             {SDL_SCANCODE_V, 0x3c9, "ω", "pasted"},
                                                                             {SDL_SCANCODE_A, 0x444, "ф", ""}}));
    Console game;
    game.click("Options");
    game.click("Your name");
    SDL_SetClipboardText("pasted");
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{.key = {.type = type, .keysym = {place, symbol, KMOD_LCTRL}}};
        SDL_PushEvent(&event);
        game.type(letter);  // Only the one after the release is the player's own.
    }
    game.tap("Return");
    CHECK(game.profile.settings.name == result + letter);
}

}  // namespace sz
