#include "common/content/offspring.hpp"

namespace sz {

std::vector<EnemyRef> launched_by(const Content& content, const std::vector<WeaponRef>& weapons) {
    std::vector<EnemyRef> found;
    for (const auto weapon : weapons) {
        if (const auto launched = content[weapon].launches) {
            found.push_back(*launched);
        }
    }
    return found;
}

std::vector<EnemyRef> offspring(const Content& content, const Enemy& enemy) {
    auto found = launched_by(content, enemy.weapons);
    std::ranges::transform(enemy.drops, std::back_inserter(found), &Drop::enemy);
    return found;
}

std::set<EnemyRef> with_descendants(const Content& content, std::vector<EnemyRef> enemies) {
    std::set<EnemyRef> seen;
    while (!enemies.empty()) {
        const auto next = enemies.back();
        enemies.pop_back();
        if (seen.insert(next).second) {
            std::ranges::copy(offspring(content, content[next]), std::back_inserter(enemies));
        }
    }
    return seen;
}

}  // namespace sz
