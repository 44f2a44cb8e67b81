#include "common/os/files.hpp"
#include "server/ops/admin.hpp"
#include "server/ops/policy_files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

TEST_CASE("a wrong setting names its file, its line and what was probably meant") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"max-players = 3", "unknown key 'max-players'; did you mean 'max_players'?"},
        {"[server]", "unknown key 'server'; settings stand at the top, under no header"},
        {"password = 'x'", "unknown key 'password'; put it in a file, and name that in 'password_file'"},
        {"max_players = 0", "'max_players' must be a whole number from 1 to 4000, not '0'"},
        {"max_players = 2.5", "'max_players' must be a whole number"},
        {"record = 'always'", "'record' must be true or false, not 'always'"},
        {"PLAYERS = 3", "unknown key 'PLAYERS'; did you mean 'max_players'?"},
        {R"(data_dir = "my\things")", "'data_dir' must have / between its folders, and no backslash"},
        {"data_dir = '$HOME'", "'data_dir' must be written out, as nothing but ~/ is expanded in '$HOME'"},
        {"http = '7478'", "'http' must be IP:PORT, such as 127.0.0.1:7478, not '7478'"},
        {"log_format = 'xml'", "'log_format' must be text or json, not 'xml'"},
    }));
    const TemporaryFolder folder;
    folder.write("server.toml", "name = 'Den'\n" + line);
    const auto path = folder.path() / "server.toml";
    CHECK(load_settings({.file = path}).error() == fmt::format("{}:2: {}", path.string(), cause));
}

TEST_CASE("a setting that fails in use names where it was given, and what was probably meant") {
    const auto [name, value, ending] = GENERATE(table<std::string, std::string, std::string>({
        {"stage", "ENDLESS", "did you mean 'endless'?"},
        {"stage", "campaign/strom", "did you mean 'campaign/storm'?"},
        {"stage", "dawn:Boss", "did you mean 'dawn:boss'?"},
        {"content", "absent", "No such file or directory"},
        {"password_file", "absent", "No such file or directory"},
        {"allow_file", "absent", "No such file or directory"},
        {"bans_file", "absent", "No such file or directory"},
    }));
    const TemporaryFolder folder;
    const auto path = folder.path() / "server.toml";
    folder.write("server.toml", fmt::format("name = 'Den'\n{} = '{}'", name, value));
    const auto setting = *std::ranges::find(all_settings(), name, &Setting::name);
    const std::map<std::string, SettingSources> sources_by_origin{
        {fmt::format("{}:2: '{}'", path.string(), name), {.file = path}},
        {setting.variable(), {.file = path, .environment = {{setting.variable(), value}}}},
        {setting.flag(), {.file = path, .flags = {{name, value}}}}};
    for (const auto& [origin, sources] : sources_by_origin) {
        const auto error = load_policy(load_settings(sources).value()).error();
        CAPTURE(error);
        CHECK(error.starts_with(origin + ": "));
        CHECK(error.ends_with(ending));
    }
}

TEST_CASE("settings read the same with any line ends, and a mistake keeps its line") {
    const std::string end = GENERATE("\n", "\r\n", "\r", "\r\r\n");
    const TemporaryFolder folder;
    const auto path = folder.path() / "server.toml";
    std::string text;
    for (int i = 0; i < 100; ++i) {
        text += "# A comment that is long enough." + end;
    }
    folder.write("server.toml", text + "port = 9" + end + "name = 'Den'\n");
    const auto settings = load_settings({.file = path}).value();
    CHECK(settings.port == 9);
    CHECK(settings.name == "Den");
    folder.write("server.toml", text + GENERATE("port = nine", "prot = 9", "name = 'J\xFCrgen'"));
    CHECK(load_settings({.file = path}).error().starts_with(path.string() + ":101: "));
}

TEST_CASE("a wrong variable is named, and a path in the file is taken from the file's folder") {
    CHECK(load_settings({.environment = {{"STRIKEZONE_PORT", "tcp://x"}}})
              .error()
              .starts_with("STRIKEZONE_PORT must be a whole number"));
    const TemporaryFolder folder;
    folder.write("server.toml",
                 "\xEF\xBB\xBF"
                 "content = 'mine'\r\nport = '9000'\r\n");
    const auto settings = load_settings({.file = folder.path() / "server.toml"}).value();
    CHECK(settings.content == folder.path() / "mine");
    CHECK(settings.port == 9000);
}

