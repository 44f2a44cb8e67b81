#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "client/screens/services.hpp"

namespace sz {

/// Holds a UDP port open on the home router, by UPnP. All the waiting is done on a thread of its own.
class RouterPort {
public:
    /// `local` is the address from which to look for the router. It waits for `earlier`, which may hold the same port.
    RouterPort(Endpoint local, std::shared_ptr<RouterPort> earlier);

    [[nodiscard]] RouterNews news() const;
    /// Starts to close the port. The destructor does too, and waits until it is done.
    void release() { thread_.request_stop(); }

private:
    void hold(const std::stop_token& stop, Endpoint local);

    mutable std::mutex mutex_;
    std::condition_variable_any sleeper_;
    RouterNews news_;
    std::jthread thread_;
};

}  // namespace sz
