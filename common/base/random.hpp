#pragma once

#include <cstdint>

#include "common/base/fields.hpp"
#include "common/base/units.hpp"

namespace sz {

/// A seeded generator (SplitMix64) whose draws are the same everywhere, which the standard distributions' are not.
/// Give each draw its own statement: compilers order a function's arguments differently.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : state_{seed} {}

    std::uint64_t next() {
        auto mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// Both ends are included.
    int between(int low, int high) {
        return low + static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(high - low + 1)) >> 32);
    }
    template <class Unit>
    Quantity<Unit> between(Quantity<Unit> low, Quantity<Unit> high) {
        return {between(low.raw, high.raw)};
    }
    Ticks between(Ticks low, Ticks high) {
        return Ticks{between(static_cast<int>(low.count()), static_cast<int>(high.count()))};
    }
    template <class T>
    T plus_or_minus(T most) {
        return between(-most, most);
    }
    bool chance(int percent) { return between(0, 99) < percent; }

    /// One element of a container that is not empty.
    template <class Container>
    const auto& pick(const Container& items) {
        return items[between(0, static_cast<int>(items.size()) - 1)];
    }

    /// For effects and links only: rules stay in integers.
    float uniform(float low = 0, float high = 1) {
        return low + (high - low) * static_cast<float>(next() >> 40) / (1 << 24);
    }

    bool operator==(const Random&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        std::array<std::uint32_t, 2> halves{static_cast<std::uint32_t>(state_),
                                            static_cast<std::uint32_t>(state_ >> 32)};
        archive(field("state", halves, Range{0, 0xffffffff}));
        state_ = std::uint64_t{halves[1]} << 32 | halves[0];
    }

private:
    std::uint64_t state_ = 0;
};

}  // namespace sz
