#pragma once

#include <filesystem>

#include "common/base/result.hpp"
#include "common/secure/keys.hpp"

namespace sz {

inline constexpr std::string_view server_key_name = "server.key";

/// Reads a secret key: one line, as `key_text` writes it.
[[nodiscard]] Result<KeyPair> read_key_file(const std::filesystem::path& path);

[[nodiscard]] Result<> write_key_file(const std::filesystem::path& path, const Bytes32& secret);

/// Reads the key, or if there is no such file makes one that only its owner can read. A damaged file is an error,
/// and is never overwritten. The caller must hold a lock, or two programs could each make a key.
[[nodiscard]] Result<KeyPair> read_or_make_key_file(const std::filesystem::path& path);

}  // namespace sz
