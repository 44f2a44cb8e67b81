#pragma once

#include <functional>
#include <thread>

namespace sz {

enum class Signal { stop, reload };

/// Holds the signals back until there is a `SignalWatch`. Call it before starting any thread.
void hold_signals();

/// While it lives, SIGINT and SIGTERM (stop) and SIGHUP (reload) call a function on a thread of their own, and a closed
/// pipe is an error, not a death. Make it, or hold the signals, before any other thread. It works as process 1 too.
class SignalWatch {
public:
    explicit SignalWatch(std::function<void(Signal)> handle);
    SignalWatch(const SignalWatch&) = delete;
    SignalWatch& operator=(const SignalWatch&) = delete;
    ~SignalWatch();

private:
    std::jthread thread_;
};

}  // namespace sz
