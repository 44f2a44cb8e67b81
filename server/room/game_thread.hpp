#pragma once

#include <future>

#include "server/room/server.hpp"

namespace sz {

/// How other threads reach the server's core, which belongs to the game loop alone.
class GameThread {
public:
    GameThread() = default;
    GameThread(const GameThread&) = delete;
    GameThread& operator=(const GameThread&) = delete;
    virtual ~GameThread() = default;

    /// The task runs before the loop's next turn.
    virtual void post(std::function<void(Server&)> task) = 0;
    /// Tells the players, and ends the loop.
    virtual void stop() = 0;
    /// Whether the loop has turned in the last few seconds. An empty server turns once a second.
    [[nodiscard]] virtual bool healthy() const = 0;

    /// Posts a task, and waits for what it gives. The task may outlive the wait, so it must own what it uses.
    template <class Task>
    [[nodiscard]] auto ask(Task task) -> Result<decltype(task(std::declval<Server&>()))> {
        using Answer = decltype(task(std::declval<Server&>()));
        const auto promise = std::make_shared<std::promise<Answer>>();
        auto answer = promise->get_future();
        post([promise, task = std::move(task)](Server& server) { promise->set_value(task(server)); });
        if (answer.wait_for(3s) != std::future_status::ready) {
            return failure("the game loop does not answer");
        }
        return answer.get();
    }
};

}  // namespace sz
