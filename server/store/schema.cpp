#include "server/store/schema.hpp"

#include <array>

#include "common/os/files.hpp"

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
)",
                                R"(
    ALTER TABLE runs ADD COLUMN rules TEXT NOT NULL DEFAULT '1';
    ALTER TABLE runs ADD COLUMN wingmates INTEGER NOT NULL DEFAULT 0;
    DROP INDEX runs_by_board;
    CREATE INDEX runs_by_board ON runs (mode, difficulty, rules, crew_size, wingmates, score DESC);
    DROP TABLE boards;
    CREATE TABLE boards (
        mode TEXT NOT NULL, difficulty TEXT NOT NULL, rules TEXT NOT NULL, crew_size INTEGER NOT NULL,
        wingmates INTEGER NOT NULL, latest_run INTEGER NOT NULL,
        PRIMARY KEY (mode, difficulty, rules, crew_size, wingmates)) WITHOUT ROWID;
    INSERT INTO boards SELECT mode, difficulty, rules, crew_size, wingmates, max(id) FROM runs GROUP BY 1, 2, 3, 4, 5;
    CREATE TABLE run_pilots (
        run INTEGER NOT NULL, place INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, kills INTEGER NOT NULL,
        score INTEGER NOT NULL, PRIMARY KEY (run, place)) WITHOUT ROWID;
)",
                                R"(
    ALTER TABLE runs ADD COLUMN run_id INTEGER;
    ALTER TABLE runs ADD COLUMN provisional INTEGER NOT NULL DEFAULT 0;
    CREATE UNIQUE INDEX runs_by_run_id ON runs (run_id) WHERE run_id IS NOT NULL;
    CREATE TABLE checkpoints (
        slot TEXT PRIMARY KEY, saved INTEGER NOT NULL, used INTEGER NOT NULL, content TEXT NOT NULL,
        record BLOB NOT NULL, world BLOB NOT NULL);
    CREATE TABLE checkpoint_contents (hash TEXT PRIMARY KEY, content BLOB NOT NULL);
)"};

Result<std::int64_t> version_of(Database& database) {
    std::int64_t version = 0;
    const auto done =
        database.run("PRAGMA user_version", {}, [&](const Database::Row& row) { version = row.integer(0); });
    return done ? Result<std::int64_t>{version} : std::unexpected{done.error()};
}

Result<> migrate(Database& database, std::int64_t to = migrations.size()) {
    return database.transaction([&]() -> Result<> {
        // Two games may share the folder, and the other may have been quicker.
        const auto from = version_of(database);
        auto done = from ? Result<>{} : std::unexpected{from.error()};
        for (auto version = from.value_or(0); done && version < to; ++version) {
            done = database.run_script(fmt::format("{}; PRAGMA user_version = {}", migrations[version], version + 1));
        }
        return done;
    });
}

/// It is made under another name first, so that a crash cannot leave an empty file that would count as damaged.
Result<> create_database(const std::filesystem::path& path) {
    const auto draft = path.string() + ".new";
    std::error_code error;
    std::filesystem::remove(draft, error);
    {
        auto database = Database::open(draft);
        if (auto done = database ? migrate(*database) : std::unexpected{database.error()}; !done) {
            return done;
        }
    }
    // A lost database's write-ahead log would be played into the new one.
    std::filesystem::rename(path.string() + "-wal", path.string() + "-wal.old", error);
    std::filesystem::rename(draft, path, error);
    return error ? failure("{}: cannot make it: {}", path.string(), error.message()) : Result<>{};
}

Result<std::vector<std::string>> columns_of(Database& database) {
    std::vector<std::string> names;
    const auto done = database.run(
        "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' ORDER "
        "BY 1",
        {}, [&](const Database::Row& row) { names.push_back(row.text(0)); });
    return done ? Result<std::vector<std::string>>{names} : std::unexpected{done.error()};
}

/// Whether it has every table and column of its version. An operator may have added others.
bool has_schema(Database& database, std::int64_t version) {
    auto model = Database::open(":memory:").value();
    migrate(model, version).value();
    const auto columns = columns_of(database);
    return version > 0 && columns && std::ranges::includes(*columns, columns_of(model).value());
}

}  // namespace

std::optional<std::string> database_damage(const std::filesystem::path& path) {
    // SQLite takes an empty file for a new database, and would delete the write-ahead log beside it.
    if (std::error_code ignored; std::filesystem::file_size(path, ignored) == 0) {
        return "it is empty";
    }
    auto database = Database::open(path, Database::Access::read);
    if (!database) {
        return std::nullopt;
    }
    std::string verdict;
    if (!database->run("PRAGMA quick_check(1)", {}, [&](const Database::Row& row) { verdict = row.text(0); })) {
        return database->found_damage() ? std::optional<std::string>{"it is damaged, or is not a database"}
                                        : std::nullopt;
    }
    if (verdict != "ok") {
        return "it is damaged";
    }
    const auto version = version_of(*database);
    if (version && *version <= std::ssize(migrations) && !has_schema(*database, *version)) {
        return "it lacks tables that a Strikezone database has";
    }
    return std::nullopt;
}

Result<Database> open_database(const std::filesystem::path& path) {
    if (is_absent(path)) {
        if (const auto made = create_database(path); !made) {
            return std::unexpected{made.error()};
        }
    } else if (const auto damage = database_damage(path)) {
        return failure("{}: {}", path.string(), *damage);
    }
    auto database = Database::open(path, Database::Access::write);
    const auto version = database ? version_of(*database) : std::unexpected{database.error()};
    if (version && *version > std::ssize(migrations)) {
        return failure("{}: a later release made this database (version {}); update Strikezone", path.string(),
                       *version);
    }
    if (database && database->is_read_only()) {
        return failure(
            "{}: it is read-only, so no score or ban could be saved; let this user write to it, and to its -wal and "
            "-shm files",
            path.string());
    }
    auto done = version ? database->run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
                        : std::unexpected{version.error()};
    done = done && *version < std::ssize(migrations) ? migrate(*database) : done;
    return done ? std::move(database) : std::unexpected{done.error()};
}

}  // namespace sz
