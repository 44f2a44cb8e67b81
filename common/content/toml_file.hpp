#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

#include "common/base/result.hpp"

namespace sz {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20;

/// TOML has no line end of CR alone, so each becomes LF. Every other byte keeps its place.
[[nodiscard]] std::string with_toml_line_ends(std::string text);

/// Parses any text in bounded time and stack. An error is "name:line: cause", with what to write instead.
[[nodiscard]] Result<toml::table> parse_toml(std::string_view source, const std::string& name);

[[nodiscard]] Result<toml::table> parse_toml_file(const std::filesystem::path& path);

/// "file:line".
[[nodiscard]] std::string place_of(const toml::node& node);

/// A table's entries in the order in which they were written.
[[nodiscard]] std::vector<std::pair<std::string_view, const toml::node*>> entries_of(const toml::table& table);

}  // namespace sz
