#include "server/ops/http.hpp"

#include "server/ops/status_page.hpp"
#include "server/ops/web_server.hpp"

namespace sz {
namespace {

/// However often it is asked for, a page troubles the game loop only a few times a second.
httplib::Server::Handler page(GameThread& game, std::string type,
                              std::function<std::string(const ServerStatus&)> render) {
    struct Cache {
        std::mutex mutex;
        Instant fresh_until{};
        Result<std::string> text;
    };
    return [&game, type = std::move(type), render = std::move(render), cache = std::make_shared<Cache>()](
               const httplib::Request& /*request*/, httplib::Response& response) {
        const std::scoped_lock lock{cache->mutex};
        if (std::chrono::steady_clock::now() >= cache->fresh_until) {
            const auto status = game.ask(status_of);
            cache->text = status ? Result<std::string>{render(*status)} : std::unexpected{status.error()};
            cache->fresh_until = std::chrono::steady_clock::now() + 100ms;
        }
        response.status = cache->text ? 200 : 503;
        // From a provider, as httplib would otherwise spend 200 ms on compressing it anew for each browser.
        const auto body = cache->text ? *cache->text : cache->text.error();
        response.set_content_provider(body.size(), cache->text ? type : "text/plain",
                                      [body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                                          return sink.write(body.data() + offset, length);
                                      });
    };
}

}  // namespace

Result<std::shared_ptr<WebServer>> serve_http(Endpoint& endpoint, GameThread& game, Store& store,
                                              const LoopMetrics& loop) {
    auto web = std::make_shared<WebServer>();
    auto& server = *web;
    server->set_default_headers({{"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"},
                                 {"X-Content-Type-Options", "nosniff"}});
    // Before any body is read. httplib 0.11 would hold all of a chunked one, and trusts a range.
    server->set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
        if ((request.method == "GET" || request.method == "HEAD") && request.ranges.empty()) {
            return httplib::Server::HandlerResponse::Unhandled;
        }
        response.status = request.ranges.empty() ? 405 : 416;
        return httplib::Server::HandlerResponse::Handled;
    });
    server->Get("/", page(game, "text/html; charset=utf-8",
                          [&store](const ServerStatus& status) { return status_page(status, store); }));
    server->Get("/metrics", page(game, "text/plain; version=0.0.4",
                                 [&loop](const ServerStatus& status) { return metrics_text(status, loop); }));
    server->Get("/healthz", [&game](const httplib::Request& /*request*/, httplib::Response& response) {
        const bool healthy = game.healthy();
        response.status = healthy ? 200 : 503;
        response.set_content(healthy ? "ok\n" : "the game loop has stalled\n", "text/plain");
    });

    const auto ip = to_string(endpoint.ip);
    const int port = endpoint.port == 0                        ? server->bind_to_any_port(ip)
                     : server->bind_to_port(ip, endpoint.port) ? endpoint.port
                                                               : -1;
    if (port < 0) {
        return failure("cannot listen on TCP {}: {}", to_string(endpoint), std::strerror(errno));
    }
    endpoint.port = static_cast<std::uint16_t>(port);
    server.start();
    return web;
}

}  // namespace sz
