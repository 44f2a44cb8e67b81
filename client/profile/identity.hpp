#pragma once

#include <filesystem>

#include "common/base/result.hpp"
#include "common/os/file_lock.hpp"
#include "common/secure/keys.hpp"

namespace sz {

/// A pilot's key, held by this process alone for as long as this lives.
struct Identity {
    KeyPair keys;
    FileLock lock;
    std::string problem;  ///< Says so if the folder had lost this key, and it is a new one.
};

/// The key in the data folder, made on first use. A second game that runs at the same time from the same folder is a
/// second pilot with a key of its own, or the server would take it for the first one returning.
[[nodiscard]] Result<Identity> claim_identity(const std::filesystem::path& data_folder);

}  // namespace sz
