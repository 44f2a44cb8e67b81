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
};

/// One turn of a core: what has arrived goes in, `work` runs, and what the core has to say goes out.
template <class Core, class Work>
void pump(Transport& transport, Core& core, Instant now, Work work) {
    std::vector<NetEvent> events;
    transport.poll(now, events);
    for (const auto& event : events) {
        core.receive(event, now);
    }
    work();
    transport.submit(now, core.outbox());
}

}  // namespace sz
