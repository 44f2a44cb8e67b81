#pragma once

#include <cstdint>

#include "common/base/vec.hpp"

namespace sz {

/// What `sine` and `cosine` return for 1.
inline constexpr int trig_one = 1 << 14;

/// Integer trigonometry, the same on every compiler. The error is under 0.1%.
[[nodiscard]] int sine(Angle angle);
[[nodiscard]] int cosine(Angle angle);

/// Rounded down. `value` must not be negative.
[[nodiscard]] std::int64_t square_root(std::int64_t value);

template <class T>
[[nodiscard]] T norm(Vec3<T> vector) {
    return {static_cast<std::int32_t>(square_root(dot(vector, vector)))};
}

/// A vector of the given size along `direction`; toward the carrier if that is zero.
template <class To, class From>
[[nodiscard]] Vec3<To> along(Vec3<From> direction, To size) {
    const auto length = norm(direction).raw;
    if (length == 0) {
        return {{}, {}, -size};
    }
    return {size.scaled(direction.x.raw, length), size.scaled(direction.y.raw, length),
            size.scaled(direction.z.raw, length)};
}

/// `from` turned toward `wanted` by at most `limit`, at the speed of `wanted`.
[[nodiscard]] Velocity turn_toward(Velocity from, Velocity wanted, Angle limit);

/// Whether a point that moves straight from `from` to `to` comes within `radius` of the origin.
[[nodiscard]] bool passes_within(Position from, Position to, Length radius);

[[nodiscard]] constexpr int percent_of(int value, int percent) {
    return static_cast<int>(std::int64_t{value} * percent / 100);
}

}  // namespace sz
