#include "server/room/run_tally.hpp"

#include "server/room/rules_fingerprint.hpp"

namespace sz {

void RunTally::add_step(const State& state, const std::list<Member>& members, int wingmates) {
    Lineup lineup{.wingmates = wingmates};
    for (const auto& member : members) {
        if (member.seat) {
            ++(member.away ? lineup.away : member.autopilot ? lineup.autopilots : lineup.people);
        }
    }
    const bool counts = state.run.under_way() && lineup.people + lineup.autopilots > 0;
    if (counts && !standing().practice && duration_ > Ticks{} && cost(latest_, crew_) == 0 && cost(lineup, crew_) > 0) {
        before_change_ = result(state.run);
    }
    for (const auto& member : members) {
        if (member.seat && state.crew[*member.seat]) {
            auto& flier = flier_for(member);
            // For the first horizon, a ship still has its record of the run before.
            flier.record = duration_ < content_->rules.horizon ? Record{} : state.crew[*member.seat]->record;
            flier.flown += Ticks{counts && !member.away && !member.autopilot ? 1 : 0};
        }
    }
    if (counts) {
        count(lineup);
    }
}

int RunTally::cost(const Lineup& lineup, const Lineup& crew) {
    const int extra = std::max(0, lineup.people - crew.people) + std::abs(lineup.autopilots - crew.autopilots);
    const bool differs = lineup.people + lineup.away < crew.people || lineup.wingmates != crew.wingmates;
    return std::max(extra, differs ? 1 : 0);
}

RunTally::Flier& RunTally::flier_for(const Member& member) {
    if (const auto same = std::ranges::find(fliers_, member.player, &Flier::stay); same != fliers_.end()) {
        return *same;
    }
    const auto back = std::ranges::find(fliers_, member.key, [](const Flier& flier) { return flier.pilot.key; });
    if (back != fliers_.end()) {
        back->pilot = {member.key, member.name, back->pilot.score + back->record.score,
                       back->pilot.kills + back->record.kills};
        back->stay = member.player;
        return *back;
    }
    // Any number of strangers may pass through. Whoever flew least makes room, but not one of the latest to come.
    constexpr std::size_t most_fliers = 64;
    if (fliers_.size() == most_fliers) {
        fliers_.erase(std::ranges::min_element(fliers_.begin(), fliers_.end() - max_seats, {}, &Flier::flown));
    }
    fliers_.push_back({{member.key, member.name}, member.player});
    return fliers_.back();
}

void RunTally::count(const Lineup& lineup) {
    auto stint = std::ranges::find(stints_, lineup, &Stint::lineup);
    stint = stint != stints_.end() ? stint : stints_.insert(stint, {lineup});
    stint->time += Ticks{1};
    duration_ += Ticks{1};
    latest_ = lineup;
    crew_ = std::ranges::max(stints_, {}, &Stint::time).lineup;
    Ticks used{};
    for (const auto& each : stints_) {
        used += each.time * cost(each.lineup, crew_);
    }
    steady_ = used <= allowance();
}

Standing RunTally::standing() const {
    if (practice_ || (steady_ && crew_.autopilots == 0)) {
        return {practice_};
    }
    return {crew_.autopilots + latest_.autopilots > 0 ? Practice::autopilot : Practice::crew_changed,
            before_change_ && before_change_->score > 0 ? std::optional{before_change_->score} : std::nullopt};
}

RunResult RunTally::result(const Run& run) const {
    RunResult result{.board = {.mode = content_->name(run.setup.mode),
                               .difficulty = content_->name(run.setup.difficulty),
                               .crew_size = crew_.people + crew_.autopilots,
                               .wingmates = crew_.wingmates},
                     .practice = standing().practice,
                     .stage = content_->name(run.stage),
                     .stages_cleared = stages_cleared(run, *content_),
                     .won = run.phase == Phase::won,
                     .score = run.score,
                     .duration = duration_};
    // It names those who flew longest, and anyone else who flew for more than the allowance.
    for (const auto& flier : fliers_) {
        const auto ahead = std::ranges::count_if(fliers_, [&](const Flier& other) {
            return other.flown > flier.flown || (other.flown == flier.flown && &other < &flier);
        });
        if (ahead < result.board.crew_size || flier.flown > allowance()) {
            result.pilots.push_back({flier.pilot.key, flier.pilot.name, flier.pilot.score + flier.record.score,
                                     flier.pilot.kills + flier.record.kills});
        }
    }
    return result;
}

std::vector<RunResult> RunTally::results(const Run& run) const {
    std::vector<RunResult> results;
    if (standing().ranked_score) {
        results.push_back(*before_change_);
    }
    results.push_back(result(run));
    const auto rules = rules_fingerprint(*content_, results.back().board.mode, results.back().board.difficulty);
    for (auto& each : results) {
        each.board.rules = *rules;
    }
    return results;
}

}  // namespace sz
