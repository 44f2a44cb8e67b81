#include "tests/client/screens/console.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {
namespace {

ShellOptions with_identity(ShellOptions options) {
    options.identity = KeyPair::from_secret(sha256(bytes_of("console")));
    return options;
}

void push_event(SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
}

}  // namespace

const PackedContent& short_campaign() {
    static const auto packed = pack_content(content_with(R"(
        [stage.first]
        title = "First Light"
        sky = "dawn"
        song = "dawn"
        step = [{ until = "roll", at_most = 300 }]

        [stage.second]
        title = "Second Wind"
        sky = "dawn"
        song = "dawn"
        step = [{ until = "roll", at_most = 300 }]

        [mode.campaign]
        title = "Campaign"
        stages = ["first", "second"]
        upgrades = true
    )"))
                                   .value();
    return packed;
}

std::filesystem::path sample_replay() {
    return source_folder() / "tests/replays/format-1.szr";
}

Display unseen_display() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return Display::open({.vsync = false}).value();
}

ShellOptions guest_of(std::string_view address) {
    return {.destination = Destination{.purpose = Purpose::guest, .address = parse_address(address).value()}};
}

Console::Console(ShellOptions options, const std::function<void(Policy&)>& policy)
    : match{{.stage = "", .content = short_campaign().content.get(), .policy = policy}},
      shell{services, profile, short_campaign(), with_identity(std::move(options))} {
    profile.settings.picture.quality = QualityChoice::low;
}

void Console::frame() {
    now += frame_time;
    while (match.now < now) {
        match.frame();
    }
    canvas.begin({640, 360});
    last = shell.frame(canvas, controls.poll(now), now, Quality::low);
    controls.attend(last.attention, last.caret, last.pointer_home);
    complaints.insert(complaints.end(), last.complaints.begin(), last.complaints.end());
}

void Console::play_for(Duration time) {
    std::ignore = play_until([] { return false; }, time);
}

bool Console::play_until(const std::function<bool()>& done, Duration at_most) {
    const auto end = now + at_most;
    do {
        frame();
    } while (now < end && !done());
    return done();
}

bool Console::reaches(std::string_view screen, Duration at_most) {
    const bool there = play_until([&] { return last.screen == screen && !last.deaf; }, at_most);
    UNSCOPED_INFO("the screen is " << last.screen);
    return there;
}

bool Console::shows(std::string_view words) const {
    return std::ranges::any_of(canvas.list().texts, [&](const TextBox& each) { return each.text.contains(words); });
}

void Console::take_off() {
    tap("Return");
    REQUIRE(reaches("Play"));
    play_for(1500ms);
}

void Console::hold(const Control& control, bool down, Uint16 modifiers) {
    if (device_of(control) == Device::gamepad) {
        const auto button = static_cast<int>(std::ranges::find(pad_buttons, control) - pad_buttons.begin());
        REQUIRE(SDL_JoystickSetVirtualButton(pad_.get(), button, down ? 1 : 0) == 0);
    } else {
        const auto code = SDL_GetScancodeFromName(control.c_str());
        push_event({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                            .keysym = {code, SDL_GetKeyFromScancode(code), modifiers}}});
    }
}

void Console::tap(const Control& control, Uint16 modifiers) {
    hold(control, true, modifiers);
    frame();
    hold(control, false, modifiers);
    frame();
}

void Console::move_to(std::string_view id, const Control& way) {
    frame();
    for (int i = 0; i < 30 && last.focus != id; ++i) {
        tap(way);
    }
    REQUIRE(last.focus == id);
}

void Console::point_at(glm::vec2 place) {
    const glm::ivec2 at{place};
    SDL_WarpMouseInWindow(display.window(), at.x, at.y);
    push_event({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = 1}});
    frame();
}

void Console::nudge_mouse() {
    glm::ivec2 at{};
    SDL_GetMouseState(&at.x, &at.y);
    point_at(at + 1);
}

void Console::click(std::string_view words) {
    frame();
    const auto& texts = canvas.list().texts;
    const auto found = std::ranges::find(texts.rbegin(), texts.rend(), words, &TextBox::text);
    INFO("looking for '" << words << "' on " << last.screen);
    REQUIRE(found != texts.rend());
    const glm::ivec2 at{found->box.centre()};
    point_at(at);
    for (const auto type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        push_event({.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
        frame();
    }
}

void Console::type(std::string_view text, bool composing) {
    SDL_Event event{.text = {.type = composing ? SDL_TEXTEDITING : SDL_TEXTINPUT}};
    text.copy(composing ? event.edit.text : event.text.text, SDL_TEXTINPUTEVENT_TEXT_SIZE - 1);
    push_event(event);
    frame();
}

void Console::window_event(SDL_WindowEventID event) {
    push_event({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(event)}});
    frame();
}

void Console::plug_in() {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = pad_buttons.size(),
                                              .userdata = this,
                                              .Rumble = [](void* self, Uint16 low, Uint16 high) {
                                                  static_cast<Console*>(self)->rumbles += low + high > 0 ? 1 : 0;
                                                  return 0;
                                              }};
    pad_index_ = SDL_JoystickAttachVirtualEx(&description);
    pad_.reset(SDL_JoystickOpen(pad_index_));
    REQUIRE(pad_);
    frame();
    frame();
}

void Console::unplug() {
    pad_.reset();
    REQUIRE(SDL_JoystickDetachVirtual(pad_index_) == 0);
    frame();
}

void Console::push_axis(SDL_GameControllerAxis axis, float share) {
    REQUIRE(SDL_JoystickSetVirtualAxis(pad_.get(), axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX)) == 0);
}

}  // namespace sz
