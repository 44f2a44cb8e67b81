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
        {"record = 'yes'", "'record' must be true or false, not 'yes'"},
        {"http = '7478'", "'http' must be IP:PORT, such as 127.0.0.1:7478, not '7478'"},
        {"log_format = 'xml'", "'log_format' must be text or json, not 'xml'"},
    }));
    const TemporaryFolder folder;
    folder.write("server.toml", "name = 'Den'\n" + line);
    const auto path = folder.path() / "server.toml";
    CHECK(load_settings({.file = path}).error() == fmt::format("{}:2: {}", path.string(), cause));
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
