#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

/// Three pilots, and a dummy of 20 health and 100 points that they can hit at will.
struct FiringRange {
    Content content = arena_content();
    Sortie sortie{content, {.stage = "arena", .pilots = 3}};
    EntityId dummy = sortie.send("dummy", {0, 78, 300});

    /// Fires one bolt of 10 damage from each of these seats, all in the same tick.
    void volley(std::initializer_list<int> seats) {
        for (const int seat : seats) {
            sortie.place(seat, 0, 78);
            sortie.aim_at(seat, dummy);
            sortie.input(seat).fire = true;
        }
        sortie.tick();
        sortie.inputs = {};
        sortie.play_for(Ticks{6});
    }
    [[nodiscard]] std::array<int, 3> kills() {
        sortie.play_for(2s);
        return {sortie.ship(0).record.kills, sortie.ship(1).record.kills, sortie.ship(2).record.kills};
    }
};

TEST_CASE("pilots who each finish an alien within the horizon share the kill, and the squad scores it once") {
    FiringRange range;
    range.volley({0, 1});
    range.volley({0, 1});
    CHECK(range.kills() == std::array{1, 1, 0});
    CHECK(range.sortie.ship(0).record.score == 100);
    CHECK(range.sortie.ship(1).record.score == 100);
    CHECK(range.sortie.run().score == 100);
    CHECK(range.sortie.run().chain == 1);
}

TEST_CASE("when only their damage together kills it, the pilot who completed that damage has the kill") {
    FiringRange range;
    range.volley({2});
    range.volley({1});
    CHECK(range.kills() == std::array{0, 1, 0});
    CHECK(range.sortie.run().score == 100);
}

TEST_CASE("a run that starts in a later sector has cleared only what it flew") {
    const auto [start, cleared] = GENERATE(table<std::string, int>({{"inferno", 0}, {"inferno:boss", 1}}));
    Sortie sortie{game_content(), {.stage = start, .difficulty = "easy", .pilots = 2, .skill = expert_skill}};
    std::ignore = sortie.play_until([&] { return sortie.run().over(); }, cleared == 0 ? 10s : 300s);
    CHECK(stages_cleared(sortie.run(), game_content()) == cleared);
}

}  // namespace
}  // namespace sz
