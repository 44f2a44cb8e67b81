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

void offer_to_continue(Context& context, const Box& box, const ContinuableRun& run, bool newest) {
    const auto* label = run.purpose == Purpose::host ? "Continue hosting" : "Continue";
    if (context.ui.button(box, label, newest ? Emphasis::primary : Emphasis::plain)) {
        context.requests.travel = {.purpose = run.purpose, .continues = true};
    }
    if (context.ui.focused(label)) {
        const auto& content = context.content;
        const auto mode = content.find<Table::mode>(run.mode);
        const auto stage = content.find<Table::stage>(run.stage);
        context.ui.hint = fmt::format("{}, in {}, with {} points", mode ? content[*mode].title : run.mode,
                                      stage ? content[*stage].title : run.stage, with_commas(run.score));
    }
}

void start_campaign(Context& context) {
    if (std::ranges::count(context.continuable, Purpose::solo, &ContinuableRun::purpose) == 0) {
        context.requests.travel = solo_flight();
        return;
    }
    context.open(
        dialog_screen({.title = "Start a new run?",
                       .text = "It takes the place of the run that you can continue. That run keeps its score so far.",
                       .answers = {{"Start", [](Context& then) { then.requests.travel = solo_flight(); }}}}));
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
    const float pitch = context.continuable.size() > 1 ? 36 : 40;
    const auto item = [&](std::string_view text) { return ui.button(cut_top(area, pitch - 5, 5), text); };
    const auto first = cut_top(area, 60, 12);
    for (const auto& run : context.continuable) {
        const bool newest = &run == context.continuable.data();
        offer_to_continue(context, newest ? first : cut_top(area, pitch - 5, 5), run, newest);
    }
    if (context.continuable.empty() ? ui.button(first, "Play", Emphasis::primary) : item("Play")) {
        start_campaign(context);
    }
    if (context.continuable.empty() &&
        context.profile.progress.starts(context.content.rules.mode, context.content).size() > 1 && item("Continue")) {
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
    for (const auto& run : context.continuable) {
        if (ui.focused(run.purpose == Purpose::host ? "Host" : "Choose a flight")) {
            ui.hint = "A new run takes the place of the one that you can continue";
        }
    }
    ui.label({ui.painter.size().x - 144, 12, 120, 20}, release(),
             {.size = 13, .colour = inks::faint, .align = Align::right});
}

}  // namespace

Screen title_screen() {
    return {"Title", run_title};
}

}  // namespace sz
