#include "client/screens/parts.hpp"
#include "client/screens/practice.hpp"
#include "client/screens/screens.hpp"
#include "common/sim/awards.hpp"

namespace sz {
namespace {

constexpr std::array<std::pair<std::string_view, int Record::*>, 6> record_columns{{{"KILLS", &Record::kills},
                                                                                    {"CROSSFIRE", &Record::crossfires},
                                                                                    {"BOMBS", &Record::bombs_dropped},
                                                                                    {"RESCUES", &Record::rescues},
                                                                                    {"HITS TAKEN", &Record::hits_taken},
                                                                                    {"DOWNED", &Record::downs}}};

void draw_totals(Context& context, const Box& box) {
    auto& ui = context.ui;
    const auto& run = context.room->state.run;
    const TextStyle figure{.size = 34};
    ui.label(ui.section(column(box, 0, 3, 14), "SQUAD SCORE", inks::yellow), with_commas(run.score), figure);
    ui.label(ui.section(column(box, 1, 3, 14), "SECTORS CLEARED"),
             std::to_string(stages_cleared(run, context.room->content)), figure);
    const auto medals = ui.section(column(box, 2, 3, 14), "MEDALS");
    for (std::size_t i = 0; i < run.medals.size(); ++i) {
        const auto rank = run.medals.size() - 1 - i;
        auto place = column(medals, i, run.medals.size());
        draw_medal(ui.painter, cut_left(place, 36).centre(), 16,
                   run.medals[rank] > 0 ? std::optional{static_cast<Medal>(rank)} : std::nullopt);
        ui.label(place, std::to_string(run.medals[rank]),
                 {.size = 22, .colour = run.medals[rank] > 0 ? inks::white : inks::faint});
    }
}

/// The name, the score and the other figures of a line of the table.
std::array<Box, 3> record_cells(Box row) {
    const float width = row.width;
    const auto name = cut_left(row, width * 0.26F);
    const auto score = cut_left(row, width * 0.13F);
    return {name, score, row};
}

void draw_record(Context& context, Box row, const RosterEntry& member, const std::vector<Award>& awards) {
    auto& ui = context.ui;
    const auto& record = context.room->state.crew[*member.seat]->record;
    ui.painter.line({row.x, row.y}, {row.right(), row.y}, inks::label * 0.25F, 1);
    if (member.id == context.room->member) {
        ui.painter.fill(inset(row, -8), as_light(inks::cyan) * 0.07F);
    }
    std::string honours;
    for (const auto& award : awards) {
        if (award.seat == member.seat) {
            honours += fmt::format("{}\u2605 {} \u00b7 {}", honours.empty() ? "" : "     ", award.title, award.reason);
        }
    }
    row = inset(row, 0, row.height * 0.07F);
    if (!honours.empty()) {
        ui.label(cut_bottom(row, row.height * 0.44F, 0), honours, {.size = 14, .colour = inks::yellow});
    }
    const auto [name, score, figures] = record_cells(row);
    ui.label(name, member.name, {.size = 20, .colour = member_ink(context, member)});
    ui.label(score, with_commas(record.score), {.size = 20, .align = Align::right});
    for (std::size_t i = 0; i < record_columns.size(); ++i) {
        ui.label(column(figures, i, record_columns.size()), with_commas(record.*record_columns[i].second),
                 {.size = 18, .colour = inks::pale, .align = Align::right});
    }
}

void draw_records(Context& context, const Box& box) {
    auto& ui = context.ui;
    const auto& crew = context.room->state.crew;
    std::vector<const RosterEntry*> pilots;
    for (const auto seat : all_seats) {
        if (const auto* member = context.room->roster.find(seat); member != nullptr && crew[seat]) {
            pilots.push_back(member);
        }
    }
    std::ranges::sort(pilots, {},
                      [&](const auto* member) { return std::pair{-crew[*member->seat]->record.score, *member->seat}; });

    auto area = ui.section(box, "");
    const auto [name, score, figures] = record_cells(cut_top(area, 18, 4));
    const TextStyle heading{.size = 12, .colour = inks::label, .align = Align::right};
    ui.label(name, "PILOT", {.size = heading.size, .colour = heading.colour});
    ui.label(score, "SCORE", heading);
    for (std::size_t i = 0; i < record_columns.size(); ++i) {
        ui.label(column(figures, i, record_columns.size()), record_columns[i].first, heading);
    }
    const auto awards = awards_for(crew);
    const float height = std::min(68.0F, area.height / static_cast<float>(pilots.size()));
    for (const auto* member : pilots) {
        draw_record(context, cut_top(area, height, 0), *member, awards);
    }
}

void run_results(Context& context) {
    auto& ui = context.ui;
    const auto& room = *context.room;
    const auto& run = room.state.run;
    const auto flight =
        fmt::format("{}, {}", room.content[run.setup.mode].title, room.content[run.setup.difficulty].title);
    const auto* outcome = run.phase == Phase::won ? "Victory"
                          : run.hull == 0         ? "The carrier is lost"
                                                  : "The squadron is down";
    auto area = ui.page(outcome, run.deadline ? countdown(room) : flight);
    auto buttons = cut_bottom(area, 52, 12);
    draw_totals(context, cut_top(area, 92, 12));
    draw_standing(context, cut_bottom(area, 22, 4));
    draw_records(context, area);

    const auto& proposal = room.roster.proposal;
    ready_button(context, cut_left(buttons, column(area, 0, 3, 14).width, 14), "Fly again");
    if (ui.button(column(buttons, 0, 4),
                  proposal ? fmt::format("Lobby: {} of {}", proposal->votes, proposal->needed) : "To the lobby",
                  room.may_choose() ? Emphasis::plain : Emphasis::disabled, "To the lobby")) {
        context.send(Choose{run.setup});
    }
    if (ui.button(column(buttons, 1, 4), "Chat") || (context.input.pressed[Action::chat] && !context.input.key)) {
        context.open(chat_screen(false));
    }
    if (ui.button(column(buttons, 2, 4), "Scores")) {
        context.open(leaderboard_screen());
    }
    if (ui.back_button(column(buttons, 3, 4), "Leave")) {
        leave_room(context);
    }
    if (const auto& lines = room.chat.lines();
        !lines.empty() && lines.back().from && context.now - lines.back().when < 9s) {
        ui.hint = fmt::format("{}: {}", lines.back().name, lines.back().text);
    }
}

}  // namespace

Screen results_screen() {
    return {"Results", run_results};
}

}  // namespace sz
