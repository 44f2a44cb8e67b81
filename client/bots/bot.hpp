#pragma once

#include "client/link/client.hpp"
#include "common/transport/transport.hpp"

namespace sz {

/// A client with no window.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    virtual void turn(Instant now) = 0;
    virtual void quit() = 0;
    [[nodiscard]] virtual const Session& session() const = 0;
    [[nodiscard]] virtual Report report() const = 0;
};

/// Predicts, and flies by the autopilot, as a windowed client would.
[[nodiscard]] std::unique_ptr<Bot> make_full_bot(Invitation invitation, std::unique_ptr<Transport> transport,
                                                 Trace trace, Instant now);

/// Sends the same kind of input at the same rate and acknowledges snapshots, but decodes none, so it flies blind.
[[nodiscard]] std::unique_ptr<Bot> make_light_bot(Invitation invitation, std::unique_ptr<Transport> transport,
                                                  Instant now);

}  // namespace sz
