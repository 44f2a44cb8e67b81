#include "server/store/data_folder.hpp"

#include <fmt/chrono.h>

#include "common/os/files.hpp"
#include "common/secure/key_file.hpp"
#include "server/store/schema.hpp"

namespace sz {
namespace {

namespace fs = std::filesystem;

/// A server makes this file last of all, so it also shows that the folder has held a key and a database.
constexpr std::string_view server_lock_name = "server.lock";

Result<FileLock> lock_out_servers(const fs::path& folder) {
    auto lock = FileLock::try_take(folder / server_lock_name);
    if (lock && !*lock) {
        return failure("{}: another server runs from this folder; give each its own --data-dir", folder.string());
    }
    return lock ? Result<FileLock>{std::move(**lock)} : std::unexpected{lock.error()};
}

bool has_been_used(const fs::path& folder) {
    return std::ranges::any_of(words(server_lock_name, database_name, "strikezone.db-wal"),
                               [&](std::string_view name) { return !is_absent(folder / name); });
}

/// These give what is wrong with a used folder's file.
std::optional<std::string> key_loss(const fs::path& path) {
    if (is_absent(path)) {
        return "it is missing, though this data folder has been used";
    }
    return read_file(path, 4096) && !read_key_file(path) ? std::optional<std::string>{"it is not a key"} : std::nullopt;
}

std::optional<std::string> database_loss(const fs::path& path) {
    return is_absent(path) ? "it is missing, though this data folder has been used" : database_damage(path);
}

std::unexpected<std::string> refuse_loss(const fs::path& file, std::string_view cause, std::string_view afresh) {
    return failure(
        "{}: {}. Restore it from a backup, or to go on {}, run: strikezone-server reset-damaged --data-dir '{}'",
        file.string(), cause, afresh, file.parent_path().string());
}

Result<> set_aside(const fs::path& file, std::vector<std::string>& done) {
    if (is_absent(file)) {
        return {};
    }
    const auto stem = fmt::format("{}.damaged-{:%Y%m%d-%H%M%S}", file.string(), fmt::gmtime(std::time(nullptr)));
    auto kept = stem;
    for (int number = 2; !is_absent(kept); ++number) {
        kept = fmt::format("{}-{}", stem, number);
    }
    std::error_code error;
    fs::rename(file, kept, error);
    done.push_back(fmt::format("kept {} as {}", file.string(), kept));
    return error ? failure("{}: cannot rename it: {}", file.string(), error.message()) : Result<>{};
}

}  // namespace

Result<DataFolder> open_data_folder(const fs::path& folder, const fs::path& key_file) {
    const auto opening = FileLock::wait_for_folder(folder);
    if (!opening) {
        return std::unexpected{opening.error()};
    }
    const auto key_path = folder / server_key_name;
    const auto database_path = folder / database_name;
    std::optional<Result<FileLock>> lock;
    if (has_been_used(folder)) {
        if (!lock.emplace(lock_out_servers(folder))) {
            return std::unexpected{lock->error()};
        }
        if (const auto loss = key_file.empty() ? key_loss(key_path) : std::nullopt) {
            return refuse_loss(key_path, *loss, "with a new identity, which every returning player must accept");
        }
    }
    const auto keys = key_file.empty() ? read_or_make_key_file(key_path) : read_key_file(key_file);
    if (!keys) {
        return std::unexpected{keys.error()};
    }
    auto store = lock && is_absent(database_path) ? failure("it is missing") : Store::open(database_path);
    if (!store) {
        const auto loss = lock ? database_loss(database_path) : std::nullopt;
        return loss ? refuse_loss(database_path, *loss, "with no scores and no bans") : std::unexpected{store.error()};
    }
    if (!lock && !lock.emplace(lock_out_servers(folder))) {
        return std::unexpected{lock->error()};
    }
    return DataFolder{std::move(**lock), *keys, std::move(*store)};
}

Result<std::vector<std::string>> reset_damaged(const fs::path& folder, const fs::path& key_file) {
    if (!has_been_used(folder)) {
        return failure("{}: no server has used this folder; check --data-dir", folder.string());
    }
    if (!is_own(folder)) {
        return failure("{}: run this as the user who owns the folder, or the server could not use the new files",
                       folder.string());
    }
    const auto lock = lock_out_servers(folder);
    if (!lock) {
        return std::unexpected{lock.error()};
    }
    std::vector<std::string> done;
    if (const auto path = folder / server_key_name; key_file.empty() && key_loss(path)) {
        auto made = set_aside(path, done);
        if (made = made ? write_key_file(path, random_bytes()) : made; !made) {
            return std::unexpected{made.error()};
        }
        done.push_back(fmt::format("made a new identity in {}", path.string()));
    }
    if (const auto path = folder / database_name; database_loss(path)) {
        Result<> moved;
        for (const auto* ending : {"-wal", "-shm", ""}) {
            moved = moved ? set_aside(path.string() + ending, done) : moved;
        }
        if (const auto made = moved ? Store::open(path) : std::unexpected{moved.error()}; !made) {
            return std::unexpected{made.error()};
        }
        done.push_back(fmt::format("made an empty database in {}", path.string()));
    }
    return done;
}

GameDataFolder open_game_data_folder(const fs::path& folder) {
    const auto opening = FileLock::wait_for_folder(folder);
    const auto key_path = folder / server_key_name;
    const auto database_path = folder / database_name;
    GameDataFolder data{.keys = KeyPair::generate()};
    if (is_absent(key_path) != is_absent(database_path)) {
        data.problems.push_back(
            is_absent(key_path)
                ? fmt::format("Your hosting key was missing, so friends must accept a new one: {}", key_path.string())
                : fmt::format("Your scores were missing, so the leaderboard starts empty: {}", database_path.string()));
    }
    if (const auto keys = read_or_make_key_file(key_path)) {
        data.keys = *keys;
    } else {
        data.problems.push_back("This game has a temporary hosting key: " + keys.error());
    }
    if (auto store = Store::open(database_path)) {
        data.store = std::move(*store);
    } else {
        data.problems.push_back("Scores will not be kept until you restore or remove this file: " + store.error());
    }
    return data;
}

}  // namespace sz
