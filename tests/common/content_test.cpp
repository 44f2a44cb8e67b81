#include "tests/support/content.hpp"

#include "common/content/load.hpp"
#include "common/wire/packed_content.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

const std::string wasp =
    "[enemy.wasp]\ntags = ['flyer']\nmodel = { mesh = 'bug', size = 9 }\nradius = 9\nhealth = 10\n";
const std::string stage_head = "[stage.x]\nsky = 'dawn'\nsong = 'dawn'\n";
const std::string boss_head =
    wasp + "[path.ring]\npoints = [[0, 90, 500]]\nduration = 5\nloop = true\n[boss.b]\npart.a.enemy = 'wasp'\n";

/// Every mistake, with the folder left off.
std::vector<std::string> mistakes_in(std::string_view toml) {
    const TemporaryFolder folder;
    folder.write("mine.toml", toml);
    auto content = check_content(content_folders(folder.path()));
    auto mistakes = content ? std::vector<std::string>{} : content.error();
    for (auto& mistake : mistakes) {
        mistake.erase(0, folder.path().string().size() + 1);
    }
    return mistakes;
}

TEST_CASE("each of an author's mistakes is named with its file, line and cause") {
    const auto [toml, expected] = GENERATE(table<std::string, std::string>({
        {wasp + "scroe = 3", "mine.toml:6: unknown key 'scroe'; did you mean 'score'?"},
        {"[enemie.wasp]\nhealth = 3", "mine.toml:1: unknown key 'enemie'; did you mean 'enemy'?"},
        {"[song.s.track.t]\nsound = 'lead'\npatterns.a = '1.9.'",
         "mine.toml:3: song 's': character 3 of \"1.9.\" must be"},
        {"[song.s.track.t]\nsound = 'lead'\npatterns.a = '1'\nplay = 'ab'",
         "mine.toml:4: song 's': character 2 of \"ab\""},
        {wasp + "score = -1", "mine.toml:6: 'score' is -1, but must be from 0 to 100000"},
        {wasp + "score = 1.5", "mine.toml:6: 'score' must be a whole number"},
        {wasp + "score = '5'", "mine.toml:6: 'score' must be a whole number, without quotes"},
        {wasp + "score = 2.000", "mine.toml:6: 'score' is 2.000; write 2 or 2000"},
        {wasp + "score = 99999999999999999", "mine.toml:6: 'score' is 1e+17, but"},
        {wasp + "PACE-SPREAD = 1", "mine.toml:6: unknown key 'PACE-SPREAD'; did you mean 'pace_spread'?"},
        {wasp + "touch = { hurts = 1 }", "mine.toml:6: unknown key 'hurts'; use one of: effect, amount"},
        {wasp + "weapons = 'lance'", "mine.toml:6: 'weapons' must be a list, in [ ]"},
        {wasp + "# J\xFCrgen", "mine.toml:6: not UTF-8 text"},
        {stage_head + "[stage.x.step]", "mine.toml:4: 'step' must be a list, in [ ] or under [[double brackets]]"},
        {"[[enemy.wasp]]", "mine.toml:1: write [enemy.wasp], with single brackets"},
        {"[enemy]\nhealth = 3", "mine.toml:2: 'health' must stand under a header with a name, such as [enemy.name]"},
        {"[enemy.Bug]", "mine.toml:1: 'enemy.Bug' is too like 'enemy.bug'"},
        {"[rules.arena]\nwidning = 1\nhalf_width = 99\nfloor = 20\nceiling = 99\nscroll = 99",
         "mine.toml:2: unknown key 'widning'; did you mean 'widening'?"},
        {"[rules.arena]\nhalf_width = 99\nfloor = 20\nceiling = 99\nscroll = 99",
         "mine.toml:1: 'rules.arena' replaces the whole table at "},
        {wasp + "shield = { open = nan }", "mine.toml:6: 'open' is nan, but must be from 0 to 3"},
        {wasp + "voice = 'voice_bugg'", "mine.toml:6: unknown sound 'voice_bugg'; did you mean 'voice_bug'?"},
        {wasp + "heal = { tags = ['flier'], reach = 50, amount = 1, every = 1 }",
         "mine.toml:6: unknown tag 'flier'; did you mean 'flyer'?"},
        {wasp + "moves = [{ kind = 'chaise', speed = 9 }]",
         "mine.toml:6: unknown kind 'chaise'; did you mean 'chase'?"},
        {wasp + "moves = [{ kind = 'chase' }]", "mine.toml:6: 'moves' lacks the key 'speed'"},
        {wasp + "drops = [{ enemy = 'wasp' }]",
         "mine.toml:6: enemy 'wasp': its drops and launches lead back to itself"},
        {"[enemy.wasp]\nradius = 9\nhealth = 10", "mine.toml:1: 'wasp' lacks the key 'model'"},
        {"health = 10", "mine.toml:1: 'health' must stand under a header"},
        {wasp + "score = = 3", "mine.toml:6: "},
        {wasp + "#" + std::string(3000, 'a'), "mine.toml:6: the line is longer than 2000 bytes"},
        {wasp + "[formation.f]\nlegend = { w = 'wasp' }\nrows = [\n'ww',\n'wx']",
         "mine.toml:10: formation 'f': 'x' is not in the legend"},
        {stage_head + "step = [\n{ after = 1 },\n{ wave = {} }]",
         "mine.toml:6: stage 'x': a wave needs either 'enemy' or 'formation'"},
        {stage_head + "repeats = true\nstep = [{}]",
         "mine.toml:4: stage 'x': a stage that repeats must take at least a second"},
        {wasp + stage_head + "step = [{ wave = { enemy = 'wasp', count = 200, every = 0.02, mirror = 'both' } }]",
         "mine.toml:9: stage 'x': a full crew would meet"},
        {boss_head + "phase = [{ path = 'ring', targets = ['z'] }]", "mine.toml:12: boss 'b': unknown part 'z'"},
        {boss_head + "phase = [{ path = 'ring', targets = ['a', 'a'] }]",
         "mine.toml:12: boss 'b': 'a' is already destroyed by then"},
    }));
    CAPTURE(toml.substr(0, 400));
    const auto mistakes = mistakes_in(toml);
    REQUIRE(mistakes.size() == 1);
    CHECK(mistakes.front().substr(0, expected.size()) == expected);
}

