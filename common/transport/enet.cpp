#include "common/transport/enet.hpp"

#include <cerrno>
#include <cstring>

#include "common/os/sockets.hpp"
#include "common/transport/enet_host.hpp"

namespace sz {
namespace {

class EnetListener final : public ListeningPort {
public:
    EnetListener(Endpoint endpoint, int slots, Intercept intercept)
        : host_{endpoint, slots, max_client_message}, intercept_{std::move(intercept)}, opening_since_(slots) {
        if (auto* host = host_.get()) {
            enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
            enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, 4 << 20);
            // The intercept hook has no user pointer. A compressor's context with no functions is never touched.
            host->compressor.context = this;
            host->intercept = [](ENetHost* from, ENetEvent* /*event*/) {
                return static_cast<EnetListener*>(from->compressor.context)->intercepted() ? 1 : 0;
            };
        }
    }

    [[nodiscard]] bool is_open() const { return host_.get() != nullptr; }

    void poll(Instant now, std::vector<NetEvent>& events) override {
        auto* host = host_.get();
        host_.poll(events);
        if (newcomers_ || (opening_ > 0 && now >= next_sweep_)) {
            reset_half_open(now);
        }
        host_.narrow();
        // ENet's counters have 32 bits.
        constexpr std::uint64_t header_bytes = 28;
        traffic_.bytes_in +=
            std::exchange(host->totalReceivedData, 0) + header_bytes * std::exchange(host->totalReceivedPackets, 0);
        traffic_.bytes_out +=
            std::exchange(host->totalSentData, 0) + header_bytes * std::exchange(host->totalSentPackets, 0);
    }

    void submit(Instant /*now*/, Outbox& outbox) override {
        for (const auto& command : outbox) {
            host_.carry_out(command);
        }
        if (!outbox.empty()) {
            enet_host_flush(host_.get());
        }
        outbox.clear();
    }

    [[nodiscard]] Endpoint endpoint() const override { return from_enet(host_.get()->address); }
    [[nodiscard]] Traffic traffic() const override { return traffic_; }
    [[nodiscard]] int receive_buffer_bytes() const override { return receive_buffer_of(host_.get()->socket); }
    [[nodiscard]] bool busy() const override { return opening_ > 0 || host_.get()->connectedPeers > 0; }
    void wait(Duration most) override { waker_.wait(host_.get()->socket, most); }
    void wake() override { waker_.wake(); }

private:
    static constexpr std::size_t max_client_message = 2048;
    static constexpr int max_half_open_per_address = 64;

    bool intercepted() {
        auto* host = host_.get();
        const ByteView datagram{host->receivedData, host->receivedDataLength};
        // Only a datagram for no peer in particular can be a query or a new connection.
        if (datagram.size() < 2 || ((datagram[0] << 8 | datagram[1]) & 0xfff) != ENET_PROTOCOL_MAXIMUM_PEER_ID) {
            return false;
        }
        const auto from = from_enet(host->receivedAddress);
        if (auto reply = intercept_(datagram, from)) {
            const ENetBuffer buffer{.data = reply->data(), .dataLength = reply->size()};
            if (!reply->empty()) {
                enet_socket_send(host->socket, &host->receivedAddress, &buffer, 1);
            }
            return true;
        }
        newcomers_ = true;
        host_.widen();
        // The client's ENet asks again in half a second.
        return !is_loopback(from.ip) && ++half_open_[from.ip] > max_half_open_per_address;
    }

    /// A connect that is never completed would hold its slot for 31 seconds, with no event.
    void reset_half_open(Instant now) {
        newcomers_ = false;
        next_sweep_ = now + 250ms;
        opening_ = 0;
        half_open_.clear();
        for (auto& peer : std::span{host_.get()->peers, host_.get()->peerCount}) {
            auto& [connect_id, since] = opening_since_[peer.incomingPeerID];
            if (peer.state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
                since.reset();
            } else if (since && connect_id == peer.connectID && now - *since > 2s) {
                enet_peer_reset(&peer);
                ++traffic_.half_open_resets;
            } else {
                since = connect_id == peer.connectID ? since.value_or(now) : now;
                connect_id = peer.connectID;
                ++half_open_[from_enet(peer.address).ip];
                ++opening_;
            }
        }
    }

    EnetHost host_;
    Intercept intercept_;
    Waker waker_;
    Traffic traffic_;
    std::vector<std::pair<enet_uint32, std::optional<Instant>>> opening_since_;
    std::unordered_map<Ip, int> half_open_;
    int opening_ = 0;
    bool newcomers_ = false;
    Instant next_sweep_{};
};

class EnetDialler final : public Transport {
public:
    void poll(Instant /*now*/, std::vector<NetEvent>& events) override {
        if (host_) {
            host_->poll(events);
        }
    }

    void submit(Instant /*now*/, Outbox& outbox) override {
        for (const auto& command : outbox) {
            if (command.kind == NetCommand::Kind::dial) {
                dial(command);
            } else if (host_) {
                host_->carry_out(command);
            }
        }
        if (host_ && !outbox.empty()) {
            enet_host_flush(host_->get());
        }
        outbox.clear();
    }

private:
    void dial(const NetCommand& command) {
        constexpr std::size_t max_server_message = 2 << 20;
        host_.emplace(Endpoint{is_loopback(command.endpoint.ip) ? Ip::loopback : Ip::any, 0}, 1, max_server_message);
        if (host_->get() == nullptr) {
            host_.reset();  // With no socket to be had, the dial goes unanswered.
        } else {
            host_->dial(command.peer, command.endpoint);
        }
    }

    std::optional<EnetHost> host_;
};

}  // namespace

Result<std::unique_ptr<ListeningPort>> ListeningPort::open(Endpoint endpoint, int slots, Intercept intercept) {
    auto listener = std::make_unique<EnetListener>(endpoint, std::clamp<int>(slots, 2, ENET_PROTOCOL_MAXIMUM_PEER_ID),
                                                   std::move(intercept));
    if (!listener->is_open()) {
        return failure("cannot listen on UDP {}: {}", to_string(endpoint), std::strerror(errno));
    }
    return listener;
}

std::unique_ptr<Transport> make_dialler() {
    return std::make_unique<EnetDialler>();
}

Result<Ip> resolve(const std::string& host) {
    if (host == "localhost") {
        return Ip::loopback;
    }
    if (host.find_first_not_of("0123456789.") == std::string::npos) {
        return parse_ip(host);
    }
    enet_initialize();
    ENetAddress address{};
    if (enet_address_set_host(&address, host.c_str()) != 0) {
        return failure("unknown host '{}': check its spelling, and that it has an IPv4 address", host);
    }
    return from_enet(address).ip;
}

}  // namespace sz
