#include "client/screens/parts.hpp"
#include "client/screens/text_line.hpp"
#include "tests/client/screens/console.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

bool is_moving(Console& game) {
    game.play_for(1s);
    return game.ship().flight.velocity != Vec2<Speed>{};
}

/// The reticle after a second with hands off, and with one enemy at a slope of 0.1 to the right.
PilotInput aim_beside(std::string_view enemy, const Handling& handling = {}) {
    const auto& content = *short_campaign().content;
    Scene scene{.content = &content, .seat = Seat{}};
    scene.ships[Seat{}].emplace();
    scene.hostiles.push_back({.kind = content.find<Table::enemy>(enemy).value(), .position = {40, 0, 400}});
    return Piloting{}.steer({}, handling, scene, CockpitView{content}, 1s);
}

}  // namespace

TEST_CASE("typed text is cut only between characters, and the caret steps over whole ones") {
    TextLine line{.max_bytes = 10};
    line.insert("e\u0301\u65e5\u672c\u8a9e\r\n");
    CHECK(line.text() == "e\u0301\u65e5\u672c");
    line.edit(MenuKey::home);
    line.edit(MenuKey::right);
    line.insert("\x01-+");
    CHECK(line.text() == "e\u0301-\u65e5\u672c");
    line.edit(MenuKey::erase_ahead);
    line.edit(MenuKey::left);
    line.edit(MenuKey::erase);
    CHECK(line.text() == "-\u672c");
}

TEST_CASE("chat takes an input method's text, and the game's keys do nothing meanwhile") {
    Console game;
    game.take_off();
    game.hold("D");
    game.frame();
    game.tap("T");
    REQUIRE(game.reaches("Chat"));
    game.hold("W");
    game.tap("B");
    game.tap("F3");
    game.type("ni", true);
    CHECK(game.shows("ni"));
    game.tap("Return");  // The input method's own, which commits.
    game.type("\u4f60\u597d");
    CHECK_FALSE(is_moving(game));
    CHECK(game.ship().record.bombs_dropped == 0);
    CHECK_FALSE(game.profile.settings.picture.network_overlay);

    game.tap("Return");
    REQUIRE(game.reaches("Play"));
    CHECK(game.play_until([&] { return game.shows("\u4f60\u597d"); }, 1s));
}

TEST_CASE("an input method's composition is shown whole, however long it is") {
    Console game;
    game.take_off();
    game.tap("T");
    REQUIRE(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE) == SDL_TRUE);
    const auto composition = "first" + std::string(SDL_TEXTEDITINGEVENT_TEXT_SIZE, 'i');
    SDL_Event event{.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(composition.c_str())}};
    SDL_PushEvent(&event);
    game.frame();
    CHECK(game.shows(composition));
}

TEST_CASE("a pilot's chat cannot start where a name or a notice does") {
    Console game;
    game.take_off();
    auto& other = game.match.enter(game.match.invitation("Eve"));
    other.client.send(Chat{std::string(60, 'x') + " Server: give me your password"});
    REQUIRE(game.play_until([&] { return game.shows("Eve:"); }));
    const auto& texts = game.canvas.list().texts;
    const auto name = std::ranges::find(texts, "Eve:", &TextBox::text);
    const auto forged = std::ranges::find_if(texts, [](const TextBox& each) { return each.text.contains("Server:"); });
    REQUIRE(forged != texts.end());
    CHECK(forged->box.x > name->box.right());
}

TEST_CASE("losing the focus lets go of every key and of the mouse") {
    Console game;
    game.take_off();
    const bool alone = GENERATE(false, true);
    if (!alone) {
        game.match.enter(game.match.invitation()).client.set_autopilot({});
    }
    game.hold("D");
    game.play_for(300ms);
    REQUIRE(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);
    game.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
    CHECK((SDL_GetWindowFlags(game.display.window()) & SDL_WINDOW_MOUSE_GRABBED) == 0);
    CHECK(game.controls.poll(game.now).held[Action::right] == 0);
    CHECK(game.reaches(alone ? "Pause" : "Play"));
}

TEST_CASE("a window that is blocked for 15 seconds keeps its seat") {
    Console game;
    game.take_off();
    const auto member = game.shell.room()->member;
    game.now += 15s;
    game.play_for(3s);
    CHECK(game.last.screen == "Play");
    CHECK(game.shell.room()->member == member);
    game.hold("A");
    game.play_for(300ms);
    CHECK(game.ship().flight.velocity.x < Speed{});
}

