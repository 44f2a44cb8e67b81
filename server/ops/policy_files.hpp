#pragma once

#include "server/ops/settings.hpp"
#include "server/room/policy.hpp"

namespace sz {

/// Reads everything that the settings name: content, password, allow-list and bans.
[[nodiscard]] Result<Policy> load_policy(const ServerSettings& settings);

/// What cannot work in the folder of content that the settings name, each as "file:line: cause". None of it stops a
/// server. It reads the folder anew, so call it from no game thread.
[[nodiscard]] std::vector<std::string> content_warnings(const ServerSettings& settings);

/// A key or an IPv4 address on each line, and after it any words as the reason. `#` in place of either starts a
/// comment.
[[nodiscard]] Result<std::vector<Ban>> read_list_file(const std::filesystem::path& path);

}  // namespace sz
