#include "client/platform/control_names.hpp"
#include "client/profile/profile.hpp"
#include "common/os/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"

namespace sz {

TEST_CASE("settings, progress and servers come back as they were saved") {
    const TemporaryFolder folder;
    Profile first{folder.path(), spell_control};
    first.save();
    CHECK(std::filesystem::is_empty(folder.path()));

    first.settings.name = "Zo\u00eb \"'\\ \u65e5\u672c";
    first.settings.picture = {
        .quality = QualityChoice::medium, .palette = Vision::red_green, .text_size = 130, .shake = false};
    first.settings.keys.bind(Action::fire, "Space", "Keypad 0");
    first.settings.keys.bind(Action::network, "F3", "F3");
    first.progress.reach("dawn", Medal::silver);
    first.progress.reach("storm");
    first.servers.visit("a.example");
    first.servers.toggle_favourite("b.example:9/den");
    first.save();

    Profile second{folder.path(), spell_control};
    CHECK(second.take_problems().empty());
    CHECK(second.settings == first.settings);
    CHECK(second.settings.keys[Action::network].empty());
    CHECK(second.progress == first.progress);
    CHECK(second.servers == first.servers);
    CHECK(read_file(folder.path() / "settings.toml", 1 << 20)->contains("\nformat = 1\n"));
}

TEST_CASE("saving replaces the file, and never writes into it") {
    const TemporaryFolder folder;
    folder.write("settings.toml", "name = 'Old'");
    std::filesystem::create_hard_link(folder.path() / "settings.toml", folder.path() / "before");
    Profile profile{folder.path(), spell_control};
    profile.settings.name = "New";
    profile.save();
    CHECK(read_file(folder.path() / "before", 100) == "name = 'Old'");
    CHECK(Profile(folder.path(), spell_control).settings.name == "New");
}

TEST_CASE("a settings file may be written by hand, in part, and on Windows") {
    const TemporaryFolder folder;
    folder.write("settings.toml", "\xef\xbb\xbf[keys]\r\nfire = [\"left ctrl\", \"pad rt\", \"Enter\"]\r\n");
    const Profile profile{folder.path(), spell_control};
    CHECK(profile.settings.keys[Action::fire] == std::vector<Control>{"Left Ctrl", "Pad RT", "Return"});
    CHECK(profile.settings.keys[Action::bomb] == Bindings{}[Action::bomb]);
}

TEST_CASE("every default control exists") {
    for (const auto& controls : Bindings{}.each) {
        for (const auto& control : controls) {
            CHECK(spell_control(control) == control);
        }
    }
}

TEST_CASE("two games that share a folder lose none of each other's progress, and a medal is never lowered") {
    const TemporaryFolder folder;
    Profile one{folder.path(), spell_control};
    Profile two{folder.path(), spell_control};
    one.progress.reach("dawn", Medal::gold);
    one.progress.reach("storm");
    one.save();
    two.progress.reach("dawn", Medal::bronze);
    two.save();
    CHECK(Profile(folder.path(), spell_control).progress == one.progress);
}

TEST_CASE("the campaign starts only from sectors that have been reached") {
    const auto& content = game_content();
    const auto& stages = content[content.rules.mode].stages;
    Progress progress;
    CHECK(progress.starts(content.rules.mode, content).size() == 1);
    record_run(progress, {.phase = Phase::lost, .setup = default_setup(content)}, stages[2], content);
    CHECK(progress.starts(content.rules.mode, content).size() == 3);
}

}  // namespace sz