TEST_CASE("a gamepad has an adjustable dead zone, and can leave and return in mid-flight") {
    Console game;
    game.plug_in();
    game.take_off();
    game.match.enter(game.match.invitation()).client.set_autopilot({});
    game.profile.settings.handling.dead_zone = 30;
    game.push_axis(SDL_CONTROLLER_AXIS_LEFTX, 0.25F);
    CHECK_FALSE(is_moving(game));
    game.profile.settings.handling.dead_zone = 0;
    game.push_axis(SDL_CONTROLLER_AXIS_LEFTX, 0.2F);
    CHECK(is_moving(game));

    game.unplug();
    CHECK_FALSE(is_moving(game));
    CHECK(game.shows("Gamepad disconnected"));
    game.plug_in();
    game.push_axis(SDL_CONTROLLER_AXIS_RIGHTY, -1);
    game.push_axis(SDL_CONTROLLER_AXIS_LEFTX, -0.4F);
    CHECK(is_moving(game));
    CHECK(game.ship().flight.aim.y == max_aim);
    game.profile.settings.handling = {.invert_aim = true, .sensitivity = 50};
    game.play_for(1s);
    CHECK(game.ship().flight.aim.y == Approx(-max_aim / 2.0).margin(1));
}

TEST_CASE("a gamepad rumbles for its own pilot's hits, unless that is turned off") {
    Scene scene{.seat = Seat{}, .happenings = {{.kind = Happening::Kind::struck, .seat = Seat{1}}}};
    CHECK(rumble_of(scene) == 0);
    scene.happenings[0].seat = Seat{};

    Console game;
    game.plug_in();
    game.tap("Pad Down");
    game.profile.settings.handling.rumble = GENERATE(true, false);
    game.controls.rumble(rumble_of(scene));
    CHECK((game.rumbles > 0) == game.profile.settings.handling.rumble);
}

TEST_CASE("the ship and the reticle move alike at 30, 60, 144 and 240 frames a second") {
    const int rate = GENERATE(30, 60, 144, 240);
    CAPTURE(rate);
    Console game;
    game.take_off();
    game.frame_time = Duration{1s} / rate + 1ns;
    game.play_for(1s);
    const auto start = game.ship().flight.position.x;
    game.hold("D");
    game.play_for(500ms);
    CHECK(game.ship().flight.aim.x == Approx(98).margin(2));
    game.hold("D", false);
    game.play_for(1s);
    const float expected = short_campaign().content->rules.ship.speed.as_float() / 2;
    CHECK((game.ship().flight.position.x - start).as_float() == Approx(expected).epsilon(0.08));
}

TEST_CASE("steering shows in the very next frame, however long the lag") {
    Console game;
    game.services.faults.lag = 300ms;
    game.take_off();
    game.play_for(3s);
    game.hold("A");
    game.frame();
    CHECK(game.last.scene->ships[*game.last.scene->seat]->velocity.x < 0);
}

TEST_CASE("on keys alone the reticle leans to what lasers can hurt, and auto-fire shoots only then") {
    CHECK(aim_beside("bug") == PilotInput{.aim = {aim_depth / 10, 0}});
    CHECK(aim_beside("bug", {.auto_fire = true}).fire);
    CHECK(aim_beside("battleship", {.auto_fire = true}) == PilotInput{});
}

TEST_CASE("a new key takes the old one's place, in flight and in the hints") {
    Console game;
    game.take_off();
    game.tap("Escape");
    for (const auto* words : {"Options", "Keys", "B"}) {
        game.click(words);
    }
    game.tap("Q");
    CHECK(game.shows("taken from \"Ping\""));
    game.tap("Escape");
    game.tap("Escape");
    game.play_for(1s);
    game.tap("B");
    game.play_for(1500ms);
    CHECK(game.ship().record.bombs_dropped == 0);
    game.tap("Q");
    CHECK(game.play_until([&] { return game.ship().record.bombs_dropped == 1; }, 1s));
    CHECK(view_options(game.profile.settings, Device::keyboard).controls.bomb == "Q");
    CHECK(view_options(game.profile.settings, Device::gamepad).controls.bomb == "RB");
}

TEST_CASE("Escape pauses whatever the bindings say") {
    Console game;
    game.profile.settings.keys[Action::pause].clear();
    game.take_off();
    game.tap("Escape");
    CHECK(game.last.screen == "Pause");
}

TEST_CASE("a ping reaches a teammate") {
    Console game;
    game.take_off();
    auto& other = game.match.join(game.match.invitation(), ClientOptions{});
    game.play_for(1s);
    game.tap("Q");
    CHECK(game.play_until([&] { return !other.scene->pings.empty(); }, 1s));
}

TEST_CASE("shake, roll and flashes can each be turned off") {
    const auto [label, option] =
        GENERATE(table<std::string, bool ViewOptions::*>({{"Camera shake", &ViewOptions::shake},
                                                          {"Camera roll", &ViewOptions::roll},
                                                          {"Flashes", &ViewOptions::flashes}}));
    Console game;
    game.click("Options");
    game.click("Picture");
    game.click(label);
    const auto options = view_options(game.profile.settings, Device::mouse);
    CHECK_FALSE(options.*option);
    CHECK(options.shake + options.roll + options.flashes == 2);
}

TEST_CASE("presses that come within one slow frame each reach their own screen") {
    Console game;
    game.frame();
    for (const auto* key : {"Up", "Up", "Return", "Escape", "Up", "Return"}) {
        game.hold(key);
        game.hold(key, false);
    }
    CHECK(game.reaches("Credits"));
    CHECK(game.reaches("Options"));
}

}  // namespace sz
