#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace sz {

[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Who may read a file that we write.
enum class Readers { owner, anyone };

/// Writes beside the file and renames, so a crash leaves the old text or the new. Makes missing folders.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view text, Readers readers);

/// The first line of a file, however its editor marks text or ends lines.
[[nodiscard]] Result<std::string> read_password_file(const std::filesystem::path& path);

/// Where the game's own `assets` and `fonts` folders are: `../share/strikezone`, from the running program.
[[nodiscard]] std::filesystem::path share_folder();

/// The user's data folder for a program, such as `~/.local/share/strikezone`.
[[nodiscard]] std::filesystem::path user_data_folder(std::string_view program);

}  // namespace sz
