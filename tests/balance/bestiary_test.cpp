#include <set>

#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

/// Each enemy, and the sector that has a bookmark of its name.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> bestiary{{
    {"bug", "dawn"},
    {"dart", "dawn"},
    {"invader", "dawn"},
    {"splitter", "dawn"},
    {"battleship", "storm"},
    {"missile_boat", "storm"},
    {"bearer", "rift"},
    {"sniper", "rift"},
    {"minelayer", "rift"},
    {"submarine", "abyss"},
    {"leech", "abyss"},
    {"healer", "inferno"},
}};

TEST_CASE("each of the twelve enemies has its own mesh and voice") {
    const auto& content = game_content();
    std::set<MeshRef> meshes;
    std::set<SoundRef> voices;
    for (const auto& entry : bestiary) {
        const auto& enemy = content[content.find<Table::enemy>(entry.first).value()];
        meshes.insert(enemy.model.mesh);
        voices.insert(enemy.voice.value());
    }
    CHECK(meshes.size() == bestiary.size());
    CHECK(voices.size() == bestiary.size());
}

TEST_CASE("a lone novice meets each enemy at its bookmark, and can beat it") {
    const auto entry = GENERATE(from_range(bestiary));
    const auto enemy = entry.first;
    CAPTURE(enemy);
    Sortie sortie{game_content(), {.stage = fmt::format("{}:{}", entry.second, enemy), .skill = novice_skill}};
    REQUIRE(sortie.play_until([&] { return sortie.count(enemy) > 0; }, 1s));

    const auto kind = sortie.find(enemy)->kind;
    // Any nearer, and it might have died by ramming the ship.
    const auto shot_down = [&](const Hostile& hostile) {
        return hostile.kind == kind && hostile.killer && hostile.at.z > units(50);
    };
    CHECK(sortie.play_until([&] { return std::ranges::any_of(sortie.state().hostiles, shot_down); }, 25s));
}

TEST_CASE("a lone expert beats each boss before its patience runs out") {
    const std::string stage = GENERATE("dawn", "storm", "rift", "abyss", "inferno");
    CAPTURE(stage);
    Sortie sortie{game_content(), {.stage = stage + ":boss", .skill = expert_skill}};
    const int level = sortie.run().level;
    REQUIRE(sortie.play_until([&] { return sortie.run().boss.has_value(); }, 5s));

    const auto& boss = game_content()[*sortie.run().boss];
    CHECK(boss.phases.size() >= 3);
    CHECK(sortie.play_until([&] { return sortie.run().level > level; }, boss.patience));
}

}  // namespace
}  // namespace sz
