#include "common/transport/enet_host.hpp"

#include <algorithm>

#include "common/transport/sieve.hpp"

namespace sz {
namespace {

/// Control messages are cut into pieces here, each led by a byte that says whether more follow. ENet's own fragments
/// would let one datagram reserve the memory for a whole message.
constexpr std::size_t piece_bytes = 1150;
constexpr std::size_t max_packet_bytes = 1200;
constexpr std::size_t channel_count = 2;

/// More than the largest message. A peer that lets this much pile up is not reading.
constexpr int max_queued_pieces = 3000;

/// However much is waiting, the game must have its turn.
constexpr auto longest_poll = 10ms;

/// `queued` counts the packet for as long as ENet holds it.
void send_packet(ENetPeer* peer, Channel channel, ByteView head, ByteView body, int& queued) {
    // Unsequenced, or ENet would drop reordered packets and hold the rest behind a lost reliable one.
    const auto flags = channel == Channel::control ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED;
    auto* packet = enet_packet_create(nullptr, head.size() + body.size(), flags);
    std::ranges::copy(body, std::ranges::copy(head, packet->data).out);
    packet->userData = &++queued;
    packet->freeCallback = [](ENetPacket* freed) { --*static_cast<int*>(freed->userData); };
    if (enet_peer_send(peer, static_cast<enet_uint8>(channel), packet) != 0) {
        enet_packet_destroy(packet);
    }
}

bool readable(ENetSocket socket) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    return enet_socket_wait(socket, &condition, 0) == 0 && (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
}

}  // namespace

EnetHost::EnetHost(Endpoint local, int slots, const PeerLimits& limits, Greeter greeter)
    : limits_{limits}, greeter_{std::move(greeter)}, slots_(slots), queued_(slots) {
    enet_initialize();
    const auto address = to_enet(local);
    host_.reset(enet_host_create(&address, slots, channel_count, 0, 0));
    if (host_) {
        host_->maximumPacketSize = max_packet_bytes;
        // With any less, pieces that wait for a lost one could leave no room for it.
        host_->maximumWaitingData = 2 * max_packet_bytes * limits.pieces_ahead;
        // The intercept hook has no user pointer. A compressor's context with no functions is never touched.
        host_->compressor.context = this;
        host_->intercept = [](ENetHost* host, ENetEvent* /*event*/) {
            auto& self = *static_cast<EnetHost*>(host->compressor.context);
            return self.sift() ? 0 : 1;
        };
    }
}

bool EnetHost::sift() {
    const ByteView datagram{host_->receivedData, host_->receivedDataLength};
    const auto from = from_enet(host_->receivedAddress);
    const auto slot = slot_addressed(datagram);
    if (!slot) {
        return greeter_(datagram, from);
    }
    const auto* peer = *slot < host_->peerCount ? &host_->peers[*slot] : nullptr;
    std::optional<int> commands;
    if (peer != nullptr && from_enet(peer->address) == from) {
        const auto received = peer->channelCount > 0 ? peer->channels[0].incomingReliableSequenceNumber : enet_uint16{};
        commands = count_commands(datagram, {received, limits_.pieces_ahead});
    }
    const bool passes = commands && slot_of(peer).commands.take(limits_.commands, polled_at_, *commands);
    sifted_out_ += passes ? 0 : 1;
    return passes;
}

void EnetHost::narrow() {
    while (host_->peerCount > 1 && host_->peers[host_->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED) {
        --host_->peerCount;
    }
}

void EnetHost::dial(PeerId id, Endpoint endpoint, std::uint32_t cookie) {
    const auto address = to_enet(endpoint);
    if (auto* peer = enet_host_connect(get(), &address, channel_count, cookie)) {
        name(peer, id);
    }
}

void EnetHost::poll(Instant now, std::vector<NetEvent>& events) {
    polled_at_ = now;
    // One service call reads at most 256 datagrams. It stops early at an empty or an oversized one, and at a send that
    // fails, none of which is a reason for us to.
    const auto deadline = std::chrono::steady_clock::now() + longest_poll;
    while (true) {
        ENetEvent event{};
        int found = enet_host_service(get(), &event, 0);
        const bool cut_short = found < 0;
        for (; found > 0; found = enet_host_check_events(get(), &event)) {
            translate(event, events);
        }
        // After any join or leave, ENet would tell every peer of bandwidth limits that we do not use.
        host_->recalculateBandwidthLimits = 0;
        if ((!cut_short && !readable(host_->socket)) || std::chrono::steady_clock::now() > deadline) {
            return;
        }
    }
}

void EnetHost::carry_out(const NetCommand& command) {
    const auto found = peers_.find(command.peer);
    if (found == peers_.end()) {
        return;
    }
    auto* peer = found->second;
    auto& queued = queued_[peer->incomingPeerID];
    if (command.kind == NetCommand::Kind::hang_up) {
        slot_of(peer).carries_game = false;
        enet_peer_disconnect_later(peer, 0);
    } else if (command.kind == NetCommand::Kind::drop || queued > max_queued_pieces) {
        drop(*peer);
    } else if (command.channel == Channel::stream) {
        slot_of(peer).carries_game = true;
        send_packet(peer, command.channel, {}, command.bytes, queued);
    } else {
        for (ByteView rest = command.bytes; !rest.empty();) {
            const auto piece = rest.first(std::min(rest.size(), piece_bytes));
            rest = rest.subspan(piece.size());
            send_packet(peer, command.channel, std::array{static_cast<std::uint8_t>(rest.empty() ? 0 : 1)}, piece,
                        queued);
        }
    }
}

void EnetHost::drop(ENetPeer& peer) {
    forget(&peer);
    enet_peer_reset(&peer);
}

void EnetHost::reply(Endpoint to, Bytes datagram) const {
    const auto address = to_enet(to);
    const ENetBuffer buffer{.data = datagram.data(), .dataLength = datagram.size()};
    enet_socket_send(host_->socket, &address, &buffer, 1);
}

EnetHost::Traffic EnetHost::take_traffic() {
    // ENet's counters have 32 bits.
    const auto take = [](enet_uint32& bytes, enet_uint32& datagrams) {
        constexpr std::uint64_t header_bytes = 28;
        return std::exchange(bytes, 0) + header_bytes * std::exchange(datagrams, 0);
    };
    return {take(host_->totalReceivedData, host_->totalReceivedPackets),
            take(host_->totalSentData, host_->totalSentPackets), std::exchange(sifted_out_, 0)};
}

void EnetHost::name(ENetPeer* peer, PeerId id) {
    forget(peer);
    slot_of(peer).id = id;
    peers_[id] = peer;
}

void EnetHost::forget(const ENetPeer* peer) {
    if (const auto id = std::exchange(slot_of(peer), {}).id) {
        peers_.erase(*id);
    }
}

void EnetHost::translate(const ENetEvent& event, std::vector<NetEvent>& events) {
    auto* peer = event.peer;
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        if (slots_.size() > 1) {
            name(peer, PeerId{++accepted_});
        }
        // ENet's throttle would drop snapshots whenever the round trip rises. The cores keep their own silence timers,
        // so its pings need only be rare, and its time-out long.
        enet_peer_throttle_configure(peer, 5000, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        enet_peer_ping_interval(peer, 5000);
        enet_peer_timeout(peer, 0, 15000, 30000);
        events.push_back({NetEvent::Kind::connected, *slot_of(peer).id, from_enet(peer->address)});
    } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
        assemble(event, events);
        enet_packet_destroy(event.packet);
    } else if (const auto id = slot_of(peer).id) {
        events.push_back({NetEvent::Kind::disconnected, *id, from_enet(peer->address)});
        forget(peer);
    }
}

void EnetHost::assemble(const ENetEvent& event, std::vector<NetEvent>& events) {
    auto& slot = slot_of(event.peer);
    const ByteView bytes{event.packet->data, event.packet->dataLength};
    if (!slot.id) {
        return;
    }
    NetEvent whole{NetEvent::Kind::received, *slot.id, from_enet(event.peer->address), Channel{event.channelID}};
    if (whole.channel == Channel::stream) {
        whole.bytes.assign(bytes.begin(), bytes.end());
    } else if (bytes.empty() || slot.partial.size() + bytes.size() > limits_.message_bytes) {
        slot.partial = {};  // It is passed on empty, for the core to count as malformed.
    } else {
        append(slot.partial, bytes.subspan(1));
        if (bytes.front() != 0) {
            return;
        }
        whole.bytes = std::exchange(slot.partial, {});
    }
    events.push_back(std::move(whole));
}

}  // namespace sz
