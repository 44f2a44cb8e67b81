#pragma once

#include <list>

#include "server/room/member.hpp"
#include "server/room/news.hpp"

namespace sz {

/// Follows one run from take-off: who flies it, and whether it can go on a leaderboard.
///
/// A run's crew is the line-up of people and wingmates that has flown it longest. The run is ranked while other
/// line-ups have flown no more than the allowance. So a stranger's short visit, or a friend who is a moment late,
/// changes nothing. If the crew changes for longer, the run is ranked as it stood before that change.
class RunTally {
public:
    /// The allowance is this, or a twentieth of the run if that is more. Each extra person uses it up separately.
    static constexpr Ticks least_allowance = 10s;

    /// The content must outlive it.
    RunTally(const Content& content, const Setup& setup) : content_{&content}, practice_{practice_of(setup, content)} {}

    /// Call after each step. Steps after the run has ended add only the pilots' last kills.
    void add_step(const State& state, const std::list<Member>& members, int wingmates);
    void note_inspector() { practice_ = Practice::inspector; }

    [[nodiscard]] Standing standing() const;
    /// The whole run, and before it any ranked part of a run that became practice. They name no room.
    [[nodiscard]] std::vector<RunResult> results(const Run& run) const;

private:
    struct Lineup {
        int people = 0;
        int away = 0;  ///< People whose seats are held. They may count as crew, but never as too many.
        int autopilots = 0;
        int wingmates = 0;
        bool operator==(const Lineup&) const = default;
    };
    struct Stint {
        Lineup lineup;
        Ticks time{};
    };
    struct Flier {
        RunResult::Pilot pilot;  ///< With the figures of its earlier stays.
        PlayerId stay{};
        Record record;  ///< Of its latest stay.
        Ticks flown{};
    };

    /// How much of the allowance one tick of a line-up uses.
    [[nodiscard]] static int cost(const Lineup& lineup, const Lineup& crew);
    [[nodiscard]] Ticks allowance() const { return std::max(least_allowance, duration_ / 20); }
    [[nodiscard]] Flier& flier_for(const Member& member);
    void count(const Lineup& lineup);
    [[nodiscard]] RunResult result(const Run& run) const;

    const Content* content_;
    std::optional<Practice> practice_;  ///< A reason that nothing can undo.
    Ticks duration_{};
    std::vector<Flier> fliers_;  ///< In order of arrival.
    std::vector<Stint> stints_;  ///< One for each line-up.
    Lineup crew_;
    Lineup latest_;
    bool steady_ = true;  ///< The allowance has not been exceeded.
    std::optional<RunResult> before_change_;
};

}  // namespace sz
