#pragma once

#include "server/world/world.hpp"

namespace sz {

/// What a crew keeps if its world cannot be restored exactly. It goes by names, so it holds under other content.
struct CarriedRun {
    struct Pilot {
        std::array<int, stat_count> boosts{};
        int picks_owed = 0;
        Record record;

        template <class Archive>
        void serialize(Archive& archive) {
            archive(field("boosts", boosts, between(0, max_boost)), field("picks_owed", picks_owed, count_range),
                    field("record", record));
        }
    };

    std::string mode;
    std::string difficulty;
    std::string first_stage;
    std::string bookmark;
    int wingmates = 0;
    Tick tick{};
    Phase phase = Phase::lobby;
    std::string stage;
    int level = 0;
    int stages_cleared = 0;
    std::int64_t score = 0;
    int hull = 0;
    int max_hull = 1;
    int spare_ships = 0;
    std::array<int, 3> medals{};
    PerSeat<std::optional<Pilot>> pilots;

    [[nodiscard]] bool under_way() const { return Run{.phase = phase}.under_way(); }

    template <class Archive>
    void serialize(Archive& archive) {
        constexpr Range name{0, max_name_bytes};
        constexpr auto stages = between(0, level_limit);
        archive(list("mode", mode, name), list("difficulty", difficulty, name), list("first_stage", first_stage, name),
                list("bookmark", bookmark, name), field("wingmates", wingmates, between(0, max_seats - 1)),
                field("tick", tick), field("phase", phase), list("stage", stage, name), field("level", level, stages),
                field("stages_cleared", stages_cleared, stages), field("score", score, Range{0, score_limit}),
                field("hull", hull, between(0, 100000)), field("max_hull", max_hull, between(1, 100000)),
                field("spare_ships", spare_ships, between(0, 100)), field("medals", medals, stages),
                field("pilots", pilots.each));
    }
};

[[nodiscard]] CarriedRun carried_run(const World& world);

/// None if this content lacks its mode, its difficulty or its first stage.
[[nodiscard]] std::optional<Setup> setup_of(const CarriedRun& carried, const Content& content);

/// Puts a new world's seated crew at the start of the stage that a run had reached, with all that it had earned.
/// False, with nothing changed, if the world's content has no such stage in that mode.
[[nodiscard]] bool continue_run(World& world, const CarriedRun& carried);

}  // namespace sz
