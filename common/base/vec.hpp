#pragma once

#include <cstdint>

#include "common/base/units.hpp"

namespace sz {

template <class T>
struct Vec2 {
    T x{};
    T y{};

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
};

/// x is right, y is up from the sea, and z is ahead of the plane in which the ships fly.
template <class T>
struct Vec3 {
    T x{};
    T y{};
    T z{};

    bool operator==(const Vec3&) const = default;
    constexpr Vec3 operator+(Vec3 other) const { return {x + other.x, y + other.y, z + other.z}; }
    constexpr Vec3 operator-(Vec3 other) const { return {x - other.x, y - other.y, z - other.z}; }
    [[nodiscard]] constexpr Vec2<T> xy() const { return {x, y}; }
    [[nodiscard]] constexpr Vec3 scaled(std::int64_t numerator, std::int64_t denominator) const {
        return {x.scaled(numerator, denominator), y.scaled(numerator, denominator), z.scaled(numerator, denominator)};
    }
};

using Position = Vec3<Length>;
using Velocity = Vec3<Speed>;
/// A place in the ships' plane, z = 0.
using Spot = Vec2<Length>;

[[nodiscard]] constexpr Position in_plane(Spot spot) {
    return {spot.x, spot.y, {}};
}

[[nodiscard]] constexpr Position operator*(Velocity velocity, Ticks time) {
    return {velocity.x * time, velocity.y * time, velocity.z * time};
}
[[nodiscard]] constexpr Velocity operator/(Position offset, Ticks time) {
    return {offset.x / time, offset.y / time, offset.z / time};
}

/// In raw units, squared.
template <class T>
[[nodiscard]] constexpr std::int64_t dot(Vec3<T> a, Vec3<T> b) {
    return std::int64_t{a.x.raw} * b.x.raw + std::int64_t{a.y.raw} * b.y.raw + std::int64_t{a.z.raw} * b.z.raw;
}

[[nodiscard]] constexpr bool within(Position offset, Length radius) {
    return dot(offset, offset) <= std::int64_t{radius.raw} * radius.raw;
}

}  // namespace sz
