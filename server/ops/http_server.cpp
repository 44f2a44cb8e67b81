#include "server/ops/http_server.hpp"

#include <list>
#include <map>

#include <microhttpd.h>

#include "common/base/text.hpp"
#include "common/os/worker.hpp"

namespace sz {
namespace {

/// One connection, which carries one request.
struct Exchange {
    MHD_socket socket{};
    std::optional<Instant> deadline;  ///< None while a worker answers it, and once it has been shut down.
    const HttpRoute* route = nullptr;
    std::string body;
    std::optional<HttpResponse> response;  ///< From a worker.
};

void hang_up(Exchange& exchange) {
    shutdown(exchange.socket, SHUT_RDWR);
    exchange.deadline.reset();
}

MHD_Result send_response(MHD_Connection* connection, const HttpResponse& response) {
    using Body = std::shared_ptr<const std::string>;
    auto* reply = MHD_create_response_from_buffer_with_free_callback_cls(
        response.body->size(), const_cast<char*>(response.body->data()),
        [](void* body) { delete static_cast<Body*>(body); }, new Body{response.body});
    MHD_add_response_header(reply, "Content-Type", response.type.c_str());
    MHD_add_response_header(reply, "Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
    MHD_add_response_header(reply, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(reply, "Connection", "close");
    const auto queued = MHD_queue_response(connection, response.status, reply);
    MHD_destroy_response(reply);
    return queued;
}

/// libmicrohttpd bounds memory and connections. Its own timeout counts only silence, so the deadlines are kept here.
class MicrohttpdServer final : public HttpServer {
public:
    MicrohttpdServer(ListeningSocket socket, std::vector<HttpRoute> routes, Complain complain)
        : routes_{std::move(routes)}, complain_{std::move(complain)} {
        // clang-format off
        daemon_ = MHD_start_daemon(
            MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_ERROR_LOG, 0, nullptr, nullptr,
            &on_request, this,
            MHD_OPTION_EXTERNAL_LOGGER, &on_trouble, this,
            MHD_OPTION_LISTEN_SOCKET, socket.descriptor,
            MHD_OPTION_NOTIFY_CONNECTION, &on_connection, this,
            MHD_OPTION_CONNECTION_LIMIT, unsigned{max_connections},
            MHD_OPTION_PER_IP_CONNECTION_LIMIT, unsigned{max_connections_per_address},
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, max_header_bytes,
            MHD_OPTION_END);
        // clang-format on
    }

    ~MicrohttpdServer() override {
        // The library must not be stopped while a connection waits for a worker.
        std::unique_lock lock{mutex_};
        auto workers = std::move(workers_);
        lock.unlock();
        workers.reset();
        MHD_stop_daemon(daemon_);
    }

    [[nodiscard]] bool running() const { return daemon_ != nullptr; }

private:
    static void on_connection(void* server, MHD_Connection* connection, void** context,
                              MHD_ConnectionNotificationCode change) {
        auto& self = *static_cast<MicrohttpdServer*>(server);
        const std::scoped_lock lock{self.mutex_};
        if (change == MHD_CONNECTION_NOTIFY_CLOSED) {
            self.exchanges_.remove_if([&](const Exchange& each) { return &each == *context; });
            return;
        }
        // The library stops accepting at its limit, which would let strangers with many addresses shut everyone out.
        constexpr int spare = 16;
        const auto oldest =
            std::ranges::find_if(self.exchanges_, [](const Exchange& each) { return each.deadline.has_value(); });
        if (std::ssize(self.exchanges_) >= max_connections - spare && oldest != self.exchanges_.end()) {
            hang_up(*oldest);
        }
        self.exchanges_.push_back({MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                                   std::chrono::steady_clock::now() + time_limit});
        *context = &self.exchanges_.back();
    }

    /// Called with the headers, with each part of a body, at the request's end, and again once a worker has answered.
    static MHD_Result on_request(void* server, MHD_Connection* connection, const char* path, const char* method,
                                 const char* /*version*/, const char* part, std::size_t* part_size,
                                 void** /*context*/) {
        auto& self = *static_cast<MicrohttpdServer*>(server);
        auto& exchange = *static_cast<Exchange*>(
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context);
        const std::scoped_lock lock{self.mutex_};
        if (exchange.route == nullptr) {
            return self.route(exchange, connection, path, method);
        }
        if (*part_size > 0) {
            exchange.body.append(part, std::exchange(*part_size, 0));
            return exchange.route->method == "POST" && exchange.body.size() <= max_body_bytes ? MHD_YES : MHD_NO;
        }
        return self.answer(exchange, connection);
    }

    static void on_trouble(void* server, const char* format, va_list values) {
        auto& self = *static_cast<MicrohttpdServer*>(server);
        const auto now = std::chrono::steady_clock::now();
        std::unique_lock lock{self.trouble_mutex_};
        if (auto& quiet_until = self.quiet_until_[format]; now >= quiet_until) {
            quiet_until = now + 1min;
            std::array<char, 200> text{};
            std::vsnprintf(text.data(), text.size(), format, values);
            self.complain_(clean_text(text.data(), text.size()));
        }
        lock.unlock();
        // With no descriptor to spare, the library tries to accept again at once, which would take a whole core.
        if (std::string_view{format}.starts_with("Hit process or system resource limit")) {
            std::this_thread::sleep_for(50ms);
        }
    }

    MHD_Result route(Exchange& exchange, MHD_Connection* connection, std::string_view path, std::string_view method) {
        const auto found = std::ranges::find(routes_, path, &HttpRoute::path);
        if (found == routes_.end()) {
            return send_response(connection, plain_text(404, "there is no such page\n"));
        }
        if (found->method != (method == "HEAD" ? "GET" : method)) {
            return send_response(connection, plain_text(405, fmt::format("use {}\n", found->method)));
        }
        exchange.route = &*found;
        return MHD_YES;
    }

    MHD_Result answer(Exchange& exchange, MHD_Connection* connection) {
        if (exchange.response || !exchange.route->may_wait) {
            exchange.deadline = std::chrono::steady_clock::now() + time_limit;
            return send_response(connection,
                                 exchange.response ? *exchange.response : exchange.route->answer(exchange.body));
        }
        const auto work = [this, &exchange, connection] {
            auto response = exchange.route->answer(exchange.body);
            std::unique_lock lock{mutex_};
            exchange.response = std::move(response);
            lock.unlock();
            MHD_resume_connection(connection);
        };
        // The worker cannot resume it before it is suspended, as this thread holds the mutex.
        if (!workers_ || !workers_->post(work)) {
            return MHD_NO;
        }
        exchange.deadline.reset();
        MHD_suspend_connection(connection);
        return MHD_YES;
    }

    void keep_deadlines(const std::stop_token& stop) {
        while (sleep_unless_stopped(stop, 1s)) {
            const std::scoped_lock lock{mutex_};
            for (auto& exchange : exchanges_) {
                if (exchange.deadline && std::chrono::steady_clock::now() >= *exchange.deadline) {
                    hang_up(exchange);
                }
            }
        }
    }

    std::vector<HttpRoute> routes_;
    Complain complain_;
    std::mutex trouble_mutex_;
    std::map<const char*, Instant> quiet_until_;  ///< By the library's format string.
    std::mutex mutex_;
    std::list<Exchange> exchanges_;  ///< Oldest first.
    std::unique_ptr<Worker> workers_ = std::make_unique<Worker>(max_connections, 2);
    std::jthread timekeeper_{[this](const std::stop_token& stop) { keep_deadlines(stop); }};
    MHD_Daemon* daemon_ = nullptr;
};

}  // namespace

HttpResponse plain_text(int status, std::string text) {
    return {status, "text/plain", std::make_shared<const std::string>(std::move(text))};
}

Result<std::unique_ptr<HttpServer>> HttpServer::start(ListeningSocket socket, std::vector<HttpRoute> routes,
                                                      Complain complain) {
    auto server = std::make_unique<MicrohttpdServer>(socket, std::move(routes), std::move(complain));
    if (!server->running()) {
        return failure("the HTTP server did not start");
    }
    return server;
}

}  // namespace sz
