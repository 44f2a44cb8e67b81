#pragma once

// The folder that holds a server's key and database. One that has lost either is never taken for a new one.

#include "common/os/file_lock.hpp"
#include "common/secure/keys.hpp"
#include "server/store/store.hpp"

namespace sz {

/// A dedicated server's, which no other server can use while this is held.
struct DataFolder {
    FileLock lock;
    KeyPair keys;
    std::unique_ptr<Store> store;
};

/// Makes a new folder, or opens a whole one. With a `key_file`, the folder needs no key of its own.
[[nodiscard]] Result<DataFolder> open_data_folder(const std::filesystem::path& folder,
                                                  const std::filesystem::path& key_file);

/// Replaces a missing or damaged key or database with a new one. A damaged file is renamed, and never deleted.
/// Gives a line for each thing that it did.
[[nodiscard]] Result<std::vector<std::string>> reset_damaged(const std::filesystem::path& folder,
                                                             const std::filesystem::path& key_file);

/// The folder of the server inside the game, which several games may share. No damage is a reason not to play.
struct GameDataFolder {
    KeyPair keys;
    std::unique_ptr<Store> store;       ///< Null if the database cannot be used. It is left as it is.
    std::vector<std::string> problems;  ///< For the player.
};
[[nodiscard]] GameDataFolder open_game_data_folder(const std::filesystem::path& folder);

}  // namespace sz
