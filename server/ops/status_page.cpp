#include "server/ops/status_page.hpp"

#include "server/room/rules_fingerprint.hpp"

namespace sz {
namespace {

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="refresh" content="10">
<style>
body { background: #0a0820; color: #dfe6ff; font: 16px/1.5 system-ui, sans-serif; max-width: 58rem; margin: 2rem auto; padding: 0 1rem }
h1 { color: #35e6ff } h2 { color: #ff6fae; margin-top: 2rem } h3 { margin-bottom: .2rem }
table { border-collapse: collapse; width: 100% } th { color: #7fb8d8; font-weight: normal }
th, td { text-align: left; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #262450; overflow-wrap: anywhere }
</style>
)";

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        safe += std::string_view{"<>&\"'"}.contains(letter) ? fmt::format("&#{};", int{letter}) : std::string{letter};
    }
    return safe;
}

/// The only way that anything variable enters a table.
std::string row(std::string_view tag, std::initializer_list<std::string> cells) {
    std::string html = "<tr>";
    for (const auto& cell : cells) {
        html += fmt::format("<{0}><bdi>{1}</bdi></{0}>", tag, escaped(cell));
    }
    return html + "</tr>\n";
}

std::string rooms_table(const ServerStatus& status) {
    std::vector<std::string> crews(status.rooms.size());
    for (const auto& player : status.players) {
        crews[player.room] += (crews[player.room].empty() ? "" : ", ") + player.name;
    }
    auto html = "<table>" + row("th", {"Room", "Crew", "Mode", "Stage", "Score"});
    for (std::size_t i = 0; i < status.rooms.size(); ++i) {
        const auto& [name, is_private, pilots, run, content, practice, tick, paused] = status.rooms[i];
        html += row("td",
                    {is_private ? "Private" : name, is_private ? fmt::format("{} of {}", pilots, max_seats) : crews[i],
                     (*content)[run.setup.mode].title + (practice ? " (practice)" : ""),
                     run.under_way() ? (*content)[run.stage].title : "Between runs", std::to_string(run.score)});
    }
    return status.rooms.empty() ? "<p>Nobody is flying.</p>" : html + "</table>";
}

std::string board_table(const BoardKey& board, bool current, Store& store) {
    auto html = fmt::format("<h3>{}, {}, crew of {}", escaped(board.mode), escaped(board.difficulty), board.crew_size);
    if (board.wingmates > 0) {
        html += fmt::format(" with {} wingmate{}", board.wingmates, board.wingmates == 1 ? "" : "s");
    }
    if (!current) {
        html +=
            board.rules == first_release_rules ? " (release 0.1.0)" : fmt::format(" (rules {})", escaped(board.rules));
    }
    html += "</h3><table>" + row("th", {"Score", "Crew", "Stages cleared", "Won", "Date"});
    for (const auto& entry : store.best(board).value_or(std::vector<BoardEntry>{})) {
        html +=
            row("td", {std::to_string(entry.score), entry.crew, std::to_string(entry.stages_cleared),
                       entry.won ? "Yes" : "No", date_text(WallTime{std::chrono::seconds{entry.date}}).substr(0, 10)});
    }
    return html + "</table>";
}

std::string board_tables(const Content& content, Store& store) {
    constexpr int most_boards = 300;
    auto boards = store.boards(most_boards);
    if (!boards || boards->empty()) {
        return boards ? "<p>No ranked run has finished yet.</p>" : "<p>The scores cannot be read just now.</p>";
    }
    std::ranges::sort(*boards, {}, [](const BoardKey& board) {
        return std::tie(board.mode, board.difficulty, board.crew_size, board.wingmates, board.rules);
    });
    std::map<std::pair<std::string, std::string>, std::string> current_rules;
    std::string current;
    std::string earlier;
    for (const auto& board : *boards) {
        const auto [rules, is_new] = current_rules.try_emplace({board.mode, board.difficulty});
        if (is_new) {
            rules->second = rules_fingerprint(content, board.mode, board.difficulty).value_or("");
        }
        (board.rules == rules->second ? current : earlier) += board_table(board, board.rules == rules->second, store);
    }
    auto html = current.empty() ? "<p>No run has finished under the present rules yet.</p>" : current;
    if (!earlier.empty()) {
        const bool first_release = std::ranges::count(*boards, first_release_rules, &BoardKey::rules) > 0;
        html += fmt::format("<h2>Earlier rules</h2><p>{}</p>{}", first_release ? first_release_note : "", earlier);
    }
    if (boards->size() == most_boards) {
        html += fmt::format("<p>These are the {} boards that were used last.</p>", most_boards);
    }
    return html;
}

}  // namespace

std::string status_page(const ServerStatus& status, Store& store) {
    const auto& info = status.info;
    return fmt::format(
        "{0}<title>{1}</title><h1>{1}</h1><p>Strikezone {2}: {3} of {4} "
        "players{5}.</p><h2>Rooms</h2>{6}<h2>Leaderboards</h2>{7}</html>\n",
        page_head, escaped(info.name), escaped(info.release), info.players, info.max_players,
        info.draining ? ", closing for maintenance" : "", rooms_table(status), board_tables(*status.content, store));
}

}  // namespace sz
