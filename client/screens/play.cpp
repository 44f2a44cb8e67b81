#include "client/screens/parts.hpp"
#include "client/screens/piloting.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

Box play_area(const Box& frame) {
    return narrowed(frame, 1500);
}

Box network_panel(const Box& frame) {
    return {play_area(frame).x + 12, 56, 226, 306};
}

Box offer_panel(const Box& frame) {
    return {play_area(frame).right() - 272, 150, 256, 240};
}

void change_cockpit(Context& context, const Scene& scene) {
    const auto& pressed = context.input.pressed;
    const int step = pressed[Action::left] ? -1 : pressed[Action::right] || pressed[Action::fire] ? 1 : 0;
    for (int far = 1; step != 0 && far <= max_seats && !context.requests.watch; ++far) {
        const auto seat = from_raw<Seat>(cycled(to_raw(scene.seat.value_or(Seat{})), step * far, max_seats));
        context.requests.watch = scene.ships[seat] ? std::optional{seat} : std::nullopt;
    }
    const auto* pilot = scene.seat ? context.room->roster.find(*scene.seat) : nullptr;
    context.ui.hint = pilot == nullptr ? "Watching. Nobody is flying just now."
                                       : fmt::format("Watching {}      {}  next cockpit", pilot->name,
                                                     key_for(context, Action::fire));
}

/// The mouse's way out of the cockpit. It lies beyond the reticle's reach, and shows as the pointer comes near.
bool clicked_menu_corner(Context& context) {
    auto& ui = context.ui;
    const auto pointer = context.input.pointer;
    const Box corner{ui.painter.size().x - 104, 8, 96, 34};
    if (context.input.device != Device::mouse) {
        return false;
    }
    if (corner.grown(110).holds(pointer)) {
        ui.painter.panel(corner, corner.holds(pointer) ? inks::white : inks::label);
        ui.label(corner.grown(-4), "Menu", {.size = 16, .align = Align::centre});
    }
    ui.painter.disc(pointer, 4, inks::black * 0.6F);
    ui.painter.disc(pointer, 2.5F, inks::white);
    return context.input.clicked && corner.holds(pointer);
}

/// A room that has come back from a checkpoint stands still until its crew has too. The panel leaves the
/// middle of the view clear, so that the pilot can see what is coming.
void wait_for_crew(Context& context, const Resuming& resuming) {
    auto& ui = context.ui;
    auto area = ui.section(narrowed({0, 104, ui.painter.size().x, 100}, 300), "");
    if (resuming.seconds) {
        ui.label(cut_top(area, 26, 2), "Get ready", {.size = 20, .colour = inks::pale, .align = Align::centre});
        ui.label(area, std::to_string(std::max(*resuming.seconds, 1)), {.size = 40, .align = Align::centre});
        return;
    }
    ui.label(cut_top(area, 36, 2), "Waiting for the crew", {.size = 24, .align = Align::centre});
    ui.label(area, fmt::format("{} of {} are back", resuming.back, resuming.crew),
             {.size = 18, .colour = inks::pale, .align = Align::centre});
    if (resuming.back > 0 && context.room->ship() != nullptr) {
        ui.hint = fmt::format("{}  go on without the others      {}  menu, with the link",
                              key_for(context, Action::bomb), key_for(context, Action::pause));
        if (context.input.pressed[Action::bomb]) {
            context.send(Ready{});
        }
    }
}

void run_play(Context& context) {
    const auto& room = *context.room;
    const auto& input = context.input;
    const auto frame = context.ui.painter.frame();
    context.requests.attention = Attention::flying;

    draw_chat(context, {play_area(frame).x + 70, cockpit_line_top - 98, 380, 94}, 9s);
    if (context.settings().picture.network_overlay) {
        draw_network_overlay(context.ui, network_panel(frame), room.link_history);
    }
    if (room.state.run.phase == Phase::interlude && !room.roster.resuming) {
        draw_sector_cleared(context, narrowed({frame.x, 306, frame.width, 48}, 440));
    }
    if (room.roster.standing.practice) {
        context.ui.label({frame.right() - 112, 46, 100, 22}, "PRACTICE",
                         {.size = 14, .colour = inks::yellow, .align = Align::right, .shadow = true});
    }
    if (const auto& run = room.state.run; run.lesson && room.seat()) {
        context.ui.hint = fmt::format("To skip this lesson, press {}", key_for(context, Action::pause));
    }
    if (room.roster.resuming) {
        wait_for_crew(context, *room.roster.resuming);
    } else if (room.has_offer()) {
        offer_in_flight(context, offer_panel(frame));
    }
    if (room.scene != nullptr && room.scene->spectating) {
        change_cockpit(context, *room.scene);
    } else if (room.scene != nullptr && input.pressed[Action::ping]) {
        context.send(ping_at_reticle(*room.scene));
    }

    const bool called_away =
        room.alone() && (input.lost_focus || (input.gamepad_left && input.device == Device::gamepad));
    if (clicked_menu_corner(context) || input.pressed[Action::pause] || called_away) {
        context.open(pause_screen());
    } else if (input.pressed[Action::crew]) {
        context.open(crew_screen());
    } else if (input.pressed[Action::chat]) {
        context.open(chat_screen(input.device != Device::gamepad));
    }
}

}  // namespace

float side_panels_margin(const Box& frame, const Settings& settings, const RoomView& room) {
    return std::max(settings.picture.network_overlay ? network_panel(frame).right() + row_gap : 0,
                    room.has_offer() ? frame.right() - offer_panel(frame).x + row_gap : 0);
}

Screen play_screen() {
    return {"Play", run_play, true};
}

}  // namespace sz
