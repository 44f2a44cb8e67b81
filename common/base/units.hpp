#pragma once

#include <compare>
#include <cstdint>

#include "common/base/time.hpp"

namespace sz {

/// A fixed-point amount. `Unit::scale` is the raw value of 1 as people write it in content files.
template <class Unit>
struct Quantity {
    static constexpr double scale = Unit::scale;
    std::int32_t raw = 0;

    auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator-() const { return {-raw}; }
    constexpr Quantity operator+(Quantity other) const { return {raw + other.raw}; }
    constexpr Quantity operator-(Quantity other) const { return {raw - other.raw}; }
    constexpr Quantity operator*(int factor) const { return {raw * factor}; }
    constexpr Quantity operator/(int divisor) const { return {raw / divisor}; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }

    /// This times a fraction, rounded toward zero.
    [[nodiscard]] constexpr Quantity scaled(std::int64_t numerator, std::int64_t denominator) const {
        return {static_cast<std::int32_t>(raw * numerator / denominator)};
    }
    [[nodiscard]] constexpr Quantity magnitude() const { return {raw < 0 ? -raw : raw}; }

    /// In the unit that people write. For pictures and sound only: rules stay in integers.
    [[nodiscard]] constexpr float as_float() const { return static_cast<float>(raw * (1 / scale)); }
};

inline constexpr int steps_per_unit = 64;

struct WorldUnits {
    static constexpr double scale = steps_per_unit;
};
struct WorldUnitsPerSecond {
    static constexpr double scale = double{steps_per_unit} / ticks_per_second;
};
struct Degrees {
    static constexpr double scale = 65536.0 / 360;
};
struct Thousandths {
    static constexpr double scale = 1000;
};

using Length = Quantity<WorldUnits>;          ///< Raw: 1/64 of a world unit.
using Speed = Quantity<WorldUnitsPerSecond>;  ///< Raw: a raw length each tick.
using Angle = Quantity<Degrees>;              ///< Raw: 1/65536 of a turn.
using Decimal = Quantity<Thousandths>;        ///< A plain number with three decimals.

[[nodiscard]] constexpr Length units(int count) {
    return {count * steps_per_unit};
}
[[nodiscard]] constexpr int whole_units(Length length) {
    return (length.raw + (length.raw < 0 ? -steps_per_unit : steps_per_unit) / 2) / steps_per_unit;
}
[[nodiscard]] constexpr Speed units_per_second(int count) {
    return {count * steps_per_unit / ticks_per_second};
}
[[nodiscard]] constexpr Angle degrees(int count) {
    return {count * 65536 / 360};
}
[[nodiscard]] constexpr Decimal decimal(double value) {
    return {static_cast<std::int32_t>(value * 1000 + (value < 0 ? -0.5 : 0.5))};
}

[[nodiscard]] constexpr Length operator*(Speed speed, Ticks time) {
    return {static_cast<std::int32_t>(speed.raw * time.count())};
}
[[nodiscard]] constexpr Speed operator/(Length length, Ticks time) {
    return {static_cast<std::int32_t>(length.raw / time.count())};
}
[[nodiscard]] constexpr Ticks operator/(Length length, Speed speed) {
    return Ticks{length.raw / speed.raw};
}

}  // namespace sz
