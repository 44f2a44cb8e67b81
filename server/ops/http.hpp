#pragma once

#include "server/ops/http_server.hpp"
#include "server/ops/log.hpp"
#include "server/ops/metrics.hpp"
#include "server/room/game_thread.hpp"
#include "server/store/store.hpp"

namespace sz {

/// Serves /metrics, /healthz and the status page for as long as the result is held. Nothing there changes anything.
/// A port of 0 is replaced by the one that it got.
[[nodiscard]] Result<std::unique_ptr<HttpServer>> serve_http(Endpoint& endpoint, GameThread& game, Store& store,
                                                             const LoopMetrics& loop, const Log& log);

}  // namespace sz
