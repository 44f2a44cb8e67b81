#pragma once

#include "common/sim/run.hpp"

namespace sz {

struct SectorRecord {
    std::optional<Medal> medal;  ///< The best so far.

    bool operator==(const SectorRecord&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("medal", medal));
    }
};

/// The sectors that the pilot has reached, by the names of their stages.
struct Progress {
    std::vector<Named<SectorRecord>> sectors;

    /// Null if it has not been reached.
    [[nodiscard]] const SectorRecord* find(std::string_view stage) const;
    /// Never takes a better medal away.
    void reach(const std::string& stage, std::optional<Medal> medal = {});
    /// The stages from which a run of this mode may start. Only the campaign, the default mode, has to be earned.
    [[nodiscard]] std::vector<StageRef> starts(ModeRef mode, const Content& content) const;

    bool operator==(const Progress&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("sector", sectors, {0, max_definitions}));
    }
};

/// Adds what a run of the campaign has earned so far. `flown` is the stage in which the pilot last flew.
void record_run(Progress& progress, const Run& run, std::optional<StageRef> flown, const Content& content);

}  // namespace sz
