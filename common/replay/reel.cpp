#include "common/replay/reel.hpp"

namespace sz {
namespace {

class HashArchive : public cereal::OutputArchive<HashArchive, cereal::AllowEmptyClassElision> {
public:
    static constexpr bool loading = false;
    std::uint64_t hash = 0xcbf29ce484222325;

    HashArchive() : OutputArchive{this} {}

    template <class T, class Limits>
    void field(std::string_view /*name*/, T& value, Limits limits) {
        walk(*this, value, limits);
    }
    template <Scalar T>
    void scalar(T value, Range /*range*/) {
        hash = std::rotl((hash ^ static_cast<std::uint64_t>(to_raw(value))) * 0x9e3779b97f4a7c15, 29);
    }
    [[nodiscard]] static TableSizes sizes() { return {}; }
    [[nodiscard]] static bool failed() { return false; }
};

}  // namespace

Delta Reel::delta(std::size_t sample) const {
    const auto after = [&](Tick tick) {
        return std::ranges::upper_bound(events, tick, {}, &std::pair<Tick, Event>::first);
    };
    const auto baseline = sample == 0 ? start.tick : samples[sample - 1].tick;
    return {baseline, samples[sample], {after(baseline), after(samples[sample].tick)}};
}

std::uint64_t hash_of(const State& state) {
    HashArchive archive;
    archive(state);
    return archive.hash;
}

}  // namespace sz