TEST_CASE("all of the mistakes are reported at once") {
    CHECK(mistakes_in(wasp + "scroe = 3\nbreach = -1").size() == 2);
}

TEST_CASE("a flood of mistakes is cut short") {
    std::string toml = wasp;
    for (int i = 0; i < 1000; ++i) {
        toml += fmt::format("key_{} = 1\n", i);
    }
    CHECK(mistakes_in(toml).size() == 100);
}

TEST_CASE("there can be 500 definitions of a kind, and no more") {
    std::string toml;
    for (auto i = game_content().all<Table::difficulty>().size(); i < max_definitions; ++i) {
        toml += fmt::format("[difficulty.d{}]\n", i);
    }
    CHECK(mistakes_in(toml).empty());
    CHECK(mistakes_in(toml + "[difficulty.last]").at(0).contains("at most 500 of the kind 'difficulty'"));
}

TEST_CASE("a content folder is read through capitals and links, and past what tools leave in it") {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    const TemporaryFolder elsewhere;
    const auto& root = folder.path();
    fs::create_directory(root / ".history");
    for (const auto* name :
         {"a.Toml", "a.toml~", "a.toml.bak", "._a.toml", "#a.toml#", "~$a.toml", ".history/a.toml", "notes.txt"}) {
        folder.write(name, wasp);
    }
    elsewhere.write("b.toml", "");
    fs::create_symlink("nobody", root / ".#a.toml");
    fs::create_directory_symlink(elsewhere.path(), root / "linked");
    fs::create_directory_symlink(root, root / "circle");
    CHECK(content_files(root) == std::vector{root / "a.Toml", root / "linked/b.toml"});

    SECTION("a name that was meant to be read is reported") {
        folder.write(GENERATE("c.toml.txt", "c.tml"), "");
        CHECK(load_content(root).error().contains("only names that end in .toml are read"));
    }
    SECTION("so is a broken link") {
        fs::create_symlink("gone", root / "more");
        CHECK(load_content(root).error().ends_with("more: it is neither a file nor a link to one"));
    }
    SECTION("so is a file in place of the folder") {
        CHECK(load_content(root / "a.Toml").error().contains("name the folder"));
    }
    SECTION("so is too much") {
        fs::resize_file(root / "a.Toml", (4 << 20) + 1);
        CHECK(load_content(root).error().contains("at most 10000 files, and 4 MiB"));
    }
}

TEST_CASE("a name defined twice in one folder names both places") {
    const TemporaryFolder folder;
    folder.write("a.toml", wasp);
    folder.write("b.toml", "\n" + wasp);
    const auto error = load_content(folder.path()).error();
    CHECK(error.contains("b.toml:2: 'enemy.wasp' is also defined at "));
    CHECK(error.ends_with("a.toml:1"));
}

TEST_CASE("a file saved on Windows compiles to the same content") {
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : wasp) {
        windows += letter == '\n' ? "\r\n" : std::string{letter};
    }
    CHECK(pack_content(content_with(windows))->hash == pack_content(content_with(wasp))->hash);
    CHECK(mistakes_in(windows + "score = 20.0").empty());
    CHECK(pack_content(content_with(wasp))->hash != pack_content(game_content())->hash);
}

TEST_CASE("content survives the wire, and a stranger's is checked like an author's") {
    const auto packed = pack_content(game_content()).value();
    CHECK(pack_content(*unpack_content(packed.bytes).value().content)->bytes == packed.bytes);
    CHECK_FALSE(unpack_content(ByteView{packed.bytes}.first(packed.bytes.size() - 1)));

    auto cyclic = game_content();
    std::get<Definitions<Enemy>>(cyclic.tables).front().value.drops = {{EnemyRef{0}}};
    CHECK(unpack_content(pack_content(cyclic)->bytes).error().contains("cycle"));
}

}  // namespace
}  // namespace sz
