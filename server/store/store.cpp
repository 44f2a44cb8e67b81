#include "server/store/store.hpp"

#include "common/base/text.hpp"
#include "common/secure/keys.hpp"

namespace sz {
namespace {

/// A database's `user_version` counts those that it has had. Never change one that has been released: add another.
constexpr std::array migrations{R"(
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, finished INTEGER NOT NULL, mode TEXT NOT NULL, difficulty TEXT NOT NULL,
        crew_size INTEGER NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, won INTEGER NOT NULL,
        stage TEXT NOT NULL, seconds INTEGER NOT NULL, crew TEXT NOT NULL);
    CREATE INDEX runs_by_board ON runs (mode, difficulty, crew_size, score DESC);
    CREATE TABLE boards (
        mode TEXT NOT NULL, difficulty TEXT NOT NULL, crew_size INTEGER NOT NULL,
        PRIMARY KEY (mode, difficulty, crew_size)) WITHOUT ROWID;
    CREATE TABLE pilots (
        key TEXT PRIMARY KEY, name TEXT NOT NULL, runs INTEGER NOT NULL, wins INTEGER NOT NULL,
        kills INTEGER NOT NULL, score INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE bans (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT, ip TEXT, name TEXT NOT NULL, reason TEXT NOT NULL,
        until INTEGER);
)"};

/// People do edit databases, and what comes out of one must still fit its message.
std::int64_t bounded(const Database::Row& row, int column, std::int64_t most) {
    return std::clamp<std::int64_t>(row.integer(column), 0, most);
}

}  // namespace

template <class T>
Result<std::vector<T>> Store::select(std::string_view sql, std::initializer_list<Database::Value> values,
                                     auto read_row) {
    const std::scoped_lock lock{mutex_};
    std::vector<T> found;
    if (const auto done = database_.run(sql, values, [&](const Database::Row& row) { found.push_back(read_row(row)); });
        !done) {
        return std::unexpected{done.error()};
    }
    return found;
}

Result<std::unique_ptr<Store>> Store::open(const std::filesystem::path& path) {
    auto database = Database::open(path);
    if (!database) {
        return std::unexpected{database.error()};
    }
    auto store = std::make_unique<Store>(std::move(*database));
    if (const auto migrated = store->migrate(path); !migrated) {
        return std::unexpected{migrated.error()};
    }
    return store;
}

Result<> Store::migrate(const std::filesystem::path& path) {
    std::int64_t version = 0;
    const auto read_version = [&]() -> Result<> {
        auto done =
            database_.run("PRAGMA user_version", {}, [&](const Database::Row& row) { version = row.integer(0); });
        if (done && (version < 0 || version > std::ssize(migrations))) {
            return failure("{}: a later release made this database (version {}); update Strikezone", path.string(),
                           version);
        }
        return done;
    };
    auto done = read_version();
    done = done ? database_.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL") : done;
    if (!done || version == std::ssize(migrations)) {
        return done;
    }
    return database_.transaction([&] {
        // Two games may share the folder, and the other may have been quicker.
        for (done = read_version(); done && version < std::ssize(migrations); ++version) {
            done = database_.run_script(fmt::format("{}; PRAGMA user_version = {}", migrations[version], version + 1));
        }
        return done;
    });
}

Result<> Store::save(std::span<const FinishedRun> runs) {
    const std::scoped_lock lock{mutex_};
    return database_.transaction([&] {
        Result<> done;
        for (const auto& run : runs) {
            done = done ? insert(run) : done;
        }
        return done;
    });
}

Result<> Store::insert(const FinishedRun& run) {
    const auto& result = run.result;
    const int wins = result.won ? 1 : 0;
    auto done =
        database_.run("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      {run.when.time_since_epoch().count(), result.mode, result.difficulty, result.crew_size,
                       result.score, result.level, wins, result.stage, result.duration / 1s, crew_names(result)});
    done = done ? database_.run("INSERT OR IGNORE INTO boards VALUES (?, ?, ?)",
                                {result.mode, result.difficulty, result.crew_size})
                : done;
    for (const auto& pilot : result.pilots) {
        done = done ? database_.run(R"(INSERT INTO pilots VALUES (?1, ?2, 1, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET
                                       name = ?2, runs = runs + 1, wins = wins + ?3, kills = kills + ?4, score = score + ?5)",
                                    {key_text(pilot.key), pilot.name, wins, pilot.kills, pilot.score})
                    : done;
    }
    return done;
}

Result<std::vector<BoardEntry>> Store::best(const Board& board) {
    return select<BoardEntry>(
        R"(SELECT score, crew, level, won, finished FROM runs WHERE mode = ? AND difficulty = ? AND crew_size = ?
           ORDER BY score DESC, id LIMIT ?)",
        {board.mode, board.difficulty, board.crew_size, board_size}, [](const Database::Row& row) {
            return BoardEntry{bounded(row, 0, score_limit), clean_text(row.text(1), max_crew_names_bytes),
                              static_cast<int>(bounded(row, 2, level_limit)), row.integer(3) != 0,
                              bounded(row, 4, date_range.high)};
        });
}

Result<std::vector<Board>> Store::boards() {
    return select<Board>("SELECT mode, difficulty, crew_size FROM boards LIMIT 200", {}, [](const Database::Row& row) {
        return Board{row.text(0), row.text(1), static_cast<int>(row.integer(2))};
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
    const auto ids = select<std::int64_t>(
        "INSERT INTO bans VALUES (NULL, NULLIF(?, ''), NULLIF(?, ''), ?, ?, ?) RETURNING id",
        {key, ip, ban.name, ban.reason, ban.until ? Database::Value{ban.until->time_since_epoch().count()} : nullptr},
        [](const Database::Row& row) { return row.integer(0); });
    return ids ? Result<std::int64_t>{ids->front()} : std::unexpected{ids.error()};
}

Result<> Store::remove_ban(std::int64_t id) {
    const std::scoped_lock lock{mutex_};
    return database_.run("DELETE FROM bans WHERE id = ?", {id});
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
