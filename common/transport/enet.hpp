#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "common/transport/transport.hpp"

namespace sz {

/// A server's end of ENet: one UDP port.
class ListeningPort : public Transport {
public:
    /// Sees each datagram that is for no connection, and may reply to it.
    using Answerer = std::function<std::optional<Bytes>(ByteView datagram)>;

    struct Traffic {
        std::uint64_t bytes_in = 0;  ///< With IP and UDP headers.
        std::uint64_t bytes_out = 0;
        std::uint64_t half_open_resets = 0;
        std::uint64_t sifted_out = 0;  ///< Datagrams that no client of ours could have sent.
    };

    /// Port 0 takes any free port. `slots` should be more than the seats, so that a refusal can still be sent.
    [[nodiscard]] static Result<std::unique_ptr<ListeningPort>> open(Endpoint endpoint, int slots, Answerer answerer);

    [[nodiscard]] virtual Endpoint endpoint() const = 0;
    [[nodiscard]] virtual Traffic traffic() const = 0;
    /// What the kernel granted. Under a few MiB, a thousand players' packets overflow it.
    [[nodiscard]] virtual int receive_buffer_bytes() const = 0;
    /// Whether any connection is open, opening or closing.
    [[nodiscard]] virtual bool busy() const = 0;
    /// Sleeping a tick out, and reading everything at once, costs far less than waking for each datagram. So it wakes
    /// in between only while so much comes that the kernel's buffer might overflow.
    virtual void sleep_until(Instant due) = 0;
    /// Sleeps until a datagram, a signal or `wake` comes, or for at most this long.
    virtual void wait(Duration most) = 0;
    /// Safe from any thread, and from a signal handler.
    virtual void wake() = 0;
};

/// A client's end of ENet. It holds one connection, and opens a new socket for each dial.
[[nodiscard]] std::unique_ptr<Transport> make_dialler();

/// Looks a host up. It blocks, unless the host is "localhost" or a number.
[[nodiscard]] Result<Ip> resolve(const std::string& host);

}  // namespace sz
