#include "client/platform/control_names.hpp"
#include "client/profile/profile.hpp"
#include "common/os/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

/// A data folder with one file, as the player wrote it.
struct WrittenByHand {
    WrittenByHand(std::string_view file_name, std::string_view text) : name{file_name} { folder.write(name, text); }

    [[nodiscard]] Profile open() const { return {folder.path(), spell_control}; }
    [[nodiscard]] std::string text() const { return read_file(folder.path() / name, 1 << 20).value(); }

    TemporaryFolder folder;
    std::string name;
};

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string converted;
    for (const char letter : text) {
        converted += letter == '\n' ? std::string{end} : std::string{letter};
    }
    return converted;
}

TEST_CASE("one bad setting is reported by its line, the others hold, and saving keeps all that was written") {
    const auto [wrong, cause] = GENERATE(table<std::string, std::string>({
        {"[picture]\nbloom = true", ":4: unknown key 'bloom'"},
        {"[picture]\nquality = 'LOW'", ":4: unknown quality 'LOW'; did you mean 'low'?"},
        {"[picture]\nshake = 'no'", ":4: 'shake' must be true or false"},
        {"[picture]\ntext_size = 900", ":4: 'text_size' is 900"},
        {"[picture]\ntext_size = nan", ":4: 'text_size' must be"},
        {"[picture]\nshake = False", ":4: "},
        {"[picture]\nquality = \"low", ":4: "},
        {"[picture]\nquality = \"\"\"low", ":4: "},
        {"[picture]\nquality = [", ":4: "},
        {"[picture]\nquality = “low”", ":4: “ is a curly quote"},
        {"[picture]\n# J\xFCrgen", ":4: not UTF-8"},
        {"[picture]\n#" + std::string(3000, '-'), ":4: the line is longer"},
        {"music = 6\n[picture]", ":3: "},
        {"[picture", ":3: "},
        {"picture]", ":3: "},
        {"[picture]\n[picture]", ":4: "},
        {"[my sound]\nmusic = 6\n[picture]", ":3: "},
        {"[[picture]]", ":3: write a header with single brackets"},
        {"[weather]\nrain = true\n[picture]", ":3: unknown key 'weather'"},
        {"[keys]\nfire = ['Spce']\n[picture]", ":4: unknown key or button 'Spce'; did you mean 'Space'?"},
        {"[keys]\nfire = 3\n[picture]", ":4: 'fire' must be a list"},
        {"[keys]\nfire = [\n'Z',\n'X'\n[picture]", ":4: "},
        {"[host]\naddress = 'everywhere'\n[picture]", ":4: "},
        {"[host]\naddress = 7\n[picture]", ":4: 'address' must be text"},
    }));
    const std::string end = GENERATE("\n", "\r\n", "\r");
    CAPTURE(wrong.substr(0, 60), end);
    const auto file_with = [&, middle = wrong](std::string_view music, std::string_view picture) {
        return with_line_ends(fmt::format("[sound]\nmusic = {}\n{}\n{}\n", music, middle, picture), end);
    };
    const WrittenByHand file{"settings.toml", file_with("5", "flashes = false")};
    auto profile = file.open();
    CHECK(profile.settings == Settings{.picture = {.flashes = false}, .sound = {.music = 5}});

    profile.settings.sound.music = 7;
    profile.settings.picture.flashes = true;
    profile.save();
    CHECK(file.text() == file_with("7", "flashes = true"));
    profile.settings.picture.roll = false;
    profile.settings.name = "Zoë";
    profile.save();
    CHECK(file.open().settings == profile.settings);

    const auto problems = profile.take_problems();
    CAPTURE(problems);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].contains("settings.toml" + cause));
}

TEST_CASE("a mistake made while the game runs is reported, and does not stop the saving") {
    const WrittenByHand file{"settings.toml", ""};
    auto profile = file.open();
    file.folder.write("settings.toml", "[sound]\nmusic = 101\n");
    profile.settings.sound.master = 3;
    profile.save();
    CHECK(file.text() == "[sound]\nmusic = 101\nmaster = 3\n");
    CHECK(profile.take_problems().size() == 1);

    profile.settings.sound.music = 4;
    profile.save();
    CHECK(file.text() == "[sound]\nmusic = 4\nmaster = 3\n");
}

