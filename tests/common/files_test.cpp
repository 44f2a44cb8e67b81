#include "common/os/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "common/content/toml_file.hpp"
#include "common/secure/key_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

TEST_CASE("what is not an ordinary file of a sane size is refused without a wait") {
    const TemporaryFolder folder;
    REQUIRE(mkfifo((folder.path() / "pipe").c_str(), 0600) == 0);
    CHECK(read_file(folder.path() / "pipe", 9).error().ends_with("nothing writes to it"));
    CHECK(read_file(folder.path(), 9).error().contains("cannot read it"));
    CHECK(read_file("/dev/zero", 9).error().ends_with("larger than the limit of 9 bytes"));

    folder.write("big", std::string(max_toml_bytes, '\n'));
    CHECK(parse_toml_file(folder.path() / "big"));
    folder.write("big", std::string(max_toml_bytes + 1, '\n'));
    CHECK(parse_toml_file(folder.path() / "big").error().contains("larger than the limit"));
}

TEST_CASE("a password can come from a pipe, as with <(command)") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    CHECK(write(ends[1], "sesame\n", 7) == 7);
    close(ends[1]);
    CHECK(read_password_file(fmt::format("/dev/fd/{}", ends[0])) == "sesame");
    close(ends[0]);
}

TEST_CASE("a password reads the same however it was saved, or says why it cannot") {
    const TemporaryFolder folder;
    const auto read = [&](std::string_view text) {
        folder.write("secret", text);
        return read_password_file(folder.path() / "secret");
    };
    for (const auto* text : {"#sésame", "\xEF\xBB\xBF#sésame\r\n\r\n", "\t#sésame \r"}) {
        CHECK(read(text) == "#sésame");
    }
    CHECK(read("s\xE9same").error().contains("secret:1: not UTF-8"));
    CHECK(read({"o\0k\0", 4}).error().contains("secret:1: not UTF-8"));
    CHECK(read(" \u00a0\nsesame").error().ends_with("is empty"));
    CHECK(read("# The password\nsesame").error().contains("looks like a comment"));
    CHECK(read(std::string(201, 'a')).error().contains("at most 200 bytes"));
}

TEST_CASE("a key that is saved in another encoding or behind a broken link is not given up for lost") {
    const TemporaryFolder folder;
    folder.write("wide.key", {"\xFF\xFEK\0", 4});
    CHECK(read_or_make_key_file(folder.path() / "wide.key").error().contains("not UTF-8"));
    std::filesystem::create_symlink("unmounted", folder.path() / "linked.key");
    CHECK(read_or_make_key_file(folder.path() / "linked.key").error().contains("cannot read it"));
}

TEST_CASE("a typed path never silently names another place") {
    CHECK(typed_path("my content/a~") == "my content/a~");
    CHECK_FALSE(typed_path("~/mine")->string().starts_with('~'));
    CHECK(typed_path("~/mine")->filename() == "mine");
    CHECK_FALSE(typed_path(GENERATE("$HOME/mine", "%APPDATA%/mine", "~bob/mine", "C:\\mine", "my\things")));
}

TEST_CASE("a slip in TOML's syntax says what to write") {
    const auto [line, advice] = GENERATE(table<std::string, std::string>({
        {"name = “Den”", "“ is a curly quote"},
        {"name = \"Den”\n", "straight quote"},
        {"name\u00a0= 'Den'", "no-break or invisible space"},
        {"имя = 1", "и can stand only in quotes"},
        {"name = Den", "text in quotes"},
        {"bind = 127.0.0.1", "text in quotes"},
        {"record = yes", "true, false"},
        {"record = True", "true, false"},
        {"score = 1,000", "such as 1000"},
        {"port: 1", "write key = value"},
        {"// note", "# comment"},
        {"a = 2", "given twice"},
        {R"(path = "C:\Users")", "paths with /"},
        {R"(path = "C:\games")", "paths with /"},
        {"[enemy.my wasp]", "[kind.my_name]"},
        {"b = { c = 1,\n}", "must close on its line"},
        {"b = [1 2]", "a comma or ] is missing"},
    }));
    const auto error = parse_toml("a = 1\n" + line, "f").error();
    CAPTURE(error);
    CHECK(error.starts_with("f:2: "));
    CHECK(error.contains(advice));
}

TEST_CASE("strings and comments may hold what the syntax may not") {
    const auto table = parse_toml(R"(# Bob's “note”.........
a = "\"é.........# \\"  # é
'é'.b = 'C:\'
c = """é
"é"........."""""  # "
d = ['', '''é''', 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8]
)",
                                  "f")
                           .value();
    CHECK(table["a"] == "\"é.........# \\");
    CHECK(table["c"] == "é\n\"é\".........\"\"");
}

TEST_CASE("nesting that would overflow the parser's stack or take it long is refused") {
    const auto nest = [](int parts, int levels) {
        return parse_toml(
            "a = [\n" + repeated("{" + repeated("a.", parts - 1) + "a = [\n", levels) + repeated("]}\n", levels) + "]",
            "f");
    };
    CHECK(nest(8, 120));
    CHECK(nest(900, 120).error() == "f:2: a key can have at most 8 parts");
    CHECK(nest(1, 30000).error().ends_with("use fewer brackets"));
    CHECK(parse_toml(repeated("[[a.b]]\n", 10000), "f"));
    CHECK(parse_toml(repeated("[[a.b]]\n", 10001), "f").error().starts_with("f:10001: a file can have at most 20000"));
}

}  // namespace
}  // namespace sz
