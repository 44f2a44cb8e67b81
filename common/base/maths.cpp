#include "common/base/maths.hpp"

#include <algorithm>
#include <bit>

namespace sz {

int sine(Angle angle) {
    constexpr std::int64_t quarter = 1 << 14;
    std::int64_t x = static_cast<std::int16_t>(angle.raw);
    if (x > quarter) {
        x = 2 * quarter - x;
    } else if (x < -quarter) {
        x = -2 * quarter - x;
    }
    // The odd fifth-order polynomial with the right slope at 0 and the right value and slope at a quarter turn.
    const auto square = x * x / quarter;
    return static_cast<int>(x * (25736 - square * (10512 - square * 1160 / quarter) / quarter) / quarter);
}

int cosine(Angle angle) {
    return sine(angle + degrees(90));
}

std::int64_t square_root(std::int64_t value) {
    if (value < 2) {
        return value;
    }
    auto guess = std::int64_t{1} << ((std::bit_width(static_cast<std::uint64_t>(value)) + 1) / 2);
    for (auto better = (guess + value / guess) / 2; better < guess; better = (guess + value / guess) / 2) {
        guess = better;
    }
    return guess;
}

Velocity turn_toward(Velocity from, Velocity wanted, Angle limit) {
    if (from == Velocity{}) {
        return wanted;
    }
    constexpr Speed unit{trig_one};
    const auto heading = along(from, unit);
    const auto goal = along(wanted, unit);
    const auto closeness = dot(heading, goal) / trig_one;
    if (closeness >= cosine(limit)) {
        return wanted;
    }
    const auto sideways = along(goal - heading.scaled(closeness, trig_one), unit);
    return along(heading.scaled(cosine(limit), trig_one) + sideways.scaled(sine(limit), trig_one), norm(wanted));
}

bool passes_within(Position from, Position to, Length radius) {
    const auto travel = to - from;
    const auto span = dot(travel, travel);
    if (span == 0) {
        return within(from, radius);
    }
    return within(from + travel.scaled(std::clamp<std::int64_t>(-dot(from, travel), 0, span), span), radius);
}

}  // namespace sz
