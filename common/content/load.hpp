#pragma once

#include <expected>
#include <filesystem>
#include <span>

#include "common/base/result.hpp"
#include "common/content/content.hpp"

namespace sz {

/// The files that are read from a folder and those under it, sorted. What editors and tools keep there is passed over.
/// It fails if a file's name looks like a slip, or if there is far too much.
[[nodiscard]] Result<std::vector<std::filesystem::path>> content_files(const std::filesystem::path& folder);

/// Compiles every .toml file under the folders. A later folder adds to the earlier ones, and replaces their
/// definitions of the same name. On failure it gives the mistakes, each as "file:line: cause".
[[nodiscard]] std::expected<Content, std::vector<std::string>> check_content(
    std::span<const std::filesystem::path> folders);

/// The game's own content, with an author's folder on top if there is one. On failure it gives the first mistake.
[[nodiscard]] Result<Content> load_content(const std::filesystem::path& extra_folder = {});

/// The folders that `load_content` reads.
[[nodiscard]] std::vector<std::filesystem::path> content_folders(const std::filesystem::path& extra_folder);

}  // namespace sz
