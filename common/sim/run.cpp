#include "common/sim/run.hpp"

#include <fmt/format.h>

#include "common/base/maths.hpp"
#include "common/base/text.hpp"

namespace sz {
namespace {

std::string known_names(const Content& content) {
    std::vector<std::string_view> names;
    for (const auto& mode : content.all<Table::mode>()) {
        names.emplace_back(mode.name);
    }
    for (const auto& stage : content.all<Table::stage>()) {
        if (std::ranges::count(names, stage.name) == 0) {
            names.emplace_back(stage.name);
        }
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

/// The default mode if it lists the stage or none does, or else the first that does.
ModeRef mode_of(StageRef stage, const Content& content) {
    const auto lists = [&](ModeRef mode) { return std::ranges::count(content[mode].stages, stage) > 0; };
    for (std::size_t i = 0; i < content.all<Table::mode>().size() && !lists(content.rules.mode); ++i) {
        if (const auto mode = from_raw<ModeRef>(static_cast<std::int64_t>(i)); lists(mode)) {
            return mode;
        }
    }
    return content.rules.mode;
}

}  // namespace

int ramp(const Run& run, const Content& content) {
    return 100 + std::min(content[run.setup.mode].ramp * run.level, 300);
}

int points_for(const Enemy& enemy, const Run& run, Tick tick, const Content& content) {
    const auto points = percent_of(enemy.score, content[run.setup.difficulty].score);
    return percent_of(points, ramp(run, content)) * run.multiplier.at(tick);
}

int stages_skipped(const Setup& setup, const Content& content) {
    const auto& stages = content[setup.mode].stages;
    return static_cast<int>((std::ranges::find(stages, setup.stage) - stages.begin()) % std::ssize(stages));
}

int stages_cleared(const Run& run, const Content& content) {
    return std::max(0, run.level - stages_skipped(run.setup, content));
}

Setup default_setup(const Content& content) {
    const auto& rules = content.rules;
    return {.mode = rules.mode, .stage = content[rules.mode].stages.front(), .difficulty = rules.difficulty};
}

Result<Setup> setup_named(std::string_view name, const Content& content) {
    const auto colon = name.find(':');
    const auto head = name.substr(0, colon);
    const auto slash = head.find('/');
    const auto mode = content.find<Table::mode>(head.substr(0, slash));
    const auto stage = content.find<Table::stage>(head.substr(slash + 1));
    auto setup = default_setup(content);
    if (mode && (slash == std::string_view::npos || stage)) {
        setup.mode = *mode;
        setup.stage = slash == std::string_view::npos ? content[*mode].stages.front() : *stage;
    } else if (stage && slash == std::string_view::npos) {
        setup.mode = mode_of(*stage, content);
        setup.stage = *stage;
    } else {
        return failure("unknown stage '{}'; use one of: {}", clean_text(head, 60), known_names(content));
    }
    if (colon != std::string_view::npos) {
        const auto& steps = content[setup.stage].steps;
        const auto bookmark = name.substr(colon + 1);
        const auto found = std::ranges::find(steps, bookmark, &Step::bookmark);
        if (found == steps.end()) {
            return failure("the stage '{}' has no bookmark '{}'", content.name(setup.stage), clean_text(bookmark, 60));
        }
        setup.step = static_cast<int>(found - steps.begin());
    }
    return setup;
}

}  // namespace sz
