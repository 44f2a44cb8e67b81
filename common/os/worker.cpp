#include "common/os/worker.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace sz {

bool sleep_unless_stopped(const std::stop_token& stop, std::chrono::milliseconds time) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    return !std::condition_variable_any{}.wait_for(lock, stop, time, [&] { return stop.stop_requested(); });
}

void lower_thread_priority() {
    setpriority(PRIO_PROCESS, gettid(), 10);
}

Worker::Worker(std::size_t capacity, int threads) : capacity_{capacity} {
    for (int i = 0; i < threads; ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { run(stop); });
    }
}

bool Worker::post(std::function<void()> task) {
    const std::scoped_lock lock{mutex_};
    if (tasks_.size() >= capacity_) {
        return false;
    }
    tasks_.push_back(std::move(task));
    posted_.notify_one();
    return true;
}

void Worker::run(const std::stop_token& stop) {
    for (std::unique_lock lock{mutex_}; posted_.wait(lock, stop, [&] { return !tasks_.empty(); }); lock.lock()) {
        const auto task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
    }
}

}  // namespace sz
