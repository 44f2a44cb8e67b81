#include "tests/fuzz/moments.hpp"

#include "common/replay/recorder.hpp"
#include "tests/support/content.hpp"
#include "tests/support/scramble.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

Reel real_moment(const std::string& stage) {
    Sortie sortie{game_content(), {.stage = stage, .pilots = 2, .skill = expert_skill}};
    sortie.play_for(8s);
    Reel recorded;
    {
        Recorder recorder{sortie.state(), [&](const Reel& reel) { recorded = reel; }};
        sortie.each_tick = [&] { recorder.add_step(sortie.world, {}, sortie.inputs); };
        for (int sample = 0; sample < 5; ++sample) {
            sortie.play_for(Ticks{6});
            recorder.add_sample(sortie.state());
        }
    }
    return recorded;
}

}  // namespace

Reel odd_moment(Random& random) {
    static const std::array moments{real_moment("swarm"),      real_moment("dawn:boss"), real_moment("storm:boss"),
                                    real_moment("abyss:boss"), real_moment("rift:boss"), real_moment("inferno:boss")};
    auto reel = random.pick(moments);
    const auto start = reel.start.tick;
    Scrambler scrambler{random, game_content().sizes(), any_rarity(random), start};
    scrambler.change(reel.start);
    reel.start.tick = start;
    for (auto& sample : reel.samples) {
        scrambler.change(sample.run);
        scrambler.change(sample.crew.each);
    }
    scrambler.one_in = any_rarity(random) / 2;
    for (int extra = random.between(0, 20); extra > 0; --extra) {
        reel.events.emplace_back(reel.end(), reel.events.empty() ? Event{} : random.pick(reel.events).second);
    }
    for (auto& [tick, event] : reel.events) {
        scrambler.change(event);
    }
    return reel;
}

}  // namespace sz
