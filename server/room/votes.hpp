#pragma once

// Votes in a public room. Keys cost nothing, so they are counted by network address.

#include <span>

#include "common/wire/net.hpp"

namespace sz {

struct Ballot {
    Ip ip{};
    bool agrees = false;
};

struct VoteCount {
    int votes = 0;
    int needed = 1;

    [[nodiscard]] bool passes() const { return votes >= needed; }
};

/// It takes more than half of the addresses, each of which agrees if more than half of its pilots do. If all are at one
/// address, it takes more than half of the pilots.
[[nodiscard]] VoteCount count_votes(std::span<const Ballot> ballots);

/// By the pilots at the target's own address: more than half of them, and at least two.
[[nodiscard]] VoteCount count_kick_by_neighbours(std::span<const Ballot> ballots, Ip target);

/// By the whole crew, as in `count_votes`, but never by one pilot, and against a pilot never by one address.
[[nodiscard]] VoteCount count_kick_by_crew(std::span<const Ballot> ballots, bool target_has_seat);

}  // namespace sz
