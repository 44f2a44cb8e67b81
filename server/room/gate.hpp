#pragma once

#include <deque>
#include <map>
#include <memory>

#include "common/base/token_bucket.hpp"
#include "common/secure/handshake.hpp"
#include "server/room/line.hpp"
#include "server/room/news.hpp"

namespace sz {

/// Someone who has proved a key and asked to join.
struct Applicant {
    PeerId peer{};
    std::shared_ptr<Line> line;
    Bytes32 key{};
    Bytes32 handshake_hash{};
    Join join;
};

/// Takes new connections through the version check and the handshake.
class Gate {
public:
    static constexpr auto deadline = 8s;
    /// Key exchanges are the costliest thing that a stranger can ask for. This many take about 3 ms.
    static constexpr int steps_in_a_tick = 24;

    Gate(const KeyPair& keys, Outbox& outbox, Counters& counters) : keys_{keys}, outbox_{outbox}, counters_{counters} {}

    /// `max_per_address` bounds how many from one address may be here at once, and how often they may greet.
    void receive(const NetEvent& event, int max_per_address, Instant now);
    /// Does a bounded amount of work, so that a crowd at the door never delays a game.
    [[nodiscard]] std::vector<Applicant> tick(Instant now);
    [[nodiscard]] bool empty() const { return callers_.empty(); }

private:
    struct Caller {
        Endpoint endpoint;
        Instant since;
        int messages = 0;
        std::optional<Handshake> handshake;
        std::shared_ptr<Line> line;
    };

    void make_room(Ip ip, int most);
    /// False if the caller has been dealt with, one way or the other.
    bool advance(Caller& caller, const NetEvent& event, std::vector<Applicant>& applicants);
    bool greet(Caller& caller, const NetEvent& event);
    bool turn_away(PeerId peer, Discard reason);

    KeyPair keys_;
    Outbox& outbox_;
    Counters& counters_;
    std::map<PeerId, Caller> callers_;  ///< In order of arrival.
    std::map<Ip, TokenBucket> greetings_;
    std::deque<NetEvent> waiting_;
    Instant next_sweep_{};
};

}  // namespace sz
