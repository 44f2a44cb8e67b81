#include "common/transport/doorman.hpp"

#include <bit>

#include "common/secure/keys.hpp"
#include "common/transport/sieve.hpp"

namespace sz {

Doorman::Doorman(EnetHost& host)
    : host_{host}, secret_{random_bytes()}, waits_(host.slot_count()), free_slots_{host.slot_count()} {}

bool Doorman::admits(ByteView datagram, Endpoint from) {
    const auto connect = decode_connect(datagram);
    if (!connect) {
        return false;
    }
    if (half_open_ >= challenge_from) {
        if (const auto cookie = cookie_for(from); connect->data != cookie) {
            host_.reply(from, encode(Challenge{connect->connectID, cookie}));
            return false;
        }
    }
    // An address may hold a share of what is still free. So the more addresses flood, the less each gets, and one that
    // holds none always has a slot. A refused client's ENet asks again in half a second. A proxy or a load test speaks
    // for many from 127.0.0.1, which is bounded only by the server's gate.
    constexpr int free_for_each_held = 4;
    if (from.ip != Ip::loopback && idle_slots_[from.ip] * free_for_each_held >= free_slots_) {
        return false;
    }
    ++idle_slots_[from.ip];
    ++half_open_;
    --free_slots_;
    next_sweep_ = {};
    host_.widen();
    return true;
}

void Doorman::sweep(Instant now) {
    if (now < next_sweep_) {
        return;
    }
    next_sweep_ = now + 250ms;
    half_open_ = 0;
    free_slots_ = host_.slot_count();
    idle_slots_.clear();
    for (auto& peer : host_.peers()) {
        const bool opening = peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
        if (is_overdue(peer, now)) {
            half_open_resets_ += opening ? 1 : 0;
            host_.drop(peer);
        } else if (peer.state != ENET_PEER_STATE_DISCONNECTED) {
            --free_slots_;
            half_open_ += opening ? 1 : 0;
            if (!host_.carries_game(peer)) {
                ++idle_slots_[from_enet(peer.address).ip];
            }
        }
    }
    host_.narrow();
}

bool Doorman::is_overdue(const ENetPeer& peer, Instant now) {
    auto& wait = waits_[peer.incomingPeerID];
    const bool opening = peer.state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
    if (!opening && peer.state != ENET_PEER_STATE_DISCONNECT_LATER && peer.state != ENET_PEER_STATE_DISCONNECTING) {
        wait.reset();
    } else if (!wait || wait->connect_id != peer.connectID || wait->opening != opening) {
        wait = {peer.connectID, opening, now + (opening ? time_to_open : time_to_close)};
    }
    return wait && now > wait->deadline;
}

std::uint32_t Doorman::cookie_for(Endpoint from) const {
    const auto place = std::uint64_t{static_cast<std::uint32_t>(from.ip)} << 16 | from.port;
    return static_cast<std::uint32_t>(
        short_hash(std::bit_cast<std::array<std::uint8_t, sizeof place>>(place), secret_));
}

}  // namespace sz
