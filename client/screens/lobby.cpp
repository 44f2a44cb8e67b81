#include "client/screens/parts.hpp"
#include "client/screens/practice.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

void draw_seats(Context& context, const Box& box) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto watching = std::ranges::count(room.roster.members, std::optional<Seat>{}, &RosterEntry::seat);
    auto area = ui.section(box, watching == 0 ? "CREW" : fmt::format("CREW, AND {} WATCHING", watching));
    const float height = area.height / max_seats;
    for (const auto seat : all_seats) {
        auto row = cut_top(area, height, 0);
        const auto* member = room.roster.find(seat);
        const Ink colour = member != nullptr ? member_ink(context, *member) : inks::faint * 0.6F;
        const auto badge = cut_left(row, 22).centre();
        ui.painter.outline(std::array{badge + glm::vec2{0, -8}, badge + glm::vec2{9, 7}, badge + glm::vec2{0, 3},
                                      badge + glm::vec2{-9, 7}},
                           colour);
        if (member == nullptr) {
            ui.label(row, "Open seat", {.size = 15, .colour = colour});
            continue;
        }
        const auto* state = member->bot ? "WINGMATE" : member->away ? "AWAY" : member->ready ? "READY" : "NOT READY";
        ui.label(
            cut_right(row, 92), state,
            {.size = 13, .colour = member->ready && !member->bot ? inks::green : inks::faint, .align = Align::right});
        if (member->id == room.roster.leader) {
            ui.label(cut_right(row, 60), "LEADER", {.size = 13, .colour = inks::yellow, .align = Align::right});
        }
        ui.label(row, member->name, {.size = 18, .colour = colour});
    }
}

void choose_setup(Context& context, Box area) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto& content = room.content;
    // In a public room the steppers show what is being voted on, and a change to them is a vote for something else.
    const auto& proposal = room.roster.proposal;
    const auto proposed = proposal ? proposal->setup(content) : std::nullopt;
    const auto current = proposed.value_or(room.state.run.setup);
    const bool may_choose_stage = room.may_choose() && !room.roster.fixed_stage;
    auto setup = current;

    if (const int step = ui.stepper(cut_top(area), "Mode", content[setup.mode].title, may_choose_stage)) {
        setup.mode = from_raw<ModeRef>(cycled(setup.mode.index, step, content.all<Table::mode>().size()));
        setup.stage = content[setup.mode].stages.front();
        setup.step = 0;
    }
    const auto starts = context.profile.progress.starts(setup.mode, content);
    if (const int step = ui.stepper(cut_top(area), "Start at", content[current.stage].title,
                                    may_choose_stage && starts != std::vector{setup.stage})) {
        setup.stage = starts[cycled(std::ranges::find(starts, setup.stage) - starts.begin(), step, starts.size())];
        setup.step = 0;
    }
    const int harder = ui.stepper(cut_top(area), "Difficulty", content[setup.difficulty].title, room.may_choose());
    setup.difficulty =
        from_raw<DifficultyRef>(cycled(setup.difficulty.index, harder, content.all<Table::difficulty>().size()));
    const int more = ui.stepper(cut_top(area), "Wingmates", std::to_string(setup.wingmates), room.may_choose());
    setup.wingmates = cycled(setup.wingmates, more, max_seats);
    if (proposed) {
        const auto* own = room.roster.find(room.member);
        const bool agreed = own != nullptr && own->agrees;
        const auto label =
            fmt::format("{}: {} of {} votes", agreed ? "Proposed" : "Agree to this", proposal->votes, proposal->needed);
        if (ui.button(cut_top(area), label,
                      !room.may_choose() ? Emphasis::disabled
                      : agreed           ? Emphasis::chosen
                                         : Emphasis::plain,
                      "Agree")) {
            context.send(Choose{current});
        }
    } else {
        area = inset(area, 6, 0);
        draw_standing(context, cut_bottom(area, 36, 0));
        ui.prose(area, content[current.mode].text, {.size = 15, .colour = inks::pale});
    }
    if (setup != current) {
        context.send(Choose{setup});
    }
}

void show_invite(Context& context, const Box& box) {
    auto& ui = context.ui;
    const auto& invite = context.room->invite;
    auto area = ui.section(box, "INVITE FRIENDS", inks::pink);
    if (invite.link.empty()) {
        ui.prose(area, "This flight is yours alone. To fly with friends, choose Host or Join on the title screen.");
        return;
    }
    if (ui.button(cut_bottom(area, 36), "Copy link")) {
        copy_invite(context);
    }
    ui.prose(cut_bottom(area, 44, 2), invite.link, {.size = 13, .colour = inks::cyan});
    ui.prose(area, invite.note, {.size = 15, .colour = inks::pale});
}

void run_lobby(Context& context) {
    auto& ui = context.ui;
    auto area = ui.page("Lobby", countdown(*context.room));
    auto buttons = cut_bottom(area, 52, 14);
    const auto lower = cut_bottom(area, 204, 14);
    ready_button(context, cut_left(buttons, column(area, 0, 3, 14).width, 14), "Ready");
    choose_setup(context, column(area, 0, 2, 14));
    draw_seats(context, column(area, 1, 2, 14));
    show_invite(context, column(lower, 0, 2, 14));
    draw_chat(context, ui.section(column(lower, 1, 2, 14), "CHAT"));

    if (ui.button(column(buttons, 0, 5), "Chat") || (context.input.pressed[Action::chat] && !context.input.key)) {
        context.open(chat_screen(false));
    }
    if (ui.button(column(buttons, 1, 5), "Crew")) {
        context.open(crew_screen());
    }
    if (ui.button(column(buttons, 2, 5), "Scores")) {
        context.open(leaderboard_screen());
    }
    if (ui.button(column(buttons, 3, 5), "Options")) {
        context.open(options_screen());
    }
    if (ui.back_button(column(buttons, 4, 5), "Leave")) {
        leave_room(context);
    }
}

}  // namespace

Screen lobby_screen() {
    return {"Lobby", run_lobby};
}

}  // namespace sz
