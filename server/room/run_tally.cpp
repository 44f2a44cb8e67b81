#include "server/room/run_tally.hpp"

#include "server/room/rules_fingerprint.hpp"

namespace sz {

RunTally::RunTally(RunId id, const Setup& setup, const Content& content)
    : id_{id},
      board_{.mode = content.name(setup.mode), .difficulty = content.name(setup.difficulty)},
      practice_{practice_of(setup, content)} {
    board_.rules = *rules_fingerprint(content, board_.mode, board_.difficulty);
}

void RunTally::note_inspector() {
    practice_ = Practice::inspector;
    ranked_part_.reset();
}

void RunTally::end_ranking(Practice reason, const CarriedRun& run) {
    if (!standing().practice) {
        ranked_part_ = result(run);
    }
    practice_ = practice_.value_or(reason);
}

void RunTally::add_step(const World& world, const std::list<Member>& members, int wingmates) {
    const auto& state = world.state;
    Lineup lineup{.wingmates = wingmates};
    for (const auto& member : members) {
        if (member.seat) {
            ++(member.away ? lineup.away : member.autopilot ? lineup.autopilots : lineup.people);
        }
    }
    const bool counts = state.run.under_way() && lineup.people + lineup.autopilots > 0;
    if (counts && !standing().practice && duration_ > Ticks{} && cost(latest_, crew_) == 0 && cost(lineup, crew_) > 0) {
        ranked_part_ = result(carried_run(world));
    }
    for (const auto& member : members) {
        if (member.seat && state.crew[*member.seat]) {
            auto& flier = flier_for(member);
            // For the first horizon, a ship still has its record of the run before.
            const auto record = duration_ < world.rules().horizon ? Record{} : state.crew[*member.seat]->record;
            flier.score = record.score;
            flier.kills = record.kills;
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
    const auto known =
        std::ranges::find(fliers_, member.key, [](const Flier& flier) -> const auto& { return flier.pilot.key; });
    if (known != fliers_.end()) {
        if (std::exchange(known->stay, member.id) != member.id) {
            known->pilot = known->total();
            known->pilot.name = member.name;
        }
        return *known;
    }
    // Any number of strangers may pass through. Whoever flew least makes room, but not one of the latest to come.
    if (fliers_.size() == max_pilots_in_result) {
        fliers_.erase(std::ranges::min_element(fliers_.begin(), fliers_.end() - max_seats, {}, &Flier::flown));
    }
    fliers_.push_back({{member.key, member.name}, member.id});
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
    if (!practice_ && steady_ && crew_.autopilots == 0) {
        return {};
    }
    return {
        practice_.value_or(crew_.autopilots + latest_.autopilots > 0 ? Practice::autopilot : Practice::crew_changed),
        ranked_part_ && ranked_part_->score > 0 ? std::optional{ranked_part_->score} : std::nullopt};
}

RunResult RunTally::result(const CarriedRun& run) const {
    RunResult result{.id = id_,
                     .board = board_,
                     .practice = standing().practice,
                     .stage = run.stage,
                     .stages_cleared = run.stages_cleared,
                     .won = run.phase == Phase::won,
                     .score = run.score,
                     .duration = duration_};
    result.board.crew_size = crew_.people + crew_.autopilots;
    result.board.wingmates = crew_.wingmates;
    // It names those who flew longest, and anyone else who flew for more than the allowance.
    for (const auto& flier : fliers_) {
        const auto ahead = std::ranges::count_if(fliers_, [&](const Flier& other) {
            return other.flown > flier.flown || (other.flown == flier.flown && &other < &flier);
        });
        if (ahead < result.board.crew_size || flier.flown > allowance()) {
            result.pilots.push_back(flier.total());
        }
    }
    return result;
}

std::vector<RunResult> RunTally::results(const CarriedRun& run) const {
    return standing().ranked_score ? std::vector{*ranked_part_, result(run)} : std::vector{result(run)};
}

}  // namespace sz
