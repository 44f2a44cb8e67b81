#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

std::string standing_of(const RoomView& room, const RosterEntry& member) {
    std::string text = member.bot                        ? "Wingmate"
                       : !member.seat                    ? "Watching"
                       : member.id == room.roster.leader ? "Leader"
                                                         : "Pilot";
    if (member.away) {
        text += ", away";
    }
    if (member.votes > 0) {
        text += fmt::format(", {} to kick", member.votes);
    }
    return text;
}

void list_member(Context& context, Box row, const RosterEntry& member) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto id = [&](std::string_view verb) { return fmt::format("{} {}", verb, to_raw(member.id)); };
    const auto buttons = cut_right(row, row.width * 0.38F);
    ui.plate(row, "", Emphasis::disabled);
    row = inset(row, 14, 2);
    if (member.seat && room.state.crew[*member.seat]) {
        ui.label(cut_right(row, 100), with_commas(room.state.crew[*member.seat]->record.score),
                 {.size = 17, .align = Align::right});
    } else {
        cut_right(row, 100);
    }
    ui.label(cut_right(row, 130), standing_of(room, member), {.size = 14, .colour = inks::label});
    ui.label(row, member.name, {.size = 19, .colour = member_ink(context, member)});

    if (!room.seat() && member.seat && ui.button(column(buttons, 2, 3), "Watch", Emphasis::plain, id("Watch"))) {
        context.requests.watch = member.seat;
        context.close();
    }
    if (member.bot || member.id == room.member) {
        return;
    }
    const std::size_t columns = room.seat() ? 2 : 3;
    const bool muted = room.chat.muted(member.id);
    if (ui.button(column(buttons, 0, columns), muted ? "Unmute" : "Mute", muted ? Emphasis::chosen : Emphasis::plain,
                  id("Mute"))) {
        room.chat.set_muted(member.id, !muted);
    }
    const bool may_kick = room.roster.is_private ? room.leads() : room.seat().has_value();
    const std::string verb = room.roster.is_private ? "Kick" : "Vote to kick";
    if (may_kick && ui.button(column(buttons, 1, columns), verb, Emphasis::plain, id("Kick"))) {
        context.open(dialog_screen(
            {.title = verb + "?",
             .text = room.roster.is_private ? "This pilot will be removed from the room."
                                            : "If enough of the crew agree, this pilot will be removed from the room.",
             .facts = {{"PILOT", member.name}},
             .answers = {{verb, [target = member.id](Context& then) { then.send(Kick{target}); }}}}));
    }
}

void run_crew(Context& context) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto* kind = room.roster.locked ? "Locked room" : room.roster.is_private ? "Private room" : "Open room";
    auto area = ui.page("Crew", room.purpose == Purpose::solo ? "" : kind);
    const auto bottom = cut_bottom(area);
    ui.prefer("Back");
    const float pitch = std::min(56.0F, area.height / static_cast<float>(room.roster.members.size()));
    for (const auto& member : room.roster.members) {
        list_member(context, cut_top(area, pitch * 0.88F, pitch * 0.12F), member);
    }
    if (room.leads() && room.purpose != Purpose::solo) {
        bool locked = room.roster.locked;
        ui.toggle(column(bottom, 0, 2), "Lock the room", locked);
        if (locked != room.roster.locked) {
            context.send(Lock{locked});
        }
    }
    if (ui.back_button(column(bottom, 1, 2)) || context.input.pressed[Action::crew]) {
        context.close();
    }
}

}  // namespace

Screen crew_screen() {
    return {"Crew", run_crew};
}

}  // namespace sz
