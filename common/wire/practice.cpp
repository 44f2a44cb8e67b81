#include "common/wire/practice.hpp"

namespace sz {

std::optional<Practice> practice_of(const Setup& setup, const Content& content) {
    const auto& mode = content[setup.mode];
    if (setup.step > 0) {
        return Practice::bookmark;
    }
    if (setup.stage != mode.stages.front()) {
        return std::ranges::count(mode.stages, setup.stage) > 0 ? Practice::later_stage : Practice::foreign_stage;
    }
    return mode.ranked ? std::nullopt : std::optional{Practice::unranked_mode};
}

}  // namespace sz
