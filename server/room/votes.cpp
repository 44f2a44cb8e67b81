#include "server/room/votes.hpp"

#include <algorithm>
#include <map>

namespace sz {
namespace {

VoteCount majority_of(int agreeing, int voters) {
    return {agreeing, voters / 2 + 1};
}

VoteCount at_least_two(VoteCount count) {
    return {count.votes, std::max(count.needed, 2)};
}

VoteCount count_at(std::span<const Ballot> ballots, Ip ip) {
    const auto agreeing =
        std::ranges::count_if(ballots, [&](const Ballot& each) { return each.ip == ip && each.agrees; });
    return majority_of(static_cast<int>(agreeing), static_cast<int>(std::ranges::count(ballots, ip, &Ballot::ip)));
}

VoteCount count_by_address(std::span<const Ballot> ballots) {
    std::map<Ip, bool> addresses;
    for (const auto& ballot : ballots) {
        addresses[ballot.ip] = count_at(ballots, ballot.ip).passes();
    }
    const auto agreeing = std::ranges::count_if(addresses, [](const auto& address) { return address.second; });
    return majority_of(static_cast<int>(agreeing), static_cast<int>(addresses.size()));
}

}  // namespace

VoteCount count_votes(std::span<const Ballot> ballots) {
    const bool one_address =
        !ballots.empty() && std::ranges::count(ballots, ballots.front().ip, &Ballot::ip) == std::ssize(ballots);
    return one_address ? count_at(ballots, ballots.front().ip) : count_by_address(ballots);
}

VoteCount count_kick_by_neighbours(std::span<const Ballot> ballots, Ip target) {
    return at_least_two(count_at(ballots, target));
}

VoteCount count_kick_by_crew(std::span<const Ballot> ballots, bool target_has_seat) {
    return at_least_two(target_has_seat ? count_by_address(ballots) : count_votes(ballots));
}

}  // namespace sz
