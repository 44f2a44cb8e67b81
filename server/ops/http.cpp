#include "server/ops/http.hpp"

#include "server/ops/status_page.hpp"

namespace sz {
namespace {

/// However often it is asked for, a page troubles the game loop only a few times a second.
HttpRoute page(std::string path, std::string type, GameThread& game,
               std::function<std::string(const ServerStatus&)> render) {
    struct Cache {
        std::mutex mutex;
        Instant fresh_until{};
        HttpResponse response;
    };
    const auto answer = [&game, type = std::move(type), render = std::move(render),
                         cache = std::make_shared<Cache>()](const std::string& /*body*/) {
        const std::scoped_lock lock{cache->mutex};
        if (std::chrono::steady_clock::now() >= cache->fresh_until) {
            const auto status = game.ask(status_of);
            cache->response = status ? HttpResponse{200, type, std::make_shared<const std::string>(render(*status))}
                                     : plain_text(503, status.error());
            // Slow readers keep old copies alive until their deadlines. A larger page is made less often, so that
            // those copies come to at most 5 MB.
            cache->fresh_until = std::chrono::steady_clock::now() + 100ms + 2us * cache->response.body->size();
        }
        return cache->response;
    };
    return {"GET", std::move(path), answer};
}

}  // namespace

Result<std::unique_ptr<HttpServer>> serve_http(Endpoint& endpoint, GameThread& game, Store& store,
                                               const LoopMetrics& loop, const Log& log) {
    const auto socket = listen_on_tcp(std::to_underlying(endpoint.ip), endpoint.port);
    if (!socket) {
        return failure("cannot listen on TCP {}: {}", to_string(endpoint), socket.error());
    }
    endpoint.port = socket->port;
    const auto health = [&game](const std::string& /*body*/) {
        return game.healthy() ? plain_text(200, "ok\n") : plain_text(503, "the game loop has stalled\n");
    };
    return HttpServer::start(*socket,
                             {page("/", "text/html; charset=utf-8", game,
                                   [&store](const ServerStatus& status) { return status_page(status, store); }),
                              page("/metrics", "text/plain; version=0.0.4", game,
                                   [&loop](const ServerStatus& status) { return metrics_text(status, loop); }),
                              {.method = "GET", .path = "/healthz", .answer = health, .may_wait = false}},
                             [&log](const std::string& cause) { log.warn("http", {{"cause", cause}}); });
}

}  // namespace sz
