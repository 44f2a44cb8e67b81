#include "tests/support/odd_content.hpp"

#include "common/wire/catch_up.hpp"
#include "common/wire/messages.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

/// Encoding asserts every field's range, and decoding checks every count.
void play_odd_content(std::uint64_t seed, Ticks time) {
    CAPTURE(seed);
    Random random{seed};
    const auto content = odd_content(random);
    const auto& mode = random.pick(content.all<Table::mode>()).name;
    const auto& [stage_name, stage] = random.pick(content.all<Table::stage>());
    const auto bookmark = random.pick(stage.steps).bookmark;
    auto where = fmt::format("{}/{}", mode, stage_name);
    where += setup_named(where + ":" + bookmark, content) ? ":" + bookmark : "";
    Sortie sortie{
        content, {.stage = where, .difficulty = "hard", .pilots = random.between(1, max_seats), .skill = expert_skill}};

    SnapshotEncoder encoder{content.sizes()};
    SnapshotDecoder decoder{content.sizes()};
    Timeline client{.content = &content,
                    .state = std::get<State>(decoder.decode(encoder.whole(sortie.state())).value())};
    encoder.capture(sortie.state(), {});
    sortie.each_tick = [&] { encoder.record(sortie.state().tick, sortie.world.events); };
    for (; time > Ticks{} && !sortie.run().over(); time -= 1s) {
        sortie.play_for(1s);
        encoder.capture(sortie.state(), {});
        const auto delta = decoder.decode(encoder.delta(client.state.tick));
        REQUIRE(delta);
        catch_up(client, std::get<Delta>(*delta), [] {});
        REQUIRE(client.state == sortie.state());
        REQUIRE(encoder.whole(client.state).size() <= max_snapshot_bytes);
    }
}

TEST_CASE("any content that passes the checks simulates, and reaches a client whole") {
    play_odd_content(GENERATE(range(1U, 9U)), 20s);
}

TEST_CASE("so does much more of it, for longer", "[.slow]") {
    play_odd_content(GENERATE(range(100U, 500U)), 120s);
}

}  // namespace
}  // namespace sz
