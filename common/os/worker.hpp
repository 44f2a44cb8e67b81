#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sz {

/// False as soon as a stop is requested.
[[nodiscard]] bool sleep_unless_stopped(const std::stop_token& stop, std::chrono::milliseconds time);

/// Lets the program's other threads go first whenever they share a core with the calling one.
void lower_thread_priority();

/// Does slow things on threads of its own; with one thread, in order. It finishes what it holds before it is destroyed.
class Worker {
public:
    explicit Worker(std::size_t capacity, int threads = 1);

    /// Never waits. False, with nothing done, if it already holds its capacity.
    [[nodiscard]] bool post(std::function<void()> task);

private:
    void run(const std::stop_token& stop);

    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::deque<std::function<void()>> tasks_;
    std::vector<std::jthread> threads_;
};

}  // namespace sz
