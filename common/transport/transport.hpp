#pragma once

#include "common/base/time.hpp"
#include "common/wire/net.hpp"

namespace sz {

/// Carries a core's packets: ENet, the fake network of the tests, or a bad link around either. Neither call blocks.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// Appends what has arrived.
    virtual void poll(Instant now, std::vector<NetEvent>& events) = 0;
    /// Carries the commands out, and empties the outbox.
    virtual void submit(Instant now, Outbox& outbox) = 0;

    std::vector<NetEvent> arrived;  ///< For `pump`, which would otherwise allocate it anew each turn.
};

/// One turn of a core: what has arrived goes in, `work` runs, and what the core has to say goes out.
template <class Core, class Work>
void pump(Transport& transport, Core& core, Instant now, Work work) {
    transport.poll(now, transport.arrived);
    for (const auto& event : transport.arrived) {
        core.receive(event, now);
    }
    transport.arrived.clear();
    work();
    transport.submit(now, core.outbox());
}

}  // namespace sz
