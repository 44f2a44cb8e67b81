#pragma once

#include <list>

#include "server/room/member.hpp"
#include "server/room/run_result.hpp"
#include "server/world/carried_run.hpp"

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

    RunTally() = default;
    RunTally(RunId id, const Setup& setup, const Content& content);

    /// Call after each step. Steps after the run has ended add only the pilots' last kills.
    void add_step(const World& world, const std::list<Member>& members, int wingmates);
    /// The whole run is practice.
    void note_inspector();
    /// The run is ranked as it stands, and the rest of it is practice.
    void end_ranking(Practice reason, const CarriedRun& run);

    [[nodiscard]] RunId id() const { return id_; }
    [[nodiscard]] const std::string& rules() const { return board_.rules; }
    [[nodiscard]] Standing standing() const;
    /// The whole run, and before it any ranked part of a run that became practice. They name no room.
    [[nodiscard]] std::vector<RunResult> results(const CarriedRun& run) const;

    bool operator==(const RunTally&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("id", id_), field("board", board_), field("practice", practice_),
                field("duration", duration_, tick_range), list("fliers", fliers_, {0, max_pilots_in_result}),
                list("stints", stints_, {0, 1000}), field("crew", crew_), field("latest", latest_),
                field("steady", steady_), field("ranked_part", ranked_part_));
    }

private:
    struct Lineup {
        int people = 0;
        int away = 0;  ///< People whose seats are held. They may count as crew, but never as too many.
        int autopilots = 0;
        int wingmates = 0;

        bool operator==(const Lineup&) const = default;
        template <class Archive>
        void serialize(Archive& archive) {
            constexpr auto seats = between(0, max_seats);
            archive(field("people", people, seats), field("away", away, seats), field("autopilots", autopilots, seats),
                    field("wingmates", wingmates, seats));
        }
    };
    struct Stint {
        Lineup lineup;
        Ticks time{};

        bool operator==(const Stint&) const = default;
        template <class Archive>
        void serialize(Archive& archive) {
            archive(field("lineup", lineup), field("time", time, tick_range));
        }
    };
    struct Flier {
        RunResult::Pilot pilot;  ///< With the figures of its earlier stays.
        MemberId stay{};
        int score = 0;  ///< In its latest stay.
        int kills = 0;
        Ticks flown{};

        [[nodiscard]] RunResult::Pilot total() const {
            return {pilot.key, pilot.name, pilot.score + score, pilot.kills + kills};
        }

        bool operator==(const Flier&) const = default;
        template <class Archive>
        void serialize(Archive& archive) {
            archive(field("pilot", pilot), field("stay", stay), field("score", score, between(0, Record::limit)),
                    field("kills", kills, between(0, Record::limit)), field("flown", flown, tick_range));
        }
    };

    /// How much of the allowance one tick of a line-up uses.
    [[nodiscard]] static int cost(const Lineup& lineup, const Lineup& crew);
    [[nodiscard]] Ticks allowance() const { return std::max(least_allowance, duration_ / 20); }
    [[nodiscard]] Flier& flier_for(const Member& member);
    void count(const Lineup& lineup);
    [[nodiscard]] RunResult result(const CarriedRun& run) const;

    RunId id_{};
    BoardKey board_;                    ///< Less its crew.
    std::optional<Practice> practice_;  ///< A reason that nothing can undo.
    Ticks duration_{};
    std::vector<Flier> fliers_;  ///< In order of arrival.
    std::vector<Stint> stints_;  ///< One for each line-up.
    Lineup crew_;
    Lineup latest_;
    bool steady_ = true;                    ///< The allowance has not been exceeded.
    std::optional<RunResult> ranked_part_;  ///< What goes on the board if the run ends as practice.
};

}  // namespace sz
