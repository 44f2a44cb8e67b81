#include "common/transport/enet.hpp"

#include <cerrno>
#include <cstring>
#include <thread>

#include "common/os/sockets.hpp"
#include "common/transport/doorman.hpp"
#include "common/transport/sieve.hpp"

namespace sz {
namespace {

/// A client sends about 35 commands a second, and acknowledges up to 900 pieces of content at once.
constexpr PeerLimits client_limits{.message_bytes = 2 << 10, .pieces_ahead = 64, .commands = {2ms, 1024}};
constexpr PeerLimits server_limits{.message_bytes = 2 << 20, .pieces_ahead = 2048, .commands = {100us, 4096}};

class EnetListener final : public ListeningPort {
public:
    EnetListener(Endpoint endpoint, int slots, Answerer answerer)
        : host_{endpoint, slots, client_limits,
                [this](ByteView datagram, Endpoint from) { return greet(datagram, from); }},
          doorman_{host_},
          answerer_{std::move(answerer)} {
        if (auto* host = host_.get()) {
            enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, 4 << 20);
            enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, 4 << 20);
            buffer_bytes_ = receive_buffer_of(host->socket);
        }
    }

    [[nodiscard]] bool is_open() const { return host_.is_open(); }

    void poll(Instant now, std::vector<NetEvent>& events) override {
        std::ranges::move(std::exchange(early_, {}), std::back_inserter(events));
        drain(now, events);
        doorman_.sweep(now);
        const auto passed = host_.take_traffic();
        traffic_.bytes_in += passed.bytes_in;
        traffic_.bytes_out += passed.bytes_out;
        traffic_.sifted_out += passed.sifted_out;
        traffic_.half_open_resets = doorman_.half_open_resets();
        if (std::exchange(drained_bytes_, 0) > buffer_bytes_ / 2) {
            crowded_until_ = now + 5s;
        }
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

    void sleep_until(Instant due) override {
        constexpr auto nap = 2ms;
        using Clock = std::chrono::steady_clock;
        while (due < crowded_until_ && Clock::now() + nap < due) {
            std::this_thread::sleep_for(nap);
            drain(Clock::now(), early_);
        }
        std::this_thread::sleep_until(due);
    }

    [[nodiscard]] Endpoint endpoint() const override { return from_enet(host_.get()->address); }
    [[nodiscard]] Traffic traffic() const override { return traffic_; }
    [[nodiscard]] int receive_buffer_bytes() const override { return buffer_bytes_; }
    [[nodiscard]] bool busy() const override { return doorman_.half_open() > 0 || host_.get()->connectedPeers > 0; }
    void wait(Duration most) override { waker_.wait(host_.get()->socket, most); }
    void wake() override { waker_.wake(); }

private:
    void drain(Instant now, std::vector<NetEvent>& events) {
        drained_bytes_ += receive_backlog_of(host_.get()->socket);
        host_.poll(now, events);
    }

    bool greet(ByteView datagram, Endpoint from) {
        if (auto reply = answerer_(datagram)) {
            host_.reply(from, std::move(*reply));
            return false;
        }
        return doorman_.admits(datagram, from);
    }

    EnetHost host_;
    Doorman doorman_;
    Answerer answerer_;
    Waker waker_;
    Traffic traffic_;
    int buffer_bytes_ = 0;
    std::int64_t drained_bytes_ = 0;  ///< Of the buffer, since the last poll.
    Instant crowded_until_{};
    std::vector<NetEvent> early_;  ///< Read between two polls.
};

class EnetDialler final : public Transport {
public:
    void poll(Instant now, std::vector<NetEvent>& events) override {
        if (!host_) {
            return;
        }
        host_->poll(now, events);
        auto& peer = host_->peers().front();
        if (const auto challenge = std::exchange(challenge_, std::nullopt);
            challenge && peer.state == ENET_PEER_STATE_CONNECTING && challenge->connect_id == peer.connectID) {
            host_->drop(peer);
            host_->dial(dialled_.peer, dialled_.endpoint, ENET_NET_TO_HOST_32(challenge->cookie));
            enet_host_flush(host_->get());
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
        dialled_ = command;
        host_.emplace(Endpoint{is_loopback(command.endpoint.ip) ? Ip::loopback : Ip::any, 0}, 1, server_limits,
                      [this](ByteView datagram, Endpoint from) {
                          if (from == dialled_.endpoint) {
                              challenge_ = decode_challenge(datagram);
                          }
                          return false;
                      });
        if (host_->is_open()) {
            host_->dial(command.peer, command.endpoint);
        } else {
            host_.reset();  // With no socket to be had, the dial goes unanswered.
        }
    }

    std::optional<EnetHost> host_;
    NetCommand dialled_;
    std::optional<Challenge> challenge_;
};

}  // namespace

Result<std::unique_ptr<ListeningPort>> ListeningPort::open(Endpoint endpoint, int slots, Answerer answerer) {
    auto listener = std::make_unique<EnetListener>(endpoint, std::clamp<int>(slots, 2, ENET_PROTOCOL_MAXIMUM_PEER_ID),
                                                   std::move(answerer));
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
