#include "common/os/signals.hpp"

#include <csignal>

#include <pthread.h>

namespace sz {

namespace {

sigset_t watched_signals() {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        sigaddset(&watched, number);
    }
    return watched;
}

}  // namespace

void hold_signals() {
    std::signal(SIGPIPE, SIG_IGN);
    const auto watched = watched_signals();
    pthread_sigmask(SIG_BLOCK, &watched, nullptr);
}

SignalWatch::SignalWatch(std::function<void(Signal)> handle) {
    hold_signals();
    thread_ = std::jthread{[watched = watched_signals(), handle = std::move(handle)](const std::stop_token& stop) {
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
