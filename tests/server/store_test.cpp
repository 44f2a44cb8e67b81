#include "server/store/store.hpp"

#include "common/os/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

const Bytes32 some_pilot{1};

FinishedRun run_scoring(std::int64_t score, int crew_size = 2, std::string difficulty = "normal") {
    return {{.mode = "campaign",
             .difficulty = std::move(difficulty),
             .stage = "dawn",
             .level = 1,
             .won = score > 1000,
             .score = score,
             .crew_size = crew_size,
             .pilots = {{some_pilot, "Zoë'; --", score / 2, 3}, {{2}, "Kim"}}},
            WallTime{1'900'000'000s}};
}

TEST_CASE("each mode, difficulty and crew size has its own ten best, and each pilot has totals") {
    const TemporaryFolder folder;
    std::vector runs{run_scoring(9000, 3), run_scoring(9000, 2, "hard")};
    for (int i = 1; i <= 12; ++i) {
        runs.push_back(run_scoring(std::int64_t{100} * i));
    }
    REQUIRE(Store::open(folder.path() / database_name).value()->save(runs));

    const auto store = Store::open(folder.path() / database_name).value();
    const auto best = store->best({"campaign", "normal", 2}).value();
    REQUIRE(best.size() == board_size);
    CHECK(best.front() == BoardEntry{1200, "Zoë'; --, Kim", 1, true, 1'900'000'000});
    CHECK(best.back().score == 300);
    CHECK(store->boards()->size() == 3);
    CHECK(store->totals(some_pilot) == PilotTotals{14, 4, 42, 12900});
    CHECK(store->totals({9}) == PilotTotals{});
}

TEST_CASE("a database of the first version opens whole") {
    const TemporaryFolder folder;
    const auto path = folder.path() / database_name;
    REQUIRE(
        Database::open(path)->run_script(read_file(source_folder() / "tests/server/database-1.sql", 1 << 20).value()));
    const auto store = Store::open(path).value();
    CHECK(store->best({"campaign", "normal", 1})->at(0).score == 4200);
    CHECK(store->bans({})->at(0).ip == Ip{0x0a000009});
    CHECK(store->save(std::vector{run_scoring(5)}));
}

TEST_CASE("a later release's database, or a file that is none, is refused and left alone") {
    const TemporaryFolder folder;
    const auto path = folder.path() / database_name;
    const bool newer = GENERATE(true, false);
    if (newer) {
        REQUIRE(Database::open(path)->run_script("PRAGMA user_version = 99"));
    } else {
        folder.write(database_name, std::string(2000, 'x'));
    }
    const auto before = read_file(path, 1 << 20);
    CHECK(Store::open(path).error().contains(newer ? "a later release" : "not a database"));
    CHECK(read_file(path, 1 << 20) == before);
}

}  // namespace
}  // namespace sz