TEST_CASE("a section that is added a second time wins, and is the one that saving changes") {
    const WrittenByHand file{"settings.toml", "[sound]\nmusic = 1\nmaster = 2\n[sound]\nmusic = 3\n"};
    auto profile = file.open();
    CHECK(profile.settings.sound == SoundSettings{.master = 2, .music = 3});
    profile.settings.sound = {.master = 4, .music = 5};
    profile.save();
    CHECK(file.text() == "[sound]\nmusic = 1\nmaster = 4\n[sound]\nmusic = 5\n");
}

TEST_CASE("the settings under a misspelt header hold, until the game changes them") {
    const auto text = fmt::format("[{}]\nflashes = false\nshake = false\n", GENERATE("Picture", "pictures"));
    const WrittenByHand file{"settings.toml", text};
    auto profile = file.open();
    CHECK(profile.settings.picture == PictureSettings{.shake = false, .flashes = false});
    profile.settings.picture.shake = true;
    profile.save();
    CHECK(file.text().starts_with(text));
    CHECK(file.open().settings == profile.settings);
    const auto problems = profile.take_problems();
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].contains("settings.toml:1: unknown section"));
}

TEST_CASE("one bad key binding leaves the action's others, and stays in the file") {
    const WrittenByHand file{"settings.toml", "[keys]\nfire = ['Spce', 'z']\nbomb = []\n"};
    auto profile = file.open();
    CHECK(profile.settings.keys[Action::fire] == std::vector<Control>{"Z"});
    CHECK(profile.settings.keys[Action::bomb].empty());
    profile.settings.keys.bind(Action::fire, "Z", "X");
    profile.save();
    CHECK(file.text().contains("Spce"));
    CHECK(file.open().settings == profile.settings);
}

TEST_CASE("one bad record leaves the rest of the progress") {
    const std::string wrong = GENERATE("rift = { medal = 'glod' }", "rift = { medal = gold }", "rift = 3");
    const auto text = fmt::format("[sector]\n{}\ndawn = {{ medal = 'gold' }}\n", wrong);
    const WrittenByHand file{"progress.toml", text};
    auto profile = file.open();
    CHECK(profile.progress.find("dawn")->medal == Medal::gold);
    CHECK((profile.progress.find("rift") == nullptr || !profile.progress.find("rift")->medal));
    profile.progress.reach("storm");
    profile.save();
    CHECK(file.text().starts_with(text));
    CHECK(file.open().progress.find("storm") != nullptr);
    CHECK(profile.take_problems().size() == 1);
}

TEST_CASE("one bad address leaves the other servers") {
    const std::string wrong = GENERATE("'b.example:port'", "77", "b.example", "'b.example");
    const WrittenByHand file{"servers.toml",
                             fmt::format("favourites = [\n'a.example',\n{},\n'c.example',\n]\n", wrong)};
    auto profile = file.open();
    CHECK(profile.servers.favourites == std::vector<std::string>{"a.example", "c.example"});
    profile.servers.toggle_favourite("a.example");
    profile.servers.toggle_favourite("d.example");
    profile.save();
    CAPTURE(file.text());
    CHECK(file.text().contains(wrong.contains(':') ? "b.example:port" : wrong));
    CHECK(file.open().servers.favourites == std::vector<std::string>{"c.example", "d.example"});
    CHECK(profile.take_problems().size() == 1);
}

TEST_CASE("a list that is too long keeps its first items") {
    const WrittenByHand file{"servers.toml", "recent = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j']"};
    auto profile = file.open();
    CHECK(profile.servers.recent == std::vector<std::string>{"a", "b", "c", "d", "e", "f", "g", "h"});
    CHECK(profile.take_problems().size() == 1);
}

TEST_CASE("a newer release's file is read as far as it can be, and never written") {
    const std::string text = "format = 2\npicture.flashes = false\n";
    const WrittenByHand file{"settings.toml", text};
    auto profile = file.open();
    CHECK_FALSE(profile.settings.picture.flashes);
    profile.settings.name = "Changed";
    profile.save();
    CHECK(file.text() == text);
    const auto problems = profile.take_problems();
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].contains("settings.toml:1: this release reads only format 1"));
}

}  // namespace
}  // namespace sz
