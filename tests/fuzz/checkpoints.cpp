// The world that a checkpoint holds, which a shared replay can also start from, is read and played on.

#include "common/wire/archive.hpp"
#include "server/world/carried_run.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/content.hpp"
#include "tests/support/scramble.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

void play_checkpoint(ByteView bytes) {
    const auto& content = game_content();
    auto image = unpack<WorldImage>(bytes, content.sizes());
    if (!image || !can_run(*image, content)) {
        return;
    }
    World world{content, std::move(*image)};
    std::ignore = carried_run(world);
    CrewInputs inputs;
    inputs.each.fill({.fire = true});
    for (int tick = 0; tick < 30; ++tick) {
        step(world, {}, inputs);
    }
}

Bytes invent_checkpoint(Random& random) {
    static const auto images = [] {
        std::vector<WorldImage> all;
        for (const auto* stage : {"storm", "abyss:leech", "rift:boss", "inferno:boss", "training"}) {
            Sortie sortie{game_content(), {.stage = stage, .pilots = 2, .skill = novice_skill}};
            sortie.play_for(12s);
            all.push_back(sortie.world.image());
        }
        return all;
    }();
    auto image = random.pick(images);
    Scrambler{random, game_content().sizes(), 8 * any_rarity(random), image.state.tick}.change(image);
    return pack(image, game_content().sizes());
}

}  // namespace

FuzzTarget checkpoints_target() {
    return {"checkpoints", play_checkpoint, invent_checkpoint, 60};
}

}  // namespace sz
