// One libFuzzer program for all targets. FUZZ_TARGET picks one, and FUZZ_CORPUS is where its seeds are written.
// With no target it lists them.

#include <cstdlib>
#include <fstream>

#include <fmt/core.h>

#include "client/audio/listener.hpp"
#include "client/audio/mixer.hpp"
#include "client/platform/fonts.hpp"
#include "client/view/cockpit_view.hpp"
#include "tests/fuzz/targets.hpp"

namespace sz {
namespace {

FuzzTarget chosen_target() {
    auto targets = wire_targets();
    std::ranges::copy(file_targets(), std::back_inserter(targets));
    const char* name = std::getenv("FUZZ_TARGET");
    const char* corpus = std::getenv("FUZZ_CORPUS");
    const auto target = std::ranges::find(targets, std::string_view{name != nullptr ? name : ""}, &FuzzTarget::name);
    if (target == targets.end() || corpus == nullptr) {
        for (const auto& each : targets) {
            fmt::print("{}\n", each.name);
        }
        std::fflush(stdout);
        std::_Exit(name != nullptr ? 2 : 0);
    }
    int number = 0;
    for (const auto& seed : target->seeds()) {
        std::ofstream{fmt::format("{}/seed-{}", corpus, ++number), std::ios::binary}
            << std::string(seed.begin(), seed.end());
    }
    return *target;
}

const FuzzTarget& target() {
    static const auto chosen = chosen_target();
    return chosen;
}

}  // namespace

void show(const Scene& scene, const std::shared_ptr<const Content>& content) {
    static const auto fonts = open_fonts().value();
    Canvas canvas{*fonts};
    canvas.begin({320, 180});
    CockpitView{*content}.draw(canvas, scene, {});

    Orders orders;
    Listener{content}.hear(scene, orders);
    Mixer mixer;
    mixer.obey(orders);
    std::vector<float> samples(4096);
    mixer.render(samples);
}

}  // namespace sz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    return sz::target().name.empty() ? 1 : 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sz::target().run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
