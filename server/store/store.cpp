#include "server/store/store.hpp"

#include <iterator>
#include <sstream>

#include "common/base/text.hpp"
#include "common/secure/keys.hpp"
#include "server/store/schema.hpp"

namespace sz {
namespace {

/// People do edit databases, and what comes out of one must still fit its message.
std::int64_t bounded(const Database::Row& row, int column, std::int64_t most) {
    return std::clamp<std::int64_t>(row.integer(column), 0, most);
}

/// From the first columns: score, crew, level, won and finished.
BoardEntry entry_in(const Database::Row& row) {
    return {bounded(row, 0, score_limit), clean_text(row.text(1), max_crew_names_bytes),
            static_cast<int>(bounded(row, 2, level_limit)), row.integer(3) != 0, bounded(row, 4, date_range.high)};
}

/// From five columns in the order of the key's fields.
BoardKey board_in(const Database::Row& row, int first) {
    return {row.text(first), row.text(first + 1), row.text(first + 2), static_cast<int>(row.integer(first + 3)),
            static_cast<int>(row.integer(first + 4))};
}

}  // namespace

Result<std::unique_ptr<Store>> Store::open(const std::filesystem::path& path) {
    auto database = open_database(path);
    if (!database) {
        return std::unexpected{database.error()};
    }
    return std::make_unique<Store>(std::move(*database));
}

Result<> Store::save(std::span<const FinishedRun> runs, std::span<const StoredCheckpoint> checkpoints) {
    const std::scoped_lock lock{mutex_};
    return database_.transaction([&] {
        Result<> done;
        for (const auto& run : runs) {
            done = done ? insert(run) : done;
        }
        for (const auto& checkpoint : checkpoints) {
            done = done ? put(checkpoint) : done;
        }
        return done;
    });
}

Result<> Store::insert(const FinishedRun& run) {
    const auto& result = run.result;
    const auto& board = result.board;
    const int wins = result.won ? 1 : 0;
    std::int64_t id = 0;
    bool is_final = false;
    auto done = database_.run("SELECT id, provisional FROM runs WHERE run_id = ?", {to_raw(result.id)},
                              [&](const Database::Row& row) {
                                  id = row.integer(0);
                                  is_final = row.integer(1) == 0;
                              });
    done = done && id != 0 && !is_final ? withdraw(id) : done;
    if (!done || is_final) {
        return done;
    }
    done = database_.run(
        R"(INSERT INTO runs (id, run_id, provisional,
                             finished, mode, difficulty, rules, crew_size, wingmates, score, level, won, stage, seconds, crew)
           VALUES (NULLIF(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id)",
        {id, to_raw(result.id), result.provisional ? 1 : 0, run.when.time_since_epoch().count(), board.mode,
         board.difficulty, board.rules, board.crew_size, board.wingmates, result.score, result.stages_cleared, wins,
         result.stage, result.duration / 1s, crew_names(result)},
        [&](const Database::Row& row) { id = row.integer(0); });
    done = done ? database_.run("REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?)",
                                {board.mode, board.difficulty, board.rules, board.crew_size, board.wingmates, id})
                : done;
    for (std::int64_t place = 0; done && place < std::ssize(result.pilots); ++place) {
        const auto& pilot = result.pilots[place];
        const auto key = key_text(pilot.key);
        // An operator who deleted the last run by hand may have left its pilots, and its id is then used again.
        done = database_.run("REPLACE INTO run_pilots VALUES (?, ?, ?, ?, ?, ?)",
                             {id, place, key, pilot.name, pilot.kills, pilot.score});
        done = done ? database_.run(R"(INSERT INTO pilots VALUES (?1, ?2, 1, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET
                                       name = ?2, runs = runs + 1, wins = wins + ?3, kills = kills + ?4, score = score + ?5)",
                                    {key, pilot.name, wins, pilot.kills, pilot.score})
                    : done;
    }
    return done;
}

/// Takes a provisional run off its board, and out of its pilots' totals. It was not won.
Result<> Store::withdraw(std::int64_t row) {
    Result<> done;
    for (const auto* sql :
         {R"(UPDATE pilots SET runs = runs - 1, kills = pilots.kills - part.kills, score = pilots.score - part.score
                               FROM run_pilots AS part WHERE part.run = ?1 AND part.key = pilots.key)",
          "DELETE FROM run_pilots WHERE run = ?1",
          R"(DELETE FROM boards WHERE (mode, difficulty, rules, crew_size, wingmates) =
                                   (SELECT mode, difficulty, rules, crew_size, wingmates FROM runs WHERE id = ?1)
                               AND NOT EXISTS (SELECT 1 FROM runs WHERE id <> ?1 AND (mode, difficulty, rules, crew_size, wingmates) =
                                   (boards.mode, boards.difficulty, boards.rules, boards.crew_size, boards.wingmates)))",
          "DELETE FROM runs WHERE id = ?1"}) {
        done = done ? database_.run(sql, {row}) : done;
    }
    return done;
}

Result<bool> Store::has_ended(RunId run) {
    const auto rows = select<bool>("SELECT 1 FROM runs WHERE run_id = ? AND NOT provisional", {to_raw(run)},
                                   [](const Database::Row& /*row*/) { return true; });
    return rows ? Result<bool>{!rows->empty()} : std::unexpected{rows.error()};
}

