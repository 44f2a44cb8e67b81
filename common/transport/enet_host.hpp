#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <unordered_map>

#include <enet/enet.h>

#include "common/base/token_bucket.hpp"
#include "common/transport/transport.hpp"

namespace sz {

[[nodiscard]] inline ENetAddress to_enet(Endpoint endpoint) {
    return {ENET_HOST_TO_NET_32(static_cast<std::uint32_t>(endpoint.ip)), endpoint.port};
}
[[nodiscard]] inline Endpoint from_enet(ENetAddress address) {
    return {Ip{ENET_NET_TO_HOST_32(address.host)}, address.port};
}

/// What the far end can make us hold, and do.
struct PeerLimits {
    std::size_t message_bytes = 0;
    int pieces_ahead = 0;  ///< That may wait for a lost one.
    Rate commands;
};

/// An ENet host, set up and serviced the way that both ends need.
class EnetHost {
public:
    /// Sees each datagram that is for no connection, and says whether ENet may.
    using Greeter = std::function<bool(ByteView datagram, Endpoint from)>;

    /// What has passed since `take_traffic` was last called, with IP and UDP headers.
    struct Traffic {
        std::uint64_t bytes_in = 0;
        std::uint64_t bytes_out = 0;
        std::uint64_t sifted_out = 0;  ///< Datagrams that ENet was not shown.
    };

    /// Check `is_open()` afterwards.
    EnetHost(Endpoint local, int slots, const PeerLimits& limits, Greeter greeter);
    EnetHost(const EnetHost&) = delete;
    EnetHost& operator=(const EnetHost&) = delete;
    ~EnetHost() = default;

    [[nodiscard]] bool is_open() const { return host_ != nullptr; }
    [[nodiscard]] ENetHost* get() const { return host_.get(); }
    [[nodiscard]] int slot_count() const { return static_cast<int>(slots_.size()); }
    /// ENet visits every slot three times a tick. These hide the unused ones at the end from it, and bring them back.
    void narrow();
    void widen() { host_->peerCount = slots_.size(); }
    /// All but the hidden ones.
    [[nodiscard]] std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }
    /// Whether it has been sent a stream packet, and has not been hung up on.
    [[nodiscard]] bool carries_game(const ENetPeer& peer) const { return slots_[peer.incomingPeerID].carries_game; }

    void dial(PeerId id, Endpoint endpoint, std::uint32_t cookie = 0);
    void poll(Instant now, std::vector<NetEvent>& events);
    /// Any command but a dial. Nothing leaves until the host is flushed.
    void carry_out(const NetCommand& command);
    /// Frees its slot at once, with no word to either side.
    void drop(ENetPeer& peer);
    /// Sends a bare datagram.
    void reply(Endpoint to, Bytes datagram) const;
    [[nodiscard]] Traffic take_traffic();

private:
    struct Slot {
        std::optional<PeerId> id;
        Bytes partial;  ///< The pieces so far of a control message.
        TokenBucket commands;
        bool carries_game = false;
    };
    struct Destroy {
        void operator()(ENetHost* host) const { enet_host_destroy(host); }
    };

    Slot& slot_of(const ENetPeer* peer) { return slots_[peer->incomingPeerID]; }
    [[nodiscard]] bool sift();
    void name(ENetPeer* peer, PeerId id);
    void forget(const ENetPeer* peer);
    void translate(const ENetEvent& event, std::vector<NetEvent>& events);
    void assemble(const ENetEvent& event, std::vector<NetEvent>& events);

    PeerLimits limits_;
    Greeter greeter_;
    std::vector<Slot> slots_;
    std::vector<int> queued_;  ///< By slot. The host frees its packets last, so this must outlive it.
    std::unique_ptr<ENetHost, Destroy> host_;
    std::unordered_map<PeerId, ENetPeer*> peers_;
    std::uint64_t accepted_ = 0;
    Instant polled_at_{};
    std::uint64_t sifted_out_ = 0;
};

}  // namespace sz
