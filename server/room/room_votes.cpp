// How a public room, which has no leader, chooses its setup and removes people.

#include "server/room/room.hpp"

namespace sz {

void Room::vote_on_setup(Member& member, const Setup& setup, Instant now) {
    if (readiness_ != Readiness::nobody) {
        member.line->send(Said{std::nullopt, "Someone is ready, so this flight is settled."});
        return;
    }
    member.choice = setup;
    member.chosen_at = now;
    roster_changed_ = true;
}

/// Those who come, go or fall idle change the count too, so it is taken anew each turn.
void Room::count_setup_votes(Instant now) {
    const bool open = readiness_ == Readiness::nobody && !world_.state.run.under_way();
    const Member* proposer = nullptr;
    VoteCount most;
    for (const auto& member : members_) {
        if (!open || !member.choice) {
            continue;
        }
        std::vector<Ballot> ballots;
        for (const auto& voter : members_) {
            if (voter.seat && !voter.away && (voter.choice || now - voter.active_at < 30s)) {
                ballots.push_back({voter.endpoint.ip, voter.choice == member.choice});
            }
        }
        const auto count = count_votes(ballots);
        if (proposer == nullptr ||
            std::pair{count.votes, member.chosen_at} > std::pair{most.votes, proposer->chosen_at}) {
            proposer = &member;
            most = count;
        }
    }
    std::optional<Proposal> proposal;
    if (proposer != nullptr && most.passes()) {
        change_setup(Setup{*proposer->choice});
    } else if (proposer != nullptr) {
        proposal = Proposal::of(*proposer->choice, most.votes, most.needed);
    }
    roster_changed_ = std::exchange(proposal_, proposal) != proposal || roster_changed_;
}

void Room::vote_to_kick(Member& member, Member& target) {
    if (!target.votes.insert(member.id).second) {
        return;
    }
    std::vector<Ballot> ballots;
    for (const auto& voter : members_) {
        if (voter.seat && &voter != &target) {
            ballots.push_back({voter.endpoint.ip, target.votes.contains(voter.id)});
        }
    }
    const auto by_neighbours = count_kick_by_neighbours(ballots, target.endpoint.ip);
    const auto by_crew = count_kick_by_crew(ballots, target.seat.has_value());
    const bool is_neighbour = member.endpoint.ip == target.endpoint.ip;
    const auto& shown = is_neighbour && !by_crew.passes() ? by_neighbours : by_crew;
    const bool shared = !is_neighbour && std::ranges::count(ballots, member.endpoint.ip, &Ballot::ip) > 1;
    announce(fmt::format("Vote to remove {}: {} of {}.{}", target.name, shown.votes, shown.needed,
                         shared ? " Pilots who share a network address have one vote between them." : ""));
    roster_changed_ = true;
    if (by_crew.passes() || by_neighbours.passes()) {
        const bool only_neighbours = std::ranges::none_of(
            ballots, [&](const Ballot& each) { return each.agrees && each.ip != target.endpoint.ip; });
        kick(target, "voted out", "by a vote", only_neighbours);
    }
}

}  // namespace sz
