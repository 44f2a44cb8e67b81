#include "client/profile/progress.hpp"

namespace sz {

const SectorRecord* Progress::find(std::string_view stage) const {
    const auto index = index_of(sectors, stage);
    return index ? &sectors[*index].value : nullptr;
}

void Progress::reach(const std::string& stage, std::optional<Medal> medal) {
    if (const auto index = index_of(sectors, stage)) {
        auto& best = sectors[*index].value.medal;
        best = std::max(best, medal);
    } else if (std::ssize(sectors) < max_definitions) {
        sectors.push_back({stage, {medal}});
    }
}

std::vector<StageRef> Progress::starts(ModeRef mode, const Content& content) const {
    auto stages = content[mode].stages;
    while (mode == content.rules.mode && stages.size() > 1 && find(content.name(stages.back())) == nullptr) {
        stages.pop_back();
    }
    return stages;
}

void record_run(Progress& progress, const Run& run, std::optional<StageRef> flown, const Content& content) {
    const auto& stages = content[run.setup.mode].stages;
    const auto place = std::ranges::find(stages, flown);
    if (run.setup.mode != content.rules.mode || place == stages.end()) {
        return;
    }
    const bool cleared = run.phase == Phase::interlude || run.phase == Phase::won;
    progress.reach(content.name(*place), cleared ? run.medal : std::nullopt);
    if (run.phase == Phase::interlude && place + 1 != stages.end()) {
        progress.reach(content.name(*(place + 1)));
    }
}

}  // namespace sz
