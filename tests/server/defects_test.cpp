#include "server/world/defects/defects.hpp"

#include "server/ops/policy_files.hpp"
#include "server/world/defects/reach.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

/// With the folder left off the start of each line.
ContentReview review_of(std::string_view toml) {
    const TemporaryFolder folder;
    folder.write("mine.toml", toml);
    auto review = review_content(content_folders(folder.path()), find_defects);
    INFO((review ? "" : review.error().front()));
    REQUIRE(review);
    for (auto* lines : {&review->defects, &review->replacements}) {
        for (auto& line : *lines) {
            line.erase(0, folder.path().string().size() + 1);
        }
    }
    return std::move(*review);
}

/// One line, which defines an enemy.
std::string enemy_line(std::string_view name, std::string_view keys) {
    return fmt::format("enemy.{} = {{ model = {{ mesh = 'bug', size = 9 }}, radius = 20, health = 200, {} }}\n", name,
                       keys);
}

/// Its target is on line 3.
std::string boss_at(std::string_view point, std::string_view target_keys = "tags = ['flyer']",
                    std::string_view more_parts = "") {
    return enemy_line("e", target_keys) +
           fmt::format("path.p = {{ points = [{}], duration = 9, loop = true }}\n", point) +
           fmt::format("boss.b = {{ part = {{ a.enemy = 'e'{} }}, phase = [{{ path = 'p', targets = ['a'] }}] }}\n",
                       more_parts);
}

/// One line, which defines a stage.
std::string stage_line(std::string_view steps) {
    return fmt::format("stage.s = {{ sky = 'dawn', song = 'dawn', step = [{}] }}\n", steps);
}

TEST_CASE("the game's own content and the example have no defects, and the example replaces nothing") {
    const auto review = review_content(content_folders(source_folder() / "docs/example-content"), find_defects).value();
    CAPTURE(review.defects, review.replacements);
    CHECK(review.defects.empty());
    CHECK(review.replacements.empty());
}

TEST_CASE("a boss that cannot be destroyed is named with its file, its line and the cause") {
    const std::string usual = "[0, 90, 450]";
    const std::string duel = ", o.enemy = 'challenger_orb', d.enemy = ";
    const auto [toml, cause] = GENERATE_COPY(table<std::string, std::string>({
        {boss_at("[0, 90, -450]"), "stays behind the pilots, at z = -450 or less (the path 'p' is at "},
        {boss_at("[0, 90, 1500], [0, 90, 1300]"), "comes no nearer than z = 1300, and the guns' range is 1100"},
        {boss_at("[700, 90, 450]"), "is never both in range and where a lone pilot can aim"},
        {boss_at("[0, 600, 450]"), "is never both in range and where a lone pilot can aim"},
        {boss_at(usual, "score = 1", duel + "'d'") +
             enemy_line("d", "tags = ['flyer'], moves = [{ kind = 'paddle', speed = 9 }]"),
         "has no tag that a weapon hits, and no orb is served"},
        {boss_at("[0, -50, 450]"), "stays under the sea"},
        {boss_at("[0, 0, 600]", "tags = ['naval']"), "is hit only by bombs"},
        {boss_at("[0, 90, 300]", "tags = ['naval']"), "is hit only by bombs"},
        {boss_at(usual, "tags = ['flyer'], moves = [{ kind = 'chase', speed = 99 }]"),
         "is gone for good once it flies past"},
        {boss_at(
             usual,
             "tags = ['flyer'], moves = [{ kind = 'hover', speed = 99, nearest = 1500, farthest = 1600, stay = 2 }]"),
         "comes no nearer than z = 1500"},
        {boss_at(usual, "tags = ['flyer']", ", h.enemy = 'h'") +
             enemy_line("h", "heal = { tags = ['flyer'], reach = 99, amount = 999, every = 0.25 }"),
         "is healed by the guarded part 'h'"},
        {boss_at(usual, "score = 1", duel + "'d'") + "[enemy.d]\nmodel = { mesh = 'bug', size = 9 }\nradius = "
                                                     "300\nhealth = 1\nmoves = [{ kind = 'paddle', speed = 9 }]",
         "has no tag that a weapon hits, and the paddle is too large"},
    }));
    CAPTURE(toml);
    const auto defects = review_of(toml).defects;
    REQUIRE(defects.size() == 1);
    CAPTURE(defects[0]);
    CHECK(defects[0].starts_with("mine.toml:3: boss 'b': 'a' cannot be destroyed: it " + cause));
}

