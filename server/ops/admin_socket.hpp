#pragma once

#include "server/ops/admin.hpp"
#include "server/ops/http_server.hpp"

namespace sz {

/// Serves `admin.sock` in the data folder, which only the server's user can open, for as long as the result is held.
[[nodiscard]] Result<std::unique_ptr<HttpServer>> serve_admin(const std::filesystem::path& data_folder, Admin& admin,
                                                              const Log& log);

/// Sends a request to the server that runs from this data folder.
[[nodiscard]] Result<Json> call_admin(const std::filesystem::path& data_folder, const Json& request);

}  // namespace sz
