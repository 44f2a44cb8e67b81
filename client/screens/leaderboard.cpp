#include <fmt/chrono.h>

#include "client/screens/parts.hpp"
#include "client/screens/screens.hpp"

namespace sz {
namespace {

void draw_board_line(Ui& ui, Box row, const std::array<std::string, 5>& cells, TextStyle style) {
    const float width = row.width;
    auto figure = style;
    figure.align = Align::right;
    ui.label(cut_left(row, 36), cells[0], style);
    ui.label(cut_right(row, width * 0.15F), cells[4], figure);
    ui.label(cut_right(row, width * 0.12F), cells[3], figure);
    ui.label(cut_right(row, width * 0.2F), cells[2], figure);
    ui.label(row, cells[1], style);
}

void draw_best_runs(Ui& ui, const Box& box, const Scores* scores) {
    auto area = ui.section(box, "");
    if (scores == nullptr || scores->best.empty()) {
        const auto* text = scores == nullptr ? "Asking the server\u2026"
                           : scores->earlier_rules > 0 && scores->board.earlier == 0
                               ? "No score yet under these rules. Earlier rules have some."
                               : "No crew has a score here yet.";
        ui.label(area, text, {.size = 20, .colour = inks::faint, .align = Align::centre});
        return;
    }
    draw_board_line(ui, cut_top(area, 18, 4), {"", "CREW", "SCORE", "SECTORS", "DATE"},
                    {.size = 12, .colour = inks::label});
    const float height = area.height / board_size;
    for (std::size_t i = 0; i < scores->best.size(); ++i) {
        const auto& entry = scores->best[i];
        const auto row = cut_top(area, height, 0);
        ui.painter.line({row.x, row.y}, {row.right(), row.y}, inks::label * 0.25F, 1);
        draw_board_line(ui, inset(row, 0, 2),
                        {std::to_string(i + 1), entry.crew, with_commas(entry.score),
                         fmt::format("{}{}", entry.won ? "\u2605 " : "", entry.stages_cleared),
                         fmt::format("{:%Y-%m-%d}", fmt::gmtime(static_cast<std::time_t>(entry.date)))},
                        {.size = 18, .colour = i == 0 ? inks::yellow : inks::pale});
    }
}

void draw_own_totals(Ui& ui, const Box& box, const PilotTotals& totals) {
    const std::array<std::pair<std::string_view, std::int64_t>, 4> figures{{{"YOUR RANKED RUNS", totals.runs},
                                                                            {"YOUR VICTORIES", totals.wins},
                                                                            {"YOUR KILLS", totals.kills},
                                                                            {"YOUR POINTS", totals.score}}};
    for (std::size_t i = 0; i < figures.size(); ++i) {
        ui.label(ui.section(column(box, i, figures.size()), figures[i].first, inks::pink),
                 with_commas(figures[i].second), {.size = 22});
    }
}

struct LeaderboardScreen {
    bool leaves_room = false;
    std::optional<Setup> setup;
    int crew_size = 1;
    int earlier = 0;
    Board asked;
    Instant ask_again{};

    void choose_board(Ui& ui, Box& area, const RoomView& room) {
        const auto& content = room.content;
        const auto game = cut_top(area, 36, 6);
        const int mode = ui.stepper(column(game, 0, 3), "Mode", content[setup->mode].title);
        const int harder = ui.stepper(column(game, 1, 3), "Difficulty", content[setup->difficulty].title);
        const int others = room.scores != nullptr ? room.scores->earlier_rules : 0;
        const int older = ui.stepper(column(game, 2, 3), "Rules",
                                     earlier == 0 ? "Current" : fmt::format("Earlier {}", earlier), others > 0);
        const auto crew = cut_top(area, 36, 8);
        const int people = ui.stepper(column(crew, 0, 2), "People", std::to_string(crew_size));
        const int wingmates = ui.stepper(column(crew, 1, 2), "Wingmates", std::to_string(setup->wingmates));

        setup->mode = from_raw<ModeRef>(cycled(setup->mode.index, mode, content.all<Table::mode>().size()));
        setup->difficulty =
            from_raw<DifficultyRef>(cycled(setup->difficulty.index, harder, content.all<Table::difficulty>().size()));
        earlier = mode != 0 || harder != 0 ? 0 : cycled(earlier, older, others + 1);
        crew_size = cycled(crew_size - 1, people, max_seats) + 1;
        const int free_seats = max_seats - crew_size;
        setup->wingmates = cycled(std::min(setup->wingmates, free_seats), wingmates, free_seats + 1);
    }

    void operator()(Context& context) {
        auto& ui = context.ui;
        const auto& room = *context.room;
        const auto& content = room.content;
        if (!setup) {
            setup = room.state.run.setup;
            const auto people = std::ranges::count_if(room.roster.members,
                                                      [](const auto& member) { return member.seat && !member.bot; });
            crew_size = std::max(1, static_cast<int>(people));
        }
        auto area = ui.page("Leaderboard", room.purpose == Purpose::guest ? "On this server" : "On this computer");
        choose_board(ui, area, room);
        const Board board{content.name(setup->mode), content.name(setup->difficulty), crew_size, setup->wingmates,
                          earlier};
        const auto* scores = room.scores != nullptr && room.scores->board == board ? room.scores : nullptr;
        // A busy server may drop a request.
        if (std::exchange(asked, board) != board || (scores == nullptr && context.now >= ask_again)) {
            context.send(board);
            ask_again = context.now + 2s;
        }
        const bool back = ui.back_button(narrowed(cut_bottom(area, row_height, 12), 300));
        (leaves_room ? context.requests.leave : context.requests.close) = back;
        draw_own_totals(ui, cut_bottom(area, 76, 12), room.scores != nullptr ? room.scores->yours : PilotTotals{});
        if (scores != nullptr && scores->first_release) {
            ui.prose(cut_bottom(area, 20, 2), first_release_note, {.size = 14, .colour = inks::yellow});
        }
        draw_best_runs(ui, area, scores);
    }
};

}  // namespace

Screen leaderboard_screen(bool leaves_room) {
    return {"Leaderboard", LeaderboardScreen{leaves_room}};
}

}  // namespace sz
