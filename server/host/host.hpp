#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "common/transport/bad_link.hpp"
#include "common/transport/enet.hpp"
#include "server/room/game_thread.hpp"

namespace sz {

/// The loop that joins a server's core to a UDP port and the clock. One thread runs it, and nothing in it blocks.
class Host final : public GameThread {
public:
    struct Turn {
        Duration work{};      ///< How long it took.
        bool ticked = false;  ///< False if it only woke to find itself still empty.
        bool late = false;    ///< It began a whole tick or more after it was due.
    };
    /// Called on the loop's thread after each turn, at least once a second.
    using Observer = std::function<void(const Turn&)>;

    [[nodiscard]] static Result<std::unique_ptr<Host>> open(Endpoint endpoint, const KeyPair& keys, Policy policy,
                                                            const LinkFaults& faults = {});

    /// Until `stop`. Then it tells the players, and waits a moment for that to reach them.
    void run(const Observer& observer);

    void post(std::function<void(Server&)> task) override;
    void stop() override;
    [[nodiscard]] bool healthy() const override;

    /// For the loop's thread only, or while it is not running.
    [[nodiscard]] Server& server() { return server_; }
    [[nodiscard]] const ListeningPort& listener() const { return *listener_; }

    Host(const KeyPair& keys, Policy policy) : server_{keys, std::move(policy)} {}

private:
    void run_tasks();
    std::optional<Bytes> answer(ByteView datagram);

    Server server_;
    std::unique_ptr<Transport> transport_;
    ListeningPort* listener_ = nullptr;  ///< Inside the transport.
    bool faulty_ = false;                ///< A simulated bad link needs every turn that it can get.
    TokenBucket answers_;
    std::atomic<bool> stopping_ = false;
    std::atomic<Instant> last_turn_{};
    std::mutex mutex_;
    std::vector<std::function<void(Server&)>> tasks_;
};

}  // namespace sz
