#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"
#include "common/base/text.hpp"

namespace sz {
namespace {

/// Darkens the side on which the menu stands, and leaves the fight in view.
void shade_left_side(Painter& painter, float until) {
    constexpr int bands = 48;
    const float width = std::ceil(until / bands);
    for (int i = 0; i < bands; ++i) {
        const float x = width * static_cast<float>(i);
        painter.fill({x, 0, width, layout_height}, ink(0x05021a) * (0.72F * ease(until, until - 520, x)));
    }
}

void run_title(Context& context) {
    auto& ui = context.ui;
    auto area = narrowed(inset(ui.painter.frame(), 64, 52), 1280);
    shade_left_side(ui.painter, area.x + 720);
    area.width = std::min(area.width, 620.0F);
    draw_logo(ui.painter, cut_top(area, 72, 18), ui.seconds());
    ui.label(cut_top(area, 26, 24), "ONE CARRIER. EIGHT COCKPITS. HOLD THE LINE.",
             {.size = 16, .colour = inks::pale, .shadow = true, .spacing = 2.5F});

    area.width = std::min(area.width, 330.0F);
    const auto item = [&](std::string_view text) { return ui.button(cut_top(area, 35, 5), text); };
    if (ui.button(cut_top(area, 60, 12), "Play", Emphasis::primary)) {
        context.requests.travel = solo_flight();
    }
    if (context.profile.progress.starts(context.content.rules.mode, context.content).size() > 1 && item("Continue")) {
        context.open(sectors_screen());
    }
    if (context.content.find<Table::mode>("training") && item("Training")) {
        context.requests.travel = {.wish = {.stage = "training", .start = true}};
    }
    if (item("Choose a flight")) {
        context.requests.travel = {.wish = {.wingmates = 2}};
    }
    if (item("Join")) {
        context.open(join_screen());
    }
    if (item("Host")) {
        context.open(host_screen());
    }
    if (item("Leaderboard")) {
        context.requests.travel = {.wish = {.wingmates = 2}, .for_scores = true};
    }
    if (item("Replays")) {
        context.open(replays_screen());
    }
    if (item("Options")) {
        context.open(options_screen());
    }
    if (item("Credits")) {
        context.open(credits_screen());
    }
    context.requests.quit = item("Quit");

    if (ui.focused("Play")) {
        ui.hint = fmt::format("Fly the campaign as {}, with two wingmates", context.pilot_name);
    }
    ui.label({ui.painter.size().x - 144, 12, 120, 20}, release(),
             {.size = 13, .colour = inks::faint, .align = Align::right});
}

}  // namespace

Screen title_screen() {
    return {"Title", run_title};
}

}  // namespace sz
