#include "client/platform/control_names.hpp"
#include "client/profile/profile.hpp"
#include "common/os/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

std::string text_in(const TemporaryFolder& folder, std::string_view name) {
    return read_file(folder.path() / name, 1 << 20).value();
}

TEST_CASE("saving changes only the values that changed, and keeps comments, order and line ends") {
    const bool windows = GENERATE(false, true);
    const auto as_saved = [&](std::string_view text) {
        std::string file = windows ? "\xEF\xBB\xBF" : "";
        for (const char letter : text) {
            file += letter == '\n' && windows ? "\r\n" : std::string{letter};
        }
        return file;
    };
    const TemporaryFolder folder;
    folder.write("settings.toml", as_saved(R"(name='Zoë 星' # Mine.

[sound]
	music   = 0x10  # Quiet.
master = 50

# Left-handed.
[keys]
bomb = ['b']
fire = [  # Any of these.
    "Space", # Thumb.
    "Pad A"  # Couch.
])"));
    Profile profile{folder.path(), spell_control};
    profile.settings.name = "Åsa";
    profile.settings.sound.music = 20;
    profile.settings.sound.effects = 30;
    profile.settings.picture.shake = false;
    profile.settings.keys.bind(Action::fire, "Space", "Z");
    profile.save();
    CHECK(profile.take_problems().empty());
    CHECK(text_in(folder, "settings.toml") == as_saved(R"(name="Åsa" # Mine.

[sound]
	music   = 20  # Quiet.
master = 50
effects = 30

# Left-handed.
[keys]
bomb = ['b']
fire = [  # Any of these.
    "Z", # Thumb.
    "Pad A"  # Couch.
]

[picture]
shake = false)"));
}

TEST_CASE("a change fits however the file is laid out") {
    const std::string text =
        GENERATE("", "# Nothing.", "[sound]", "[host]\n[sound]\n[picture]", "sound = {}", "sound = { master = 80 }",
                 "sound.master = 80\n[host]", "\n'sound'.\"music\" = 80", "format = 1\n[keys]\nroll = [\n'Z']",
                 "name = '''\n'''\nkeys.roll = ['#']");
    CAPTURE(text);
    const TemporaryFolder folder;
    folder.write("settings.toml", text);
    Profile profile{folder.path(), spell_control};
    profile.settings.name = "\"'\\ # é";
    profile.settings.sound = {.master = 1, .effects = 2, .music = 3};
    profile.settings.host.port = 9;
    profile.settings.keys[Action::roll].clear();
    profile.settings.keys.bind(Action::ping, "", "#");
    profile.save();
    CHECK(profile.take_problems().empty());
    CHECK(Profile(folder.path(), spell_control).settings == profile.settings);
}

TEST_CASE("edits made by hand while the game runs are not lost") {
    const TemporaryFolder folder;
    folder.write("servers.toml", "favourites = ['gone', 'dropped', 'kept']");
    Profile profile{folder.path(), spell_control};
    folder.write("settings.toml", "[sound]\nmusic = 5\n");
    folder.write("servers.toml", "favourites = ['dropped', 'kept', 'typed']");
    folder.write("progress.toml", "[sector]\ndawn = { medal = 'gold' }  # At last.\nrift = {}\n");
    for (const int volume : {6, 7}) {
        profile.settings.sound.master = volume;
        profile.save();
    }
    profile.servers.toggle_favourite("dropped");
    profile.servers.toggle_favourite("new");
    profile.progress.reach("dawn", Medal::bronze);
    profile.progress.reach("my stage");
    profile.save();
    profile.progress.reach("my stage", Medal::silver);
    profile.progress.reach("rift", Medal::bronze);
    profile.save();

    const Profile next{folder.path(), spell_control};
    CHECK(text_in(folder, "settings.toml") == "[sound]\nmusic = 5\nmaster = 7\n");
    CHECK(next.servers.favourites == std::vector<std::string>{"kept", "typed", "new"});
    CHECK(text_in(folder, "progress.toml") == R"([sector]
dawn = { medal = 'gold' }  # At last.
rift = { medal = "bronze" }
"my stage" = { medal = "silver" }
)");
}

TEST_CASE("progress made while its file cannot be read is saved once that is mended") {
    const TemporaryFolder folder;
    const auto path = folder.path() / "progress.toml";
    const std::string utf16{"\xFF\xFE#\0", 4};
    folder.write("progress.toml", utf16);
    Profile profile{folder.path(), spell_control};
    profile.progress.reach("storm");
    profile.save();
    CHECK(text_in(folder, "progress.toml") == utf16);

    folder.write("progress.toml", "[sector.dawn]\nmedal = 'gold'");
    last_write_time(path, last_write_time(path) + 1s);  // A file system's clock is coarser than this test.
    profile.save();
    CHECK(profile.take_problems().size() == 1);
    CHECK(text_in(folder, "progress.toml") == "[sector.dawn]\nmedal = 'gold'\n\n[sector.storm]");
}

TEST_CASE("settings behind a link are saved through it, and a broken link is left alone") {
    const TemporaryFolder folder;
    std::filesystem::create_symlink("dotfile", folder.path() / "settings.toml");
    const bool broken = GENERATE(false, true);
    if (!broken) {
        folder.write("dotfile", "name = 'Old'\n");
    }
    Profile profile{folder.path(), spell_control};
    profile.settings.name = "New";
    profile.save();
    CHECK(is_symlink(folder.path() / "settings.toml"));
    CHECK(profile.take_problems().size() == (broken ? 1 : 0));
    CHECK((broken || text_in(folder, "dotfile") == "name = \"New\"\n"));
}

}  // namespace
}  // namespace sz
