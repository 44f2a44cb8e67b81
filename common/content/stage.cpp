#include "common/content/stage.hpp"

#include <algorithm>

namespace sz {

std::vector<FormationMember> members_of(const Formation& formation) {
    const auto width = static_cast<int>(std::ranges::max(formation.rows, {}, &std::string::size).size());
    const auto height = static_cast<int>(formation.rows.size());
    std::vector<FormationMember> members;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < std::ssize(formation.rows[row]); ++column) {
            const auto entry =
                std::ranges::find(formation.legend, formation.rows[row].substr(column, 1), &Named<EnemyRef>::name);
            if (entry != formation.legend.end()) {
                const Position offset{formation.spacing.x * (2 * column - width + 1) / 2,
                                      formation.spacing.y * (height - 1 - 2 * row) / 2,
                                      formation.spacing.z * (height - 1 - row)};
                members.push_back({entry->value, offset, formation.delay * std::ssize(members)});
            }
        }
    }
    return members;
}

}  // namespace sz
