#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include <enet/enet.h>

#include "common/transport/transport.hpp"

namespace sz {

[[nodiscard]] inline ENetAddress to_enet(Endpoint endpoint) {
    return {ENET_HOST_TO_NET_32(static_cast<std::uint32_t>(endpoint.ip)), endpoint.port};
}
[[nodiscard]] inline Endpoint from_enet(ENetAddress address) {
    return {Ip{ENET_NET_TO_HOST_32(address.host)}, address.port};
}

/// An ENet host, set up and serviced the way that both ends need.
class EnetHost {
public:
    /// `max_message` bounds what the far end can make us hold. Check `get()` afterwards.
    EnetHost(Endpoint local, int slots, std::size_t max_message);

    [[nodiscard]] ENetHost* get() const { return host_.get(); }
    /// ENet visits every slot three times a tick. These hide the unused ones at the end from it, and bring them back.
    void narrow();
    void widen() { host_->peerCount = slots_.size(); }

    void dial(PeerId id, Endpoint endpoint);
    void poll(std::vector<NetEvent>& events);
    /// Any command but a dial. Nothing leaves until the host is flushed.
    void carry_out(const NetCommand& command);

private:
    struct Slot {
        std::optional<PeerId> id;
        Bytes partial;  ///< The pieces so far of a control message.
    };
    struct Destroy {
        void operator()(ENetHost* host) const { enet_host_destroy(host); }
    };

    Slot& slot_of(const ENetPeer* peer) { return slots_[peer->incomingPeerID]; }
    void name(ENetPeer* peer, PeerId id);
    void forget(const ENetPeer* peer);
    void translate(const ENetEvent& event, std::vector<NetEvent>& events);
    void assemble(const ENetEvent& event, std::vector<NetEvent>& events);

    std::size_t max_message_;
    std::vector<Slot> slots_;
    std::vector<int> queued_;  ///< By slot. The host frees its packets last, so this must outlive it.
    std::unique_ptr<ENetHost, Destroy> host_;
    std::unordered_map<PeerId, ENetPeer*> peers_;
    std::uint64_t accepted_ = 0;
};

}  // namespace sz