TEST_CASE("variables read as an env file gives them, and an empty one takes nothing away") {
    const TemporaryFolder folder;
    folder.write("server.toml", "password_file = '~/secret'");
    const auto settings = load_settings({.file = folder.path() / "server.toml",
                                         .environment = {{"STRIKEZONE_NAME", "\"Bob's den\"\r"},
                                                         {"STRIKEZONE_RECORD", "Yes"},
                                                         {"STRIKEZONE_LOG_FORMAT", "JSON"},
                                                         {"STRIKEZONE_PASSWORD_FILE", ""}}})
                              .value();
    CHECK(settings.name == "Bob's den");
    CHECK(settings.record);
    CHECK(settings.log_format == LogFormat::json);
    CHECK(settings.password_file == typed_path("~/secret"));
}

TEST_CASE("a misspelt variable gets a warning") {
    const std::string name =
        GENERATE("strikezone_port", "STRIKE_ZONE_PORT", "STRIKZONE_PORT", "STRIKEZONE_SERVER_PORT");
    const SettingSources sources{.environment = {{name, "1"}, {"STRIKEZONE_CONFIG", ""}, {"TIME_ZONE_PORT", ""}}};
    CHECK(load_settings(sources));
    CHECK(stray_variables(sources) ==
          std::vector{"the variable " + name + " is no setting, and is ignored; did you mean 'STRIKEZONE_PORT'?"});
}

TEST_CASE("a slip never leaves a server open that was meant to be private") {
    CHECK(load_settings({.environment = {{"STRIKEZONE_PASSWORD", "sesame"}}}).error() ==
          "the variable STRIKEZONE_PASSWORD is no setting; name a file in STRIKEZONE_PASSWORD_FILE");
    CHECK(load_settings({.environment = {{"STRIKEZONE_ALLOWFILE", "a"}}}).error().ends_with("STRIKEZONE_ALLOW_FILE"));
    CHECK(load_settings({.flags = {{"password_file", ""}}}).error() == "--password-file must name a file");
    CHECK(load_settings({.environment = {{"STRIKEZONE_PASSWORD", "sesame"}}, .flags = {{"password_file", "a"}}}));
}

TEST_CASE("a line of a list may come from a spreadsheet, but holds one entry") {
    const TemporaryFolder folder;
    const auto read = [&](std::string_view text) {
        folder.write("list", text);
        return read_list_file(folder.path() / "list");
    };
    for (const auto* line : {"10.0.0.9,spam", R"("10.0.0.9";"spam";;)", "10.0.0.9\u00a0spam"}) {
        CHECK(read(line)->at(0).ip == Ip{0x0a000009});
        CHECK(read(line)->at(0).reason == "spam");
    }
    CHECK(read("10.0.0.9 # Not for their eyes.")->at(0).reason.empty());
    CHECK(read("10.0.0.8, 10.0.0.9").error().ends_with("list:1: give each key or address a line of its own"));
    CHECK(read("10.0.0.0/24").error().ends_with("with no range or port"));
    CHECK(read("\n10.0.0.9 J\xFCrgen").error().contains("list:2: not UTF-8"));

    std::string many;
    for (int i = 0; i <= 100000; ++i) {
        many += "1.1.1.1\n";
    }
    CHECK(read(many).error().ends_with("list:100001: a list can have at most 100000 entries"));
}

TEST_CASE("a list of keys and addresses reads the same with any line ends, and a wrong line is named") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const TemporaryFolder folder;
    folder.write("list", "\xEF\xBB\xBF# bans" + end + " 10.0.0.9\tspam, twice" + end + end + key_text({1}));
    const auto entries = read_list_file(folder.path() / "list").value();
    REQUIRE(entries.size() == 2);
    CHECK(entries[0].reason == "spam, twice");
    CHECK(entries[1].key == Bytes32{1});

    folder.write("list", end + "10.0.0");
    CHECK(read_list_file(folder.path() / "list").error().contains("list:2: '10.0.0' is neither"));
}

TEST_CASE("a ban's length needs its unit") {
    CHECK(parse_duration("36h") == 36h);
    CHECK_FALSE(parse_duration(GENERATE("", "5", "h", "-5m", "5 m", "5w", "99999999999d")));
}

}  // namespace
}  // namespace sz
