#include "server/store/store.hpp"

#include "common/os/files.hpp"
#include "common/secure/keys.hpp"
#include "server/room/rules_fingerprint.hpp"
#include "server/store/scorekeeper.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

const Bytes32 some_pilot{1};

BoardKey stock_board(int crew_size = 2, int wingmates = 0, const std::string& difficulty = "normal") {
    return {rules_fingerprint(game_content(), "campaign", difficulty).value(), "campaign", difficulty, crew_size,
            wingmates};
}

FinishedRun run_scoring(std::int64_t score, BoardKey board = stock_board()) {
    return {{.id = from_raw<RunId>(static_cast<std::int64_t>(random_number() >> 2)),
             .board = std::move(board),
             .stage = "dawn",
             .stages_cleared = 1,
             .won = score > 1000,
             .score = score,
             .pilots = {{some_pilot, "Zoë'; --", score / 2, 3}, {{2}, "Kim"}}},
            WallTime{1'900'000'000s}};
}

Scores ask(Store& store, const Board& board) {
    return scores_for({.board = board, .content = packed_game_content().content}, store).value();
}

TEST_CASE("each board has its own ten best, and each pilot has totals") {
    const TemporaryFolder folder;
    auto modified = stock_board();
    modified.rules = "2-other";
    std::vector runs{run_scoring(9000, stock_board(3)), run_scoring(9000, stock_board(2, 0, "hard")),
                     run_scoring(9000, stock_board(2, 1)), run_scoring(9000, modified)};
    for (int i = 1; i <= 12; ++i) {
        runs.push_back(run_scoring(std::int64_t{100} * i));
    }
    REQUIRE(Store::open(folder.path() / database_name).value()->save(runs));

    const auto store = Store::open(folder.path() / database_name).value();
    const auto scores = ask(*store, {"campaign", "normal", 2});
    REQUIRE(scores.best.size() == board_size);
    CHECK(scores.best.front() == BoardEntry{1200, "Zoë'; --, Kim", 1, true, 1'900'000'000});
    CHECK(scores.best.back().score == 300);
    CHECK(scores.earlier_rules == 1);
    CHECK(ask(*store, {"campaign", "normal", 2, 0, 1}).best.at(0).score == 9000);
    CHECK(ask(*store, {"campaign", "normal", 2, 0, 2}).best.empty());
    CHECK(store->boards(100)->size() == 5);
    CHECK(store->totals(some_pilot) == PilotTotals{16, 6, 48, 21900});
    CHECK(store->totals({9}) == PilotTotals{});
    CHECK(store->runs_after(15, 10)->at(0).keys == std::vector{key_text(some_pilot), key_text({2})});
}

TEST_CASE("a database of the first version opens whole, and its runs are a board of earlier rules") {
    const TemporaryFolder folder;
    const auto path = folder.path() / database_name;
    REQUIRE(
        Database::open(path)->run_script(read_file(source_folder() / "tests/server/database-1.sql", 1 << 20).value()));
    const auto store = Store::open(path).value();
    CHECK(store->bans({})->at(0).ip == Ip{0x0a000009});
    CHECK(store->totals(some_pilot) == PilotTotals{1, 0, 30, 3200});
    REQUIRE(store->save(std::vector{run_scoring(5, stock_board(1))}));

    CHECK(ask(*store, {"campaign", "normal", 1}).best.size() == 1);
    const auto earlier = ask(*store, {"campaign", "normal", 1, 0, 1});
    CHECK(earlier.first_release);
    CHECK(earlier.best == std::vector{BoardEntry{4200, "Pilot", 1, false, 1'800'000'000}});
}

TEST_CASE("a run is one row, whose provisional result gives way to a later one, and whose final result stays") {
    const TemporaryFolder folder;
    const auto store = Store::open(folder.path() / database_name).value();
    const auto save = [&](std::int64_t score, bool provisional, int crew_size) {
        auto run = run_scoring(score, stock_board(crew_size));
        run.result.id = RunId{7};
        run.result.provisional = provisional;
        REQUIRE(store->save(std::vector{run}));
    };
    save(100, true, 3);
    CHECK_FALSE(store->has_ended(RunId{7}).value());
    save(400, true, 2);
    save(2000, false, 2);
    save(9000, false, 2);
    CHECK(store->has_ended(RunId{7}).value());
    const auto runs = store->runs_after(0, 10).value();
    REQUIRE(runs.size() == 1);
    CHECK((runs[0].id == 1 && runs[0].entry.score == 2000));
    CHECK(store->totals(some_pilot) == PilotTotals{1, 1, 3, 1000});
    CHECK(store->boards(10)->size() == 1);
}

TEST_CASE("nothing is called saved into a database that has been deleted") {
    const TemporaryFolder folder;
    const auto store = Store::open(folder.path() / database_name).value();
    std::filesystem::remove(folder.path() / database_name);
    CHECK(store->save(std::vector{run_scoring(5)}).error().contains("deleted"));
    CHECK_FALSE(store->add_ban({.ip = Ip::loopback}));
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