TEST_CASE("whatever else cannot work is named with its file, its line and the cause") {
    const auto sent = [](std::string_view keys, std::string_view wave = "") {
        return enemy_line("e", keys) + stage_line(fmt::format("{{ wave = {{ enemy = 'e'{} }} }}", wave));
    };
    const std::string duel =
        "boss.b.part = { d.enemy = 'challenger_paddle', c.enemy = 'challenger_crown', o = { enemy = 'challenger_orb'";
    const auto [toml, expected] = GENERATE_COPY(table<std::string, std::string>({
        {stage_line("{ say = '{fire} and {shoot}' }"),
         "1: stage 's': players would read '{shoot}' as it is written; use one of: {steer}"},
        {stage_line("{ say = '{Fire}' }"),
         "1: stage 's': players would read '{Fire}' as it is written; did you mean '{fire}'?"},
        {stage_line("{ say = 'Press {bomb' }"), "1: stage 's': players would read '{bomb'"},
        {"boss.b.part.a.enemy = 'bug'\nboss.b.phase = [{ path = 'tunnel_end', targets = ['a'], say = '{}' }]\n" +
             enemy_line("bug", "tags = ['flyer']"),
         "2: boss 'b': players would read '{}'"},
        {"[upgrade.u]\npercent = 5\ntext = 'Hold {fire}.'",
         "3: upgrade 'u': players would read '{fire}' as it is written; it works only in a 'say'"},
        {sent("tags = ['flyer']", ", at = [0, 90, -450]"),
         "2: stage 's': 'e' appears at [0, 90, -450], which is out of play"},
        {sent("tags = ['flyer']", ", at = [0, 1600, 900]"),
         "2: stage 's': 'e' appears at [0, 1600, 900], which is out of play"},
        {sent("tags = ['flyer']", ", path = 'swoop', at = [0, 0, 1900]"), "2: stage 's': 'e' appears at "},
        {sent("tags = ['flyer']", ", path = 'p'") +
             "path.p = { points = [[0, 90, 1400], [0, 90, 2000]], duration = 2 }",
         "2: stage 's': 'e' cannot be shot down: it comes no nearer than z = 1400"},
        {sent("breach = 2"), "2: stage 's': 'e' cannot be shot down: it has no tag that a weapon hits"},
        {sent("tags = ['naval']"), "2: stage 's': 'e' cannot be shot down: it is hit only by bombs"},
        {sent("tags = ['flyer']", ", at = [0, -50, 900]"),
         "2: stage 's': 'e' cannot be shot down: it stays under the sea"},
        {sent(
             "tags = ['flyer'], moves = [{ kind = 'hover', speed = 99, nearest = 1500, farthest = 1600, stay = 300 }]"),
         "2: stage 's': 'e' keeps the stage from ending for 300 seconds"},
        {stage_line("{ wave = { enemy = 'challenger_paddle' } }"),
         "1: stage 's': 'challenger_paddle' keeps the stage from ending at all"},
        {enemy_line("e", "drops = [{ enemy = 'challenger_paddle' }]"),
         "1: enemy 'e': 'challenger_paddle' keeps the stage from ending at all"},
        {stage_line("{ wave = { enemy = 'cell_shield', at = [0, -99, 600] } }"),
         "1: stage 's': 'cell_shield' cannot be picked up"},
        {stage_line("{ until = 'kill' }, { wave = { enemy = 'bug' } }"),
         "1: stage 's': no pilot can end the wait for 'kill'"},
        {stage_line("{ wave = { enemy = 'bug' }, until = 'bomb' }"),
         "1: stage 's': no pilot can end the wait for 'bomb'"},
        {stage_line("{ wave = { enemy = 'hulk', at = [0, 0, 800] }, until = 'missile' }"),
         "1: stage 's': no pilot can end the wait for 'missile'"},
        {stage_line("{ wave = { enemy = 'drone' }, until = 'pickup' }"),
         "1: stage 's': no pilot can end the wait for 'pickup'"},
        {"mode.m.stages = ['swarm', 'dawn']", "1: mode 'm': the stage 'dawn' is never reached"},
        {"[weapon.w]\nperiod = 1\nrange = 100", "3: weapon 'w': it never fires"},
        {enemy_line("e", "heal = { reach = 99, amount = 9, every = 1 }"), "1: enemy 'e': it heals nothing"},
        {boss_at("[0, 90, 450]", "tags = ['flyer']", ", z = { enemy = 'e', from_phase = 2 }"),
         "3: boss 'b': 'z' never appears"},
        {"boss.b.part.a.enemy = 'dread_bridge'\nboss.b.phase = [{ path = 'tunnel_end', targets = ['a'], weapons.a = "
         "['geyser'] }]",
         "2: boss 'b': 'a' never fires 'geyser'"},
        {duel + " } }\nboss.b.phase = [{ path = 'tunnel_end', targets = ['d'] },\n{ path = 'tunnel_end', targets = "
                "['c'] }]",
         "3: boss 'b': 'c' cannot be destroyed: it has no tag that a weapon hits, and this phase lacks an orb or its "
         "paddle"},
        {duel + " } }\nboss.b.phase = [{ path = 'tunnel_end', targets = ['c', 'd'] }]",
         "2: boss 'b': 'c' cannot be destroyed: it has no tag that a weapon hits, and the orb destroys its own paddle "
         "first"},
    }));
    CAPTURE(toml);
    const auto defects = review_of(toml).defects;
    CAPTURE(defects);
    REQUIRE(defects.size() == 1);
    CHECK(defects[0].starts_with("mine.toml:" + expected));
}

