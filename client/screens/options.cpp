#include "client/platform/control_names.hpp"
#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

constexpr auto option_tabs = words("Flying", "Picture", "Sound", "Keys", "Gamepad");

/// In the order of `Action`.
constexpr auto action_titles = words("Steer up", "Steer down", "Steer left", "Steer right", "Aim up", "Aim down",
                                     "Aim left", "Aim right", "Fire", "Bomb", "Lock on", "Roll", "Ping", "Chat",
                                     "Upgrade 1", "Upgrade 2", "Upgrade 3", "Crew", "Network", "Full screen", "Pause");
static_assert(action_titles.size() == action_count);

template <Choice T>
void choose_word(Ui& ui, const Box& box, std::string_view name, T& value, const decltype(names_of(T{}))& titles) {
    const int step = ui.stepper(box, name, titles[static_cast<std::size_t>(value)]);
    value = from_raw<T>(cycled(to_raw(value), step, titles.size()));
}

void flying_options(Context& context, Box area) {
    auto& ui = context.ui;
    auto& handling = context.settings().handling;
    name_entry(context, cut_top(area));
    ui.toggle(cut_top(area), "Auto-fire", handling.auto_fire);
    ui.toggle(cut_top(area), "Invert steering", handling.invert_steering);
    ui.toggle(cut_top(area), "Invert aim", handling.invert_aim);
    ui.toggle(cut_top(area), "Mouse steers too", handling.mouse_steers);
    ui.slider(cut_top(area), "Aim sensitivity", handling.sensitivity, sensitivity_range, 10);
    ui.slider(cut_top(area), "Stick dead zone", handling.dead_zone, dead_zone_range, 3);
    ui.toggle(cut_top(area), "Rumble", handling.rumble);
}

void picture_options(Ui& ui, Box area, PictureSettings& picture) {
    ui.toggle(cut_top(area), "Full screen", picture.full_screen);
    choose_word(ui, cut_top(area), "Quality", picture.quality, words("Automatic", "Low", "Medium", "High"));
    choose_word(ui, cut_top(area), "Colours", picture.palette,
                words("Standard", "For red-green blindness", "For blue-yellow blindness"));
    ui.slider(cut_top(area), "Text size", picture.text_size, text_size_range, 10);
    ui.toggle(cut_top(area), "Camera shake", picture.shake);
    ui.toggle(cut_top(area), "Camera roll", picture.roll);
    ui.toggle(cut_top(area), "Flashes", picture.flashes);
    ui.toggle(cut_top(area), "Network graphs", picture.network_overlay);
}

void sound_options(Ui& ui, Box area, SoundSettings& sound) {
    ui.slider(cut_top(area), "Everything", sound.master, volume_range, 5);
    ui.slider(cut_top(area), "Effects", sound.effects, volume_range, 5);
    ui.slider(cut_top(area), "Music", sound.music, volume_range, 5);
}

void binding_options(Context& context, const Box& area, bool for_gamepad) {
    constexpr std::size_t rows = (action_count + 1) / 2;
    const std::size_t slots = for_gamepad ? 2 : 3;
    std::array halves{column(area, 0, 2, 20), column(area, 1, 2, 20)};
    for (std::size_t i = 0; i < action_count; ++i) {
        auto row = cut_top(halves[i / rows], area.height / rows - 5, 5);
        context.ui.label(cut_left(row, row.width * 0.25F), action_titles[i], {.size = 16, .colour = inks::pale});
        auto controls = context.settings().keys.each[i];
        std::erase_if(controls,
                      [&](const Control& each) { return (device_of(each) == Device::gamepad) != for_gamepad; });
        controls.resize(slots);
        for (std::size_t slot = 0; slot < slots; ++slot) {
            const auto text = controls[slot].empty() ? "\u00b7" : label_of(controls[slot]);
            if (context.ui.button(column(row, slot, slots, 5), text, Emphasis::plain,
                                  fmt::format("{} {}", action_titles[i], slot + 1))) {
                context.open(rebind_screen(static_cast<Action>(i), controls[slot], for_gamepad));
            }
        }
    }
}

