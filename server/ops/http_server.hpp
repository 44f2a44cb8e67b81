#pragma once

#include <functional>
#include <memory>

#include "common/base/time.hpp"
#include "common/os/listening_socket.hpp"

namespace sz {

struct HttpResponse {
    int status = 200;
    std::string type;
    std::shared_ptr<const std::string> body;  ///< Shared, so that many readers of one page cost one copy.
};

[[nodiscard]] HttpResponse plain_text(int status, std::string text);

struct HttpRoute {
    std::string method;  ///< "GET" also answers HEAD. Only "POST" takes a body.
    std::string path;
    std::function<HttpResponse(const std::string& body)> answer;
    bool may_wait = true;  ///< It runs on a worker thread, so that it holds up no route that does not wait.
};

/// An HTTP server that is safe to show to strangers. It serves on threads of its own until it is destroyed.
class HttpServer {
public:
    /// Near this many, each new connection takes the place of the oldest.
    static constexpr int max_connections = 256;
    static constexpr int max_connections_per_address = 32;
    /// For a request's line and headers, and the response's.
    static constexpr std::size_t max_header_bytes = 16 << 10;
    static constexpr std::size_t max_body_bytes = 8 << 10;
    /// To send a whole request, and again to read the whole response.
    static constexpr Duration time_limit = 10s;

    /// Told of each kind of trouble at most once a minute, on any thread.
    using Complain = std::function<void(const std::string& cause)>;

    /// It takes over the socket.
    [[nodiscard]] static Result<std::unique_ptr<HttpServer>> start(ListeningSocket socket,
                                                                   std::vector<HttpRoute> routes, Complain complain);

    HttpServer() = default;
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    virtual ~HttpServer() = default;
};

}  // namespace sz
