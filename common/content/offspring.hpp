#pragma once

#include <set>

#include "common/content/content.hpp"

namespace sz {

/// The enemies that these weapons launch.
[[nodiscard]] std::vector<EnemyRef> launched_by(const Content& content, const std::vector<WeaponRef>& weapons);

/// The enemies that one drops or launches.
[[nodiscard]] std::vector<EnemyRef> offspring(const Content& content, const Enemy& enemy);

/// These enemies, their offspring, the offspring of those, and so on.
[[nodiscard]] std::set<EnemyRef> with_descendants(const Content& content, std::vector<EnemyRef> enemies);

}  // namespace sz