TEST_CASE("odd content that works has no defects") {
    const auto toml = GENERATE(
        boss_at("[0, 90, -450], [0, 90, 1500]"), boss_at("[400, 90, 1000]"),
        boss_at("[0, -50, 300]", "tags = ['naval']"),
        boss_at("[0, 90, -450]",
                "tags = ['flyer'], moves = [{ kind = 'hover', speed = 99, nearest = 300, farthest = 400, stay = 2 }]"),
        enemy_line("rock", "tags = ['armoured'], score = 5, touch.amount = 9") +
            stage_line("{ wave = { enemy = 'rock' } }"),
        stage_line("{ wave = { enemy = 'bug', at = [1900, 1400, 2000] } }"),
        stage_line("{ wave = { enemy = 'battleship', at = [0, 0, 900] } }, { until = 'bomb' }, { until = 'pickup' }"),
        stage_line("{ say = '{steer}{aim}, {fire} {lock} {bomb} {roll}' }"));
    const auto defects = review_of(toml).defects;
    CAPTURE(toml, defects);
    CHECK(defects.empty());
}

/// A stage that sends one enemy of random tags and moves from a random place, alone or as a boss.
std::string random_stage(Random& random, bool as_boss) {
    const auto point = [&] {
        const int x = random.plus_or_minus(600);
        const int y = random.chance(30) ? 0 : random.between(-80, 400);
        return fmt::format("[{}, {}, {}]", x, y, random.between(-30, 1500));
    };
    std::string moves;
    for (int left = random.between(0, 2); left > 0; --left) {
        const int depth = random.between(40, 1500);
        moves += random.pick(std::vector{
            fmt::format("{{ kind = 'cruise', speed = 300, until = {} }},", depth),
            fmt::format("{{ kind = 'hover', speed = 300, nearest = {0}, farthest = {0}, stay = 1, hop = [50, {1}] }},",
                        depth, depth % 2 * 50),
            fmt::format("{{ kind = 'surface', nearest = {0}, farthest = {0}, below = 1, above = 2 }},", depth),
            std::string{"{ kind = 'chase', speed = 300 },"}});
    }
    const auto keys = fmt::format("tags = ['{}'], moves = [{}]", random.chance(50) ? "flyer" : "naval", moves);
    const auto first = point();
    const auto points = fmt::format("{}, {}", first, point());
    if (as_boss) {
        return boss_at(points, keys) + stage_line("{ boss = 'b' }");
    }
    return enemy_line("e", keys) + fmt::format("path.p = {{ points = [{}], duration = 9 }}\n", points) +
           stage_line(
               fmt::format("{{ wave = {{ enemy = 'e', {} }} }}", random.chance(50) ? "path = 'p'" : "at = " + first));
}

TEST_CASE("what is said to be out of reach is so when the stage is played") {
    const auto seed = GENERATE(range(1, 121));
    Random random{static_cast<std::uint64_t>(seed)};
    const bool as_boss = seed % 2 == 0;
    const auto toml = random_stage(random, as_boss);
    const auto review = review_of(toml);
    CAPTURE(seed, toml, review.defects);
    Sortie sortie{review.content, {.stage = "s"}};
    sortie.play_for(as_boss ? 40s : 0s);  // A boss passes through other places on its way in.
    const bool came_in_reach = sortie.play_until(
        [&] {
            const auto* hostile = sortie.find("e");
            return hostile != nullptr &&
                   can_hit(review.content[hostile->kind], std::array{region_at(hostile->at)}, review.content.rules);
        },
        60s);
    CHECK((review.defects.empty() || !came_in_reach));
}

TEST_CASE("a server starts with content that has defects, and has warnings to log") {
    const TemporaryFolder folder;
    folder.write("mine.toml", boss_at("[0, 90, -450]"));
    const ServerSettings settings{.content = folder.path()};
    const auto policy = load_policy(settings);
    REQUIRE(policy);
    CHECK(unpack_content(policy->content.bytes));
    CHECK(content_warnings(settings).at(0).contains("mine.toml:3: boss 'b': 'a' cannot be destroyed"));
}

TEST_CASE("each definition and rule that a folder replaces is listed with both places") {
    const auto replacements = review_of(R"([path.swoop]
duration = 8
points = [[0, 90, 900], [0, 90, 0]]
[path.mine]
duration = 8
points = [[0, 90, 900], [0, 90, 0]]
[rules]
difficulty = "hard"
[rules.arena]
half_width = 140
widening = 20
floor = 25
ceiling = 130
scroll = 170
)")
                                  .replacements;
    CAPTURE(replacements);
    REQUIRE(replacements.size() == 4);
    CHECK(replacements[0].starts_with("mine.toml:1: 'path.swoop' replaces the one at "));
    CHECK(replacements[0].contains("assets/stages/paths.toml:"));
    CHECK(replacements[1].starts_with("mine.toml:8: 'rules.difficulty' replaces"));
    CHECK(replacements[2].starts_with("mine.toml:9: 'rules.arena' replaces"));
    CHECK(replacements[3].starts_with("mine.toml:11: 'rules.arena.widening' replaces"));
}

}  // namespace
}  // namespace sz
