#pragma once

#include <unordered_map>

#include "common/transport/enet_host.hpp"

namespace sz {

/// Shares a listening host's slots out, so that strangers who take one and do nothing with it cannot keep anyone out.
class Doorman {
public:
    /// With this many connects unanswered, some may be from forged addresses, and each new one must prove its own.
    static constexpr int challenge_from = 32;
    /// ENet would wait half a minute for either.
    static constexpr auto time_to_open = 2s;
    static constexpr auto time_to_close = 3s;

    explicit Doorman(EnetHost& host);

    /// Whether ENet may see a datagram that is for no connection.
    [[nodiscard]] bool admits(ByteView datagram, Endpoint from);
    /// Call after each poll. It frees the slots whose time is up, and counts the rest.
    void sweep(Instant now);

    [[nodiscard]] int half_open() const { return half_open_; }
    [[nodiscard]] std::uint64_t half_open_resets() const { return half_open_resets_; }

private:
    /// A slot that is opening or closing.
    struct Wait {
        std::uint32_t connect_id = 0;
        bool opening = false;
        Instant deadline{};
    };

    [[nodiscard]] std::uint32_t cookie_for(Endpoint from) const;
    [[nodiscard]] bool is_overdue(const ENetPeer& peer, Instant now);

    EnetHost& host_;
    Bytes32 secret_;
    std::vector<std::optional<Wait>> waits_;  ///< By slot.
    std::unordered_map<Ip, int> idle_slots_;  ///< Those that carry no game.
    int free_slots_;
    int half_open_ = 0;
    std::uint64_t half_open_resets_ = 0;
    Instant next_sweep_{};
};

}  // namespace sz