Result<std::vector<BoardEntry>> Store::best(const BoardKey& board) {
    return select<BoardEntry>(
        R"(SELECT score, crew, level, won, finished FROM runs
           WHERE mode = ? AND difficulty = ? AND rules = ? AND crew_size = ? AND wingmates = ?
           ORDER BY score DESC, id LIMIT ?)",
        {board.mode, board.difficulty, board.rules, board.crew_size, board.wingmates, board_size}, entry_in);
}

Result<std::vector<BoardKey>> Store::boards(int most) {
    return select<BoardKey>(
        "SELECT rules, mode, difficulty, crew_size, wingmates FROM boards ORDER BY latest_run DESC LIMIT ?", {most},
        [](const Database::Row& row) { return board_in(row, 0); });
}

Result<std::vector<std::string>> Store::other_rules(const BoardKey& board) {
    return select<std::string>(R"(SELECT rules FROM boards WHERE mode = ? AND difficulty = ? AND rules <> ?
                                  GROUP BY rules ORDER BY max(latest_run) DESC LIMIT ?)",
                               {board.mode, board.difficulty, board.rules, max_earlier_rules},
                               [](const Database::Row& row) { return row.text(0); });
}

Result<std::vector<StoredRun>> Store::runs_after(std::int64_t id, int most) {
    return select<StoredRun>(
        R"(SELECT score, crew, level, won, finished, rules, mode, difficulty, crew_size, wingmates, id, seconds,
                  (SELECT group_concat(key, ' ') FROM (SELECT key FROM run_pilots WHERE run = id ORDER BY place))
           FROM runs WHERE id > ? ORDER BY id LIMIT ?)",
        {id, most}, [](const Database::Row& row) {
            StoredRun run{row.integer(10), board_in(row, 5), entry_in(row), std::chrono::seconds{row.integer(11)}};
            std::istringstream keys{row.text(12)};
            run.keys.assign(std::istream_iterator<std::string>{keys}, {});
            return run;
        });
}

Result<PilotTotals> Store::totals(const Bytes32& pilot) {
    const auto found = select<PilotTotals>(
        "SELECT runs, wins, kills, score FROM pilots WHERE key = ?", {key_text(pilot)}, [](const Database::Row& row) {
            return PilotTotals{bounded(row, 0, score_limit), bounded(row, 1, score_limit), bounded(row, 2, score_limit),
                               bounded(row, 3, score_limit)};
        });
    return found ? Result<PilotTotals>{found->empty() ? PilotTotals{} : found->front()}
                 : std::unexpected{found.error()};
}

Result<std::int64_t> Store::add_ban(const Ban& ban) {
    const auto key = ban.key ? key_text(*ban.key) : "";
    const auto ip = ban.ip ? to_string(*ban.ip) : "";
    const auto until = ban.until ? Database::Value{ban.until->time_since_epoch().count()} : nullptr;
    std::int64_t id = 0;
    const std::scoped_lock lock{mutex_};
    const auto done = database_.transaction([&] {
        return database_.run("INSERT INTO bans VALUES (NULL, NULLIF(?, ''), NULLIF(?, ''), ?, ?, ?) RETURNING id",
                             {key, ip, ban.name, ban.reason, until},
                             [&](const Database::Row& row) { id = row.integer(0); });
    });
    return done ? Result<std::int64_t>{id} : std::unexpected{done.error()};
}

Result<> Store::remove_ban(std::int64_t id) {
    const std::scoped_lock lock{mutex_};
    return database_.transaction([&] { return database_.run("DELETE FROM bans WHERE id = ?", {id}); });
}

Result<std::vector<Ban>> Store::bans(WallTime now) {
    return select<Ban>("SELECT id, key, ip, name, reason, until FROM bans WHERE until IS NULL OR until > ?",
                       {now.time_since_epoch().count()}, [](const Database::Row& row) {
                           const auto ip = parse_ip(row.text(2));
                           const WallTime until{std::chrono::seconds{bounded(row, 5, date_range.high)}};
                           return Ban{row.integer(0),
                                      parse_key(row.text(1)),
                                      ip ? std::optional{*ip} : std::nullopt,
                                      row.text(3),
                                      row.text(4),
                                      row.is_null(5) ? std::nullopt : std::optional{until}};
                       });
}

Result<> Store::copy(const std::filesystem::path& from, const std::filesystem::path& to) {
    // Opening would make an empty database of a missing one.
    std::error_code error;
    auto database =
        std::filesystem::exists(from, error) ? Database::open(from) : failure("{}: it is gone", from.string());
    const auto partial = to.string() + ".partial";
    std::filesystem::remove(partial, error);
    const auto done = database ? database->run("VACUUM INTO ?", {partial}) : std::unexpected{database.error()};
    if (done) {
        std::filesystem::rename(partial, to, error);
    }
    if (!done || error) {
        const auto cause = done ? error.message() : done.error();
        std::filesystem::remove(partial, error);
        return failure("cannot write {}: {}", to.string(), cause);
    }
    return {};
}

}  // namespace sz
