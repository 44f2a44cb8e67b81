#pragma once

#include <thread>

#include <httplib.h>

namespace sz {

/// An httplib server that serves on a few threads of its own, from `start` until it is destroyed.
class WebServer {
public:
    WebServer() {
        server_.new_task_queue = [] { return new httplib::ThreadPool{4}; };
        server_.set_payload_max_length(8192);
        server_.set_keep_alive_max_count(1);  // So that an idle client cannot hold one of the threads.
        server_.set_keep_alive_timeout(1);
        server_.set_read_timeout(1);
        server_.set_write_timeout(2);
        // httplib's default would let a second server share the port, unnoticed.
        server_.set_socket_options([](socket_t socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
    }
    WebServer(const WebServer&) = delete;
    WebServer& operator=(const WebServer&) = delete;
    ~WebServer() { server_.stop(); }

    httplib::Server* operator->() { return &server_; }

    /// After binding.
    void start() {
        thread_ = std::jthread{[this] { server_.listen_after_bind(); }};
        // Stopping does nothing to a server that is not yet running.
        while (!server_.is_running()) {
            std::this_thread::yield();
        }
    }

private:
    httplib::Server server_;
    std::jthread thread_;
};

}  // namespace sz