Screen ask_to_reset_bindings() {
    return dialog_screen({.title = "Reset the controls?",
                          .text = "Every key and button goes back to what it did at first.",
                          .answers = {{"Reset", [](Context& context) { context.settings().keys = {}; }}}});
}

struct OptionsScreen {
    int tab = 0;

    void operator()(Context& context) {
        auto& ui = context.ui;
        auto area = ui.page("Options");
        const auto tabs = cut_top(area, 42, 18);
        const auto bottom = narrowed(cut_bottom(area, row_height, 12), 680);
        if (const int step = ui.take(MenuKey::next) ? 1 : ui.take(MenuKey::previous) ? -1 : 0) {
            tab = cycled(tab, step, option_tabs.size());
            ui.focus_on(option_tabs[tab]);
        }
        for (int i = 0; i < std::ssize(option_tabs); ++i) {
            if (ui.button(column(tabs, i, option_tabs.size()), option_tabs[i],
                          i == tab ? Emphasis::chosen : Emphasis::plain)) {
                tab = i;
            }
        }
        const auto name = option_tabs[tab];
        const bool binds = name == "Keys" || name == "Gamepad";
        if (binds) {
            binding_options(context, area, name == "Gamepad");
        } else if (name == "Flying") {
            flying_options(context, narrowed(area, 680));
        } else if (name == "Picture") {
            picture_options(ui, narrowed(area, 680), context.settings().picture);
        } else {
            sound_options(ui, narrowed(area, 680), context.settings().sound);
        }
        if (binds && ui.button(column(bottom, 0, 2), "Reset the controls")) {
            context.open(ask_to_reset_bindings());
        }
        context.requests.close = ui.back_button(binds ? column(bottom, 1, 2) : bottom);
        if (context.input.device != Device::mouse) {
            ui.hint = context.input.device == Device::gamepad
                          ? "LB / RB  page      A  choose      B  back"
                          : "Tab  page      Arrows  move and change      Enter  choose      Esc  back";
        }
    }
};

struct RebindScreen {
    Action action{};
    Control replaced;
    bool for_gamepad = false;
    std::optional<Instant> deadline;

    void operator()(Context& context) {
        auto& ui = context.ui;
        deadline = deadline.value_or(context.now + 6s);
        auto area = ui.page(action_titles[static_cast<std::size_t>(action)]);
        cut_top(area, 150);
        area = inset(ui.section(narrowed(cut_top(area, 140), 680), ""), 10, 16);
        ui.label(cut_top(area, 50), for_gamepad ? "Press a button, or push a stick" : "Press a key or a mouse button",
                 {.size = 30, .align = Align::centre});
        if (!replaced.empty()) {
            ui.label(cut_top(area, 30), fmt::format("{} itself clears this place", label_of(replaced)),
                     {.size = 18, .colour = inks::pale, .align = Align::centre});
        }
        ui.hint = fmt::format("Esc, or waiting {} s, changes nothing",
                              std::chrono::ceil<std::chrono::seconds>(*deadline - context.now).count());

        const auto& control = context.input.control;
        context.requests.close = control || context.now >= *deadline;
        if (control && control != "Escape" && (device_of(*control) == Device::gamepad) == for_gamepad) {
            auto& keys = context.settings().keys;
            for (std::size_t other = 0; other < action_count; ++other) {
                if (static_cast<Action>(other) != action && std::ranges::count(keys.each[other], *control) > 0) {
                    context.requests.toast =
                        fmt::format("{} is taken from \"{}\".", label_of(*control), action_titles[other]);
                }
            }
            keys.bind(action, replaced, *control);
            ui.sound = MenuSound::choose;
        }
    }
};

}  // namespace

Screen options_screen() {
    return {"Options", OptionsScreen{}};
}

Screen rebind_screen(Action action, Control replaced, bool for_gamepad) {
    return {"New control", RebindScreen{action, std::move(replaced), for_gamepad}};
}

}  // namespace sz
