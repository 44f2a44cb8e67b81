#include "server/room/checkpoint.hpp"

#include "common/replay/reel.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

/// Replaces a sortie's world and autopilots with what their checkpoint's bytes hold.
void restore_from_bytes(Sortie& sortie) {
    const auto& content = *sortie.world.content;
    const ExactRoom saved{sortie.world.image(), sortie.orders, sortie.autopilots};
    auto read = decode_exact(encode_exact(saved, content), content);
    // These comparisons are the compiler's own, so they see any member that `serialize` leaves out.
    REQUIRE(read);
    REQUIRE((read->world == saved.world));
    REQUIRE((read->wingmates == saved.wingmates));
    sortie.world = World{content, std::move(read->world)};
    sortie.autopilots = read->wingmates;
}

/// Plays a stage with a crew that changes, and gives the hash of its last state.
std::uint64_t last_hash(const std::string& stage, std::uint64_t seed, bool interrupted) {
    Sortie sortie{game_content(),
                  {.stage = stage, .pilots = 3, .skill = seed % 2 == 0 ? novice_skill : expert_skill, .seed = seed}};
    Random moments{seed};
    const auto first = sortie.run().stage;
    const auto end = sortie.state().tick + (game_content()[first].repeats ? Ticks{20s} : Ticks{8min});
    for (int second = 0; sortie.state().tick < end && !sortie.run().over() && sortie.run().stage == first; ++second) {
        sortie.orders.emplace_back(SeatOrder{Seat{2}, second % 20 < 15 ? Presence::bot : Presence::away});
        if (second % 7 == 6) {
            sortie.orders.emplace_back(SkipOrder{});
        }
        const auto moment = moments.between(Ticks{1}, Ticks{59});
        sortie.play_for(moment);
        if (interrupted) {
            restore_from_bytes(sortie);
        }
        sortie.play_for(1s - moment);
    }
    return hash_of(sortie.state());
}

TEST_CASE("a run that is checkpointed and restored at random ticks ends exactly as one that is not", "[long]") {
    const auto seed = GENERATE(1U, 2U);
    for (const auto& stage : game_content().all<Table::stage>()) {
        CAPTURE(stage.name, seed);
        CHECK(last_hash(stage.name, seed, true) == last_hash(stage.name, seed, false));
    }
}

TEST_CASE("a checkpoint with any byte changed, or cut short, is refused") {
    Sortie sortie{game_content(), {.stage = "dawn:boss", .skill = expert_skill}};
    sortie.play_for(10s);
    const auto world = encode_exact({sortie.world.image()}, game_content());
    const auto record = encode_record({.name = "den", .run = carried_run(sortie.world)});
    REQUIRE((decode_exact(world, game_content()) && decode_record(record)));
    Random random{1};
    for (int trial = 0; trial < 200; ++trial) {
        const auto spoilt = [&](Bytes bytes) {
            const int place = random.between(0, static_cast<int>(bytes.size()) - 1);
            bytes[place] ^= 1 << random.between(0, 7);
            bytes.resize(trial % 2 == 0 ? bytes.size() : place);
            return bytes;
        };
        CHECK_FALSE(decode_exact(spoilt(world), game_content()));
        CHECK_FALSE(decode_record(spoilt(record)));
    }
}

TEST_CASE("a world whose parts do not fit together is not run") {
    Sortie sortie{game_content(), {.stage = "dawn:boss", .skill = expert_skill}};
    sortie.play_for(10s);
    auto image = sortie.world.image();
    REQUIRE(can_run(image, game_content()));
    const std::array<std::function<void()>, 6> faults{[&] { image.memory.minds.pop_back(); },
                                                      [&] { image.state.run.boss_phase = max_boss_phases - 1; },
                                                      [&] { image.state.hostiles.front().part = max_boss_parts - 1; },
                                                      [&] { image.state.crew[Seat{0}].reset(); },
                                                      [&] { image.memory.cursor.step = max_steps; },
                                                      [&] { image.state.run.phase = Phase::interlude; }};
    faults.at(GENERATE(range(0, 6)))();
    CHECK_FALSE(can_run(image, game_content()));
}

}  // namespace
}  // namespace sz
