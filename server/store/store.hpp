#pragma once

#include <mutex>
#include <span>

#include "server/room/news.hpp"
#include "server/room/policy.hpp"
#include "server/store/database.hpp"

namespace sz {

inline constexpr std::string_view database_name = "strikezone.db";

struct FinishedRun {
    RunResult result;
    WallTime when;
};

/// Runs, pilots' totals and bans. Any thread but the game's may call it: each call may wait for the disk.
class Store {
public:
    /// Makes the database, or brings an older one up to date. A newer one is refused, and left alone.
    [[nodiscard]] static Result<std::unique_ptr<Store>> open(const std::filesystem::path& path);
    explicit Store(Database database) : database_{std::move(database)} {}

    /// Once this returns, the runs survive a crash or a power cut.
    [[nodiscard]] Result<> save(std::span<const FinishedRun> runs);
    [[nodiscard]] Result<std::vector<BoardEntry>> best(const Board& board);
    /// Every board that has a run on it.
    [[nodiscard]] Result<std::vector<Board>> boards();
    [[nodiscard]] Result<PilotTotals> totals(const Bytes32& pilot);

    /// Gives its id.
    [[nodiscard]] Result<std::int64_t> add_ban(const Ban& ban);
    /// False if there is none with that id.
    [[nodiscard]] Result<> remove_ban(std::int64_t id);
    /// Those that have not yet ended.
    [[nodiscard]] Result<std::vector<Ban>> bans(WallTime now);

    /// A consistent copy in a new file, while scores go on being saved.
    [[nodiscard]] static Result<> copy(const std::filesystem::path& from, const std::filesystem::path& to);

private:
    [[nodiscard]] Result<> migrate(const std::filesystem::path& path);
    [[nodiscard]] Result<> insert(const FinishedRun& run);
    template <class T>
    [[nodiscard]] Result<std::vector<T>> select(std::string_view sql, std::initializer_list<Database::Value> values,
                                                auto read_row);

    std::mutex mutex_;
    Database database_;
};

}  // namespace sz
