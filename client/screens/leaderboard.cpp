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
        ui.label(area, scores == nullptr ? "Asking the server\u2026" : "No crew has a score here yet.",
                 {.size = 20, .colour = inks::faint, .align = Align::centre});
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
    const std::array<std::pair<std::string_view, std::int64_t>, 4> figures{{{"YOUR RUNS", totals.runs},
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
    Board asked;
    Instant ask_again{};

    void operator()(Context& context) {
        auto& ui = context.ui;
        const auto& room = *context.room;
        const auto& content = room.content;
        if (!setup) {
            setup = room.state.run.setup;
            const auto seated =
                std::ranges::count_if(room.roster.members, [](const auto& member) { return member.seat.has_value(); });
            crew_size = std::max(1, static_cast<int>(seated));
        }
        auto area = ui.page("Leaderboard", room.purpose == Purpose::guest ? "On this server" : "On this computer");
        const auto choices = cut_top(area, row_height, 12);
        const int mode = ui.stepper(column(choices, 0, 3), "Mode", content[setup->mode].title);
        const int harder = ui.stepper(column(choices, 1, 3), "Difficulty", content[setup->difficulty].title);
        const int more = ui.stepper(column(choices, 2, 3), "Crew", std::to_string(crew_size));
        setup->mode = from_raw<ModeRef>(cycled(setup->mode.index, mode, content.all<Table::mode>().size()));
        setup->difficulty =
            from_raw<DifficultyRef>(cycled(setup->difficulty.index, harder, content.all<Table::difficulty>().size()));
        crew_size = cycled(crew_size - 1, more, max_seats) + 1;

        const Board board{content.name(setup->mode), content.name(setup->difficulty), crew_size};
        const auto* scores = room.scores != nullptr && room.scores->board == board ? room.scores : nullptr;
        // A busy server may drop a request.
        if (std::exchange(asked, board) != board || (scores == nullptr && context.now >= ask_again)) {
            context.send(board);
            ask_again = context.now + 2s;
        }
        const bool back = ui.back_button(narrowed(cut_bottom(area, row_height, 12), 300));
        (leaves_room ? context.requests.leave : context.requests.close) = back;
        draw_own_totals(ui, cut_bottom(area, 76, 12), room.scores != nullptr ? room.scores->yours : PilotTotals{});
        draw_best_runs(ui, area, scores);
    }
};

}  // namespace

Screen leaderboard_screen(bool leaves_room) {
    return {"Leaderboard", LeaderboardScreen{leaves_room}};
}

}  // namespace sz
