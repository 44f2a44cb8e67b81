#pragma once

#include "server/store/database.hpp"

namespace sz {

/// Opens the server's database, and brings an older one up to date. Only if there is no such file does it make one.
/// A file that is empty, damaged, read-only or from a later release is refused, and left as it is.
[[nodiscard]] Result<Database> open_database(const std::filesystem::path& path);

/// What is wrong inside an existing file, if that is why it cannot be opened.
[[nodiscard]] std::optional<std::string> database_damage(const std::filesystem::path& path);

}  // namespace sz
