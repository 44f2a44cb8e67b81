#pragma once

#include <expected>
#include <filesystem>
#include <span>

#include "common/base/result.hpp"
#include "common/content/content.hpp"
#include "common/content/validate.hpp"

namespace sz {

/// The files that are read from a folder and those under it, sorted. What editors and tools keep there is passed over.
/// It fails if a file's name looks like a slip, or if there is far too much.
[[nodiscard]] Result<std::vector<std::filesystem::path>> content_files(const std::filesystem::path& folder);

/// Compiles every .toml file under the folders. A later folder adds to the earlier ones, and replaces their
/// definitions of the same name. On failure it gives the mistakes, each as "file:line: cause".
[[nodiscard]] std::expected<Content, std::vector<std::string>> check_content(
    std::span<const std::filesystem::path> folders);

/// Something that loads and can be simulated, but cannot work as its author meant, such as a boss out of reach.
struct Defect {
    Flaw flaw;
    std::optional<PathRef> path;  ///< A path that has a part in it, and may be in another file.
};
using DefectFinder = std::vector<Defect> (*)(const Content& content);

/// Content that loads, and what its author should know. Each line starts with "file:line: ".
struct ContentReview {
    Content content;
    std::vector<std::string> defects;
    std::vector<std::string> replacements;  ///< The definitions and rules that a later folder replaces.
};

/// As `check_content`. Defects never make it fail.
[[nodiscard]] std::expected<ContentReview, std::vector<std::string>> review_content(
    std::span<const std::filesystem::path> folders, DefectFinder find_defects);

/// The game's own content, with an author's folder on top if there is one. On failure it gives the first mistake.
[[nodiscard]] Result<Content> load_content(const std::filesystem::path& extra_folder = {});

/// The folders that `load_content` reads.
[[nodiscard]] std::vector<std::filesystem::path> content_folders(const std::filesystem::path& extra_folder);

}  // namespace sz
