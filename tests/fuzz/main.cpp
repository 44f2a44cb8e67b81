// One libFuzzer program for all targets. FUZZ_TARGET picks one; without it, the program lists them.

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "tests/fuzz/targets.hpp"

namespace sz {
namespace {

FuzzTarget chosen_target() {
    const std::array targets{handshake_target(), messages_target(), requests_target(), snapshots_target(),
                             content_target(),   replays_target(),  admin_target(),    checkpoints_target()};
    const char* name = std::getenv("FUZZ_TARGET");
    for (const auto& target : targets) {
        if (name != nullptr && target.name == name) {
            return target;
        }
    }
    auto* stream = name != nullptr ? stderr : stdout;
    if (name != nullptr) {
        fmt::print(stream, "There is no fuzz target '{}'. These are:\n", name);
    }
    for (const auto& target : targets) {
        fmt::print(stream, "{}\n", target.name);
    }
    std::fflush(stream);
    std::_Exit(name != nullptr ? 2 : 0);
}

const FuzzTarget& target() {
    static const auto chosen = chosen_target();
    return chosen;
}

}  // namespace
}  // namespace sz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    return sz::target().name.empty() ? 1 : 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    sz::Random random{seed};
    if (size > 1 && !random.chance(sz::target().invented_percent)) {
        return LLVMFuzzerMutate(data, size, std::min(most, 2 * size + 64));
    }
    const auto invented = sz::target().invent(random);
    return std::ranges::copy_n(invented.begin(), static_cast<int>(std::min(most, invented.size())), data).out - data;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sz::target().run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
