#pragma once

#include "common/secure/cipher.hpp"
#include "common/wire/messages.hpp"

namespace sz {

/// The server's end of one encrypted connection.
class Line {
public:
    Line(Outbox& outbox, PeerId peer, Endpoint endpoint, const Cipher& cipher)
        : outbox_{outbox}, peer_{peer}, endpoint_{endpoint}, cipher_{cipher} {}

    void send(const ServerMessage& message) { transmit(Channel::control, encode(message)); }
    void transmit(Channel channel, ByteView plain) {
        outbox_.push_back({NetCommand::Kind::send, peer_, {}, channel, cipher_.seal(to_raw(channel), plain)});
    }
    [[nodiscard]] std::optional<Bytes> open(const NetEvent& event) {
        return cipher_.open(to_raw(event.channel), event.bytes);
    }

    /// Says why, and hangs up.
    void dismiss(const Farewell& farewell) {
        send(farewell);
        close(NetCommand::Kind::hang_up);
    }
    void close(NetCommand::Kind how) {
        outbox_.push_back({how, peer_});
        closed_ = true;
    }

    [[nodiscard]] bool closed() const { return closed_; }
    [[nodiscard]] Endpoint endpoint() const { return endpoint_; }
    [[nodiscard]] float loss() const { return cipher_.loss(to_raw(Channel::stream)); }

private:
    Outbox& outbox_;
    PeerId peer_;
    Endpoint endpoint_;
    Cipher cipher_;
    bool closed_ = false;
};

}  // namespace sz
