#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace sz {

/// A pipe is read to its end, as for `<(command)`, but is not waited for if nothing writes to it.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// As `read_file`, but it must be UTF-8. Its byte-order mark and its line ends are kept.
[[nodiscard]] Result<std::string> read_text_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Whether nothing has this name. A broken link, or a file that we may not look at, is not absent: it is unreadable.
[[nodiscard]] bool is_absent(const std::filesystem::path& path);

/// Whether the user who runs this program owns it.
[[nodiscard]] bool is_own(const std::filesystem::path& path);

/// Who may read a file that we write.
enum class Readers { owner, anyone };

/// Writes beside the file and renames, so a crash leaves the old text or the new. Makes missing folders.
[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view text, Readers readers);

/// The first line of a file, however its editor marks text or ends lines.
[[nodiscard]] Result<std::string> read_password_file(const std::filesystem::path& path);

/// Where the game's own `assets` and `fonts` folders are: `../share/strikezone`, from the running program.
[[nodiscard]] std::filesystem::path share_folder();

/// A path as a person typed it where no shell reads it. `~` is the home folder. What would silently name some other
/// place, such as `$HOME/x` or `C:\x`, is refused, with a cause that can follow the setting's name.
[[nodiscard]] Result<std::filesystem::path> typed_path(std::string_view text);

/// The user's data folder for a program, such as `~/.local/share/strikezone`.
[[nodiscard]] std::filesystem::path user_data_folder(std::string_view program);

}  // namespace sz
