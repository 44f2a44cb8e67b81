#include "client/splice/splice.hpp"

#include "client/studio/workshop.hpp"
#include "common/content/load.hpp"
#include "common/os/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/folder.hpp"

namespace sz::studio {
namespace {

Datum value_of(std::string_view literal) {
    return parse_datum(fmt::format("value = {}", literal)).value()["value"];
}

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string result;
    for (const char each : text) {
        result += each == '\n' ? std::string{end} : std::string{each};
    }
    return result;
}

std::string text_at(const std::filesystem::path& path) {
    return read_file(path, 1 << 20).value();
}

constexpr std::string_view loop_path =
    "# Mine.\n[path.loop]\nduration = 4  # Quick.\npoints = [[0, 90, 500], [0, 90, 0]]\n";

TEST_CASE("a new key is like those around it") {
    CHECK(value_of("{ wing = 1, new = 2 }").unused_key("new") == "new_2");
    CHECK(value_of("{ a = 1, b = 2 }").unused_key("new") == "c");
}

}  // namespace

TEST_CASE("a splice keeps comments, order, line ends, a byte-order mark and non-ASCII text") {
    const std::string mark = GENERATE("", "\xEF\xBB\xBF");
    const std::string end = GENERATE("\n", "\r\n");
    const auto file = [&](std::string_view text) { return mark + with_line_ends(text, end); };
    const auto before = file(R"([stage."zoë"]  # Первый
song = 'dawn'
step = [
    # 始め
    { say = "Ça va ] # ?", after = 1.50 },  # Stays.
    { until = "clear", at_most = 9 },
    { after = 2 }
]

[[boss.b.phase]]
path = "a"

# The end.
[[boss.b.phase]]
path = "b"
)");
    auto stage = parse_datum(before).value()["stage"]["zoë"];
    stage.put("step").items[0].put("after") = Datum::of(3);
    stage.put("step").items[1].erase("at_most");
    stage.put("step").items.push_back(value_of("{ say = 'Ω \"x\"' }"));
    stage.put("title") = Datum::of("Été");
    auto after = spliced(before, {"stage", "zoë"}, stage).value();
    after =
        spliced(after, {"boss", "b", "phase"}, value_of("[{ path = 'a' }, { path = 'c' }, { path = 'b' }]")).value();
    CHECK(after == file(R"([stage."zoë"]  # Первый
song = 'dawn'
step = [
    # 始め
    { say = "Ça va ] # ?", after = 3 },  # Stays.
    { until = "clear" },
    { after = 2 },
    { say = "Ω \"x\"" }
]
title = "Été"

[[boss.b.phase]]
path = "a"

[[boss.b.phase]]
path = "c"

# The end.
[[boss.b.phase]]
path = "b"
)"));
}

TEST_CASE("every definition of the game can be copied, emptied and written again") {
    const TemporaryFolder folder;
    const Workshop workshop{content_folders({}).front(), folder.path()};
    for (const auto& section : workshop.whole().keys) {
        for (const auto& name : workshop.whole()[section].keys) {
            CAPTURE(section, name);
            const KeyPath path{section, name};
            const auto copy = with_copy("", workshop.files().at(workshop.file_of(path)).text, path);
            REQUIRE(copy);
            const auto emptied = spliced(*copy, path, Datum::table());
            REQUIRE(emptied);
            CHECK(spliced(*emptied, path, workshop.whole().at(path)));
        }
    }
}

TEST_CASE("saving writes only what changed, and copies the game's definitions instead of touching them") {
    const TemporaryFolder folder;
    const std::string odd = "\xEF\xBB\xBF# é\r\n[path.odd]\r\n  points=[[0,0,1e2],[0,0,0],]\r\n  duration=0x2";
    folder.write("odd.toml", odd);
    folder.write("loop.toml", loop_path);
    const auto written = last_write_time(folder.path() / "odd.toml");
    Workshop workshop{content_folders({}).front(), folder.path()};
    const auto source = workshop.file_of({"path", "parade"});
    const auto original = text_at(source);
    for (const auto* name : {"loop", "parade"}) {
        auto path = workshop.whole()["path"][name];
        path.put("duration") = Datum::of(5.5);
        REQUIRE(workshop.change({"path", name}, path));
        workshop.end_gesture();
    }
    REQUIRE(workshop.save());
    CHECK(text_at(folder.path() / "loop.toml") ==
          "# Mine.\n[path.loop]\nduration = 5.5  # Quick.\npoints = [[0, 90, 500], [0, 90, 0]]\n");
    CHECK(text_at(folder.path() / "odd.toml") == odd);
    CHECK(last_write_time(folder.path() / "odd.toml") == written);
    CHECK(text_at(folder.path() / "path.toml").starts_with("# Across the canopy"));
    CHECK(text_at(source) == original);
    CHECK(load_content(folder.path()));

    workshop.undo();
    CHECK_FALSE(workshop.owns({"path", "parade"}));
    CHECK(workshop.unsaved());
    workshop.redo();
    CHECK_FALSE(workshop.unsaved());
}

TEST_CASE("a change on disk is taken in, shows its mistakes in place, and never overwrites unsaved work") {
    const TemporaryFolder folder;
    folder.write("loop.toml", loop_path);
    Workshop workshop{content_folders({}).front(), folder.path()};
    folder.write("loop.toml", "[path.loop]\npoints = [[0, 0, 9], [0, 0, 0]]\nduration = 999\n");
    REQUIRE(workshop.look_at_disk());
    workshop.compile();
    REQUIRE(workshop.problems().size() == 1);
    CHECK(workshop.problems()[0].line == 3);
    CHECK(workshop.problems()[0].where == KeyPath{"path", "loop", "duration"});
    CHECK(workshop.content() != nullptr);

    REQUIRE(workshop.change({"path", "loop"}, value_of("{ duration = 7, points = [[0, 0, 9], [0, 0, 0]] }")));
    folder.write("loop.toml", loop_path);
    CHECK_FALSE(workshop.save());
    CHECK(text_at(folder.path() / "loop.toml") == loop_path);
    workshop.settle(workshop.file_of({"path", "loop"}), false);
    REQUIRE(workshop.save());
    CHECK(text_at(folder.path() / "loop.toml").contains("duration = 7"));
}

}  // namespace sz::studio
