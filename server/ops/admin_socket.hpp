#pragma once

#include "server/ops/admin.hpp"

namespace sz {

class WebServer;

/// Serves `admin.sock` in the data folder, which only the server's user can open, for as long as the result is held.
[[nodiscard]] Result<std::shared_ptr<WebServer>> serve_admin(const std::filesystem::path& data_folder, Admin& admin);

/// Sends a request to the server that runs from this data folder.
[[nodiscard]] Result<Json> call_admin(const std::filesystem::path& data_folder, const Json& request);

}  // namespace sz
