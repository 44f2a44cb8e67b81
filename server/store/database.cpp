#include "server/store/database.hpp"

#include <array>
#include <utility>

#include <sqlite3.h>

#include "common/base/overloaded.hpp"

namespace sz {

bool Database::Row::is_null(int column) const {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::int64_t Database::Row::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::text(int column) const {
    const auto* bytes = sqlite3_column_text(statement_, column);
    return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

Bytes Database::Row::blob(int column) const {
    const auto* bytes = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
    return {bytes, bytes + sqlite3_column_bytes(statement_, column)};
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

Result<Database> Database::open(const std::filesystem::path& path, Access access) {
    Database database;
    database.path_ = path;
    sqlite3* connection = nullptr;
    constexpr std::array flags{SQLITE_OPEN_READONLY, SQLITE_OPEN_READWRITE, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
    const int status = sqlite3_open_v2(path.c_str(), &connection, flags[std::to_underlying(access)], nullptr);
    database.connection_.reset(connection);
    if (status != SQLITE_OK) {
        return database.error();
    }
    sqlite3_busy_timeout(connection, 1000);
    return database;
}

bool Database::found_damage() const {
    const int status = sqlite3_errcode(connection_.get());
    return status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
}

bool Database::is_read_only() {
    if (sqlite3_db_readonly(connection_.get(), "main") == 1) {
        return true;
    }
    return !run_script("BEGIN IMMEDIATE; ROLLBACK") && sqlite3_errcode(connection_.get()) == SQLITE_READONLY;
}

Result<> Database::run(std::string_view sql, std::initializer_list<Value> values,
                       const std::function<void(const Row&)>& each_row) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), sql.data(), static_cast<int>(sql.size()), &statement, nullptr) !=
        SQLITE_OK) {
        return error();
    }
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> owner{statement, &sqlite3_finalize};
    int place = 0;
    for (const auto& value : values) {
        ++place;
        std::visit(
            Overloaded{
                [&](std::nullptr_t) { sqlite3_bind_null(statement, place); },
                [&](std::int64_t number) { sqlite3_bind_int64(statement, place, number); },
                [&](ByteView bytes) {
                    sqlite3_bind_blob(statement, place, bytes.data(), static_cast<int>(bytes.size()), SQLITE_STATIC);
                },
                [&](std::string_view text) {
                    sqlite3_bind_text(statement, place, text.data(), static_cast<int>(text.size()), SQLITE_STATIC);
                },
            },
            value);
    }
    int status = SQLITE_ROW;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        if (each_row) {
            each_row(Row{statement});
        }
    }
    return status == SQLITE_DONE ? Result<>{} : error();
}

Result<> Database::run_script(const std::string& sql) {
    return sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK ? Result<>{} : error();
}

Result<> Database::transaction(const std::function<Result<>()>& work) {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    if (moved != 0) {
        return failure("{}: it has been moved, deleted or replaced while the server runs", path_.string());
    }
    auto result = run("BEGIN IMMEDIATE");
    result = result ? work() : result;
    result = result ? run("COMMIT") : result;
    if (sqlite3_get_autocommit(connection_.get()) == 0) {
        std::ignore = run("ROLLBACK");
    }
    return result;
}

std::unexpected<std::string> Database::error() const {
    return failure("{}: {}", path_.string(), sqlite3_errmsg(connection_.get()));
}

}  // namespace sz
