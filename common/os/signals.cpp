#include "common/os/signals.hpp"

#include <csignal>

#include <pthread.h>

namespace sz {

SignalWatch::SignalWatch(std::function<void(Signal)> handle) {
    std::signal(SIGPIPE, SIG_IGN);
    sigset_t watched;
    sigemptyset(&watched);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        sigaddset(&watched, number);
    }
    pthread_sigmask(SIG_BLOCK, &watched, nullptr);
    thread_ = std::jthread{[watched, handle = std::move(handle)](const std::stop_token& stop) {
        for (int number = 0; sigwait(&watched, &number) == 0 && !stop.stop_requested();) {
            handle(number == SIGHUP ? Signal::reload : Signal::stop);
        }
    }};
}

SignalWatch::~SignalWatch() {
    thread_.request_stop();
    pthread_kill(thread_.native_handle(), SIGHUP);
}

}  // namespace sz
