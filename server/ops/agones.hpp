#pragma once

#include <deque>
#include <thread>

#include "server/ops/log.hpp"
#include "server/ops/status.hpp"
#include "server/room/game_thread.hpp"

namespace sz {

/// Follows the lifecycle of an Agones GameServer through its sidecar, which may start late, fail or hang. Each round
/// compares what the sidecar says with how the server stands, so no request is ever repeated blindly.
class Agones {
public:
    /// The counter that allocations increment, and the label that a Fleet's `allocationOverflow` must set.
    static constexpr std::string_view counter = "rooms";
    static constexpr std::string_view drain_label = "strikezone-drain";

    Agones(int sidecar_port, Duration reservation, GameThread& game, const Log& log);
    Agones(const Agones&) = delete;
    Agones& operator=(const Agones&) = delete;
    /// Tells the sidecar that the server has shut down.
    ~Agones();

private:
    struct Standing {
        std::string state;
        bool told_to_drain = false;
        std::optional<std::int64_t> count;  ///< None if the Fleet declares no counter.
        std::int64_t capacity = 0;
    };

    [[nodiscard]] Result<Json> call(std::string_view method, const std::string& path,
                                    const Json& body = Json::object()) const;
    [[nodiscard]] Result<Standing> standing() const;
    [[nodiscard]] Result<> reconcile();
    void track_reservations(const Standing& standing, int rooms);
    [[nodiscard]] Result<> correct_count(const Standing& standing, int rooms);
    void follow(const std::stop_token& stop);

    int port_;
    Duration reservation_;
    GameThread& game_;
    const Log& log_;

    bool introduced_ = false;
    bool was_allocated_ = false;
    std::int64_t known_count_ = 0;
    /// The sidecar passes a change of the count on in its own time, and until then reports the count from before.
    std::optional<std::pair<std::int64_t, Instant>> stale_count_;
    int known_rooms_ = 0;
    std::deque<Instant> reservations_;  ///< When each allocation whose players have not come will lapse.
    std::jthread health_;
    std::jthread follower_;
};

}  // namespace sz
