#pragma once

#include <map>
#include <memory>

#include "common/base/random.hpp"
#include "common/transport/transport.hpp"

namespace sz {

/// Each but `lag` applies to each direction separately.
struct LinkFaults {
    std::chrono::milliseconds lag{};     ///< The round trip.
    std::chrono::milliseconds jitter{};  ///< Either way. More than a packet's interval reorders packets.
    float loss_percent = 0;
    float burst = 1;  ///< The mean number of packets lost in a row. At 1, losses are independent.
    float duplicate_percent = 0;
    int bytes_per_second = 0;  ///< 0 is unlimited. Packets queue for up to two seconds, and are then lost.
    bool blackout = false;

    bool operator==(const LinkFaults&) const = default;
};

inline constexpr LinkFaults reference_bad_link{.lag = 200ms, .jitter = 20ms, .loss_percent = 5};

/// Makes another transport slow and lossy. A lost reliable packet comes late, as if it had been sent again.
class BadLink final : public Transport {
public:
    BadLink(std::unique_ptr<Transport> inner, LinkFaults initial, std::uint64_t seed);

    /// May be changed at any time.
    LinkFaults faults;

    void poll(Instant now, std::vector<NetEvent>& events) override;
    void submit(Instant now, Outbox& outbox) override;

private:
    template <class Packet>
    struct Direction {
        std::multimap<Instant, Packet> in_flight;
        std::map<PeerId, Instant> last_reliable;
        Instant wire_free{};
        bool losing = false;
    };

    template <class Packet>
    void carry(Direction<Packet>& direction, Instant now, Packet packet, bool reliable);
    template <class Packet>
    void deliver(Direction<Packet>& direction, Instant now, std::vector<Packet>& due) const;
    bool loses(bool& losing);

    std::unique_ptr<Transport> inner_;
    Random random_;
    Direction<NetCommand> out_;
    Direction<NetEvent> in_;
};

}  // namespace sz
