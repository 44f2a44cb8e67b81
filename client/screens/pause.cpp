#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

void remind_of_controls(Context& context, const Box& box) {
    auto area = context.ui.section(box, "CONTROLS");
    const auto names = control_names(context.settings().keys, context.input.device);
    const std::array<std::pair<std::string_view, std::string>, 9> rows{{{"Steer", names.steer},
                                                                        {"Aim", names.aim},
                                                                        {"Fire", names.fire},
                                                                        {"Lock on (hold)", names.lock},
                                                                        {"Bomb", names.bomb},
                                                                        {"Roll", names.roll},
                                                                        {"Ping", key_for(context, Action::ping)},
                                                                        {"Chat", key_for(context, Action::chat)},
                                                                        {"Crew", key_for(context, Action::crew)}}};
    const float height = area.height / rows.size();
    for (const auto& [action, control] : rows) {
        const auto row = cut_top(area, height, 0);
        context.ui.label(column(row, 0, 2), action, {.size = 17, .colour = inks::pale});
        context.ui.label(column(row, 1, 2), control, {.size = 17, .colour = inks::cyan, .align = Align::right});
    }
}

void run_pause(Context& context) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto& run = room.state.run;
    const auto* meanwhile = room.roster.resuming         ? "Waiting for the crew"
                            : run.phase == Phase::flying ? "The fight goes on!"
                            : room.has_offer()           ? "An upgrade is waiting"
                                                         : "The next sector starts soon";
    auto area = room.alone() ? ui.page("Paused", room.content[run.stage].title) : ui.page("Menu", meanwhile);
    cut_top(area, 40);
    area.height = 400;
    auto menu = cut_left(area, area.width * 0.42F, 40);
    remind_of_controls(context, area);

    const auto item = [&](std::string_view text) { return ui.button(cut_top(menu, 44), text); };
    context.requests.close = ui.button(cut_top(menu, 56), "Resume", Emphasis::primary) || ui.take(MenuKey::back) ||
                             context.input.pressed[Action::pause];
    if (run.lesson && room.seat() && item("Skip this lesson")) {
        context.send(Skip{});
        context.close();
    }
    if (item("Options")) {
        context.open(options_screen());
    }
    if (item("Crew")) {
        context.open(crew_screen());
    }
    if (!room.invite.link.empty()) {
        if (item("Chat")) {
            context.open(chat_screen(false));
        }
        if (item("Copy link")) {
            copy_invite(context);
        }
    }
    if (item("Leave")) {
        leave_room(context);
    }
    context.requests.quit = item("Quit the game");
}

}  // namespace

Screen pause_screen() {
    return {.name = "Pause", .run = run_pause, .needs_run = true};
}

}  // namespace sz
