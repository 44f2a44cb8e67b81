#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

#include "common/base/bytes.hpp"
#include "common/base/result.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace sz {

/// One SQLite connection. Values reach a statement only as bound parameters, never as text in it.
class Database {
public:
    using Value = std::variant<std::nullptr_t, std::int64_t, std::string_view, ByteView>;

    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_{statement} {}
        [[nodiscard]] bool is_null(int column) const;
        [[nodiscard]] std::int64_t integer(int column) const;
        [[nodiscard]] std::string text(int column) const;
        [[nodiscard]] Bytes blob(int column) const;

    private:
        sqlite3_stmt* statement_;
    };

    enum class Access { read, write, create };
    [[nodiscard]] static Result<Database> open(const std::filesystem::path& path, Access access = Access::create);

    /// Whether the last call failed because of what is in the file.
    [[nodiscard]] bool found_damage() const;
    /// A database that is only busy, or on a full disk, is not read-only.
    [[nodiscard]] bool is_read_only();

    /// One statement.
    [[nodiscard]] Result<> run(std::string_view sql, std::initializer_list<Value> values = {},
                               const std::function<void(const Row&)>& each_row = {});
    /// Several statements, with no parameters.
    [[nodiscard]] Result<> run_script(const std::string& sql);
    /// All of it or none. It fails if the file has been deleted or replaced, since nobody would find what it wrote.
    [[nodiscard]] Result<> transaction(const std::function<Result<>()>& work);

private:
    struct Close {
        void operator()(sqlite3* connection) const;
    };
    [[nodiscard]] std::unexpected<std::string> error() const;

    std::filesystem::path path_;
    std::unique_ptr<sqlite3, Close> connection_;
};

}  // namespace sz
