#pragma once

#include <mutex>
#include <span>

#include "server/room/news.hpp"
#include "server/room/policy.hpp"
#include "server/store/database.hpp"

namespace sz {

inline constexpr std::string_view database_name = "strikezone.db";

/// The rules of the runs that release 0.1.0 stored. Their `crew_size` includes wingmates, and they have no keys.
inline constexpr std::string_view first_release_rules = "1";

struct StoredRun {
    std::int64_t id = 0;
    BoardKey board;
    BoardEntry entry;
    std::chrono::seconds duration{};
    std::vector<std::string> keys;  ///< Of its crew, in the order of their names.
};

struct FinishedRun {
    RunResult result;
    WallTime when;
};

/// A room's checkpoint, encoded.
struct StoredCheckpoint {
    std::string slot;
    WallTime saved;
    Bytes record;  ///< When saving, none empties the slot.
    Bytes world;
    std::string content_hash;
    std::shared_ptr<const PackedContent> content;  ///< Only when saving.
    bool used = false;                             ///< A player has continued from it.
};

/// Runs, pilots' totals, checkpoints and bans. Any thread but the game's may call it: each call may wait for the disk.
class Store {
public:
    /// See `open_database`.
    [[nodiscard]] static Result<std::unique_ptr<Store>> open(const std::filesystem::path& path);
    explicit Store(Database database) : database_{std::move(database)} {}

    /// All or none. Once this returns, they survive a crash or a power cut. A run that is saved already stays as it is,
    /// unless that result was provisional.
    [[nodiscard]] Result<> save(std::span<const FinishedRun> runs, std::span<const StoredCheckpoint> checkpoints = {});
    /// Whether a run has its final result.
    [[nodiscard]] Result<bool> has_ended(RunId run);
    [[nodiscard]] Result<std::vector<BoardEntry>> best(const BoardKey& board);
    /// The boards that have a run on them, the most recently used first.
    [[nodiscard]] Result<std::vector<BoardKey>> boards(int most);
    /// The other rules under which a board's mode and difficulty have runs, the most recently used first.
    [[nodiscard]] Result<std::vector<std::string>> other_rules(const BoardKey& board);
    /// In the order in which they were saved.
    [[nodiscard]] Result<std::vector<StoredRun>> runs_after(std::int64_t id, int most);
    [[nodiscard]] Result<PilotTotals> totals(const Bytes32& pilot);

    /// All of them, or the one in a slot.
    [[nodiscard]] Result<std::vector<StoredCheckpoint>> checkpoints(std::string_view slot = {});
    /// Empty if there is none with that hash.
    [[nodiscard]] Result<Bytes> checkpoint_content(std::string_view hash);
    [[nodiscard]] Result<> mark_used(std::string_view slot);

    /// Gives its id.
    [[nodiscard]] Result<std::int64_t> add_ban(const Ban& ban);
    [[nodiscard]] Result<> remove_ban(std::int64_t id);
    /// Those that have not yet ended.
    [[nodiscard]] Result<std::vector<Ban>> bans(WallTime now);

    /// A consistent copy in a new file, while scores go on being saved.
    [[nodiscard]] static Result<> copy(const std::filesystem::path& from, const std::filesystem::path& to);

private:
    [[nodiscard]] Result<> insert(const FinishedRun& run);
    [[nodiscard]] Result<> withdraw(std::int64_t row);
    [[nodiscard]] Result<> put(const StoredCheckpoint& checkpoint);
    template <class T>
    [[nodiscard]] Result<std::vector<T>> select(std::string_view sql, std::initializer_list<Database::Value> values,
                                                auto read_row);

    std::mutex mutex_;
    Database database_;
};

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

}  // namespace sz
