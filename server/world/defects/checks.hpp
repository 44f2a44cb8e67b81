#pragma once

// The parts of `find_defects`.

#include "common/content/load.hpp"

namespace sz {

/// Collects the defects of one definition.
struct DefectList {
    const Content& content;
    Table table;
    const std::string& name;
    std::vector<Defect>& defects;

    /// `inner` is a TOML path inside the definition.
    void add(std::string inner, std::string cause, std::optional<PathRef> path = {}) const {
        defects.push_back({{table, name, std::move(inner), std::move(cause)}, path});
    }
};

/// Each kind of enemy that a wave sends.
[[nodiscard]] std::vector<EnemyRef> enemies_of(const Wave& wave, const Content& content);

void find_wave_defects(const DefectList& list, const Wave& wave, const std::string& inner);
/// For an enemy that is dropped or launched, and so may start anywhere.
void find_offspring_defects(const DefectList& list, EnemyRef kind, const std::string& inner);
void find_boss_defects(const DefectList& list, const Boss& boss);

}  // namespace sz
