#pragma once

#include <cstdint>

#include "common/base/fields.hpp"

namespace sz {

/// The kinds of definition. A file defines one with a header such as `[enemy.bug]`.
enum class Table {
    tag,
    mesh,
    sky,
    sound,
    song,
    path,
    weapon,
    enemy,
    formation,
    boss,
    stage,
    upgrade,
    difficulty,
    mode
};
constexpr auto names_of(Table /*table*/) {
    return words("tag", "mesh", "sky", "sound", "song", "path", "weapon", "enemy", "formation", "boss", "stage",
                 "upgrade", "difficulty", "mode");
}

inline constexpr int max_definitions = 500;
inline constexpr int max_tags = 31;

using MeshRef = Ref<Table::mesh>;
using SkyRef = Ref<Table::sky>;
using SoundRef = Ref<Table::sound>;
using SongRef = Ref<Table::song>;
using PathRef = Ref<Table::path>;
using WeaponRef = Ref<Table::weapon>;
using EnemyRef = Ref<Table::enemy>;
using FormationRef = Ref<Table::formation>;
using BossRef = Ref<Table::boss>;
using StageRef = Ref<Table::stage>;
using UpgradeRef = Ref<Table::upgrade>;
using DifficultyRef = Ref<Table::difficulty>;
using ModeRef = Ref<Table::mode>;

/// A set of tags, one bit for each. Files write a list of their names.
struct Tags {
    std::uint32_t raw = 0;

    [[nodiscard]] constexpr bool any_of(Tags other) const { return (raw & other.raw) != 0; }
};
constexpr Range range_of(Tags /*tags*/) {
    return {0, (std::int64_t{1} << max_tags) - 1};
}

/// Files write "#rrggbb".
struct Colour {
    std::uint32_t raw = 0xffffff;
};
constexpr Range range_of(Colour /*colour*/) {
    return {0, 0xffffff};
}

inline constexpr Range title_size{0, 60};
inline constexpr Range sentence_size{0, 160};

}  // namespace sz
