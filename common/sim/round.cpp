#include "common/sim/round.hpp"

#include <algorithm>

#include "common/base/maths.hpp"

namespace sz {
namespace {

constexpr Length missile_range = units(2600);

/// No round lives this long, but a hostile server may say that one has.
Ticks age_of(const Round& round, Tick tick) {
    constexpr Ticks oldest{1 << 12};
    return std::clamp(tick - round.key.fired, -oldest, oldest);
}

Spot spot_of(Vec2<int> origin) {
    return {units(origin.x), units(origin.y)};
}

Ticks fall_time(Length height, const BombRules& bomb) {
    const auto squared = std::int64_t{std::max(height.raw, 0)} * 2 * ticks_per_second / bomb.gravity.raw;
    return Ticks{square_root(squared) + 1};
}

}  // namespace

Position along_aim(Spot from, Aim aim, Length depth) {
    return {from.x + depth.scaled(aim.x, aim_depth), from.y + depth.scaled(aim.y, aim_depth), depth};
}

Aim aim_at(Spot from, Position target) {
    const auto depth = std::max(target.z, units(1)).raw;
    return {(target.x - from.x).scaled(aim_depth, depth).raw, (target.y - from.y).scaled(aim_depth, depth).raw};
}

Position position_at(const Round& round, Tick tick, const Rules& rules) {
    const auto age = age_of(round, tick);
    const auto from = spot_of(round.origin);
    if (round.key.kind != RoundKind::bomb) {
        return along_aim(from, round.aim, rules.laser.speed * age);
    }
    const auto fallen = (rules.bomb.gravity * age).scaled(age.count(), std::int64_t{2} * ticks_per_second);
    return {from.x, std::max(from.y - fallen, Length{}), rules.bomb.speed * age};
}

Position missile_position(const Round& round, Tick tick, Position quarry, const Rules& rules) {
    const auto depth = rules.missile.speed * age_of(round, tick);
    const std::int64_t whole = std::max(quarry.z, units(1)).raw;
    const auto done = std::clamp<std::int64_t>(depth.raw, 0, whole);
    const auto from = in_plane(spot_of(round.origin));
    const auto heading = degrees(20 + round.key.lane * 140);
    const Position swing{units(130).scaled(cosine(heading), trig_one), units(70).scaled(sine(heading), trig_one), {}};
    return from + (quarry - from).scaled(done, whole) + swing.scaled(done, whole).scaled(whole - done, whole);
}

Tick last_tick(const Round& round, const Rules& rules) {
    switch (round.key.kind) {
        case RoundKind::bomb:
            return round.key.fired + fall_time(units(round.origin.y), rules.bomb);
        case RoundKind::missile:
            return round.key.fired + missile_range / rules.missile.speed;
        case RoundKind::bolt:
            break;
    }
    return round.key.fired + rules.laser.range / rules.laser.speed + Ticks{1};
}

Vec2<int> in_whole_units(Spot place) {
    return {whole_units(place.x), whole_units(place.y)};
}

Landing bomb_landing(Spot ship, const Rules& rules) {
    const Round bomb{.key = {.kind = RoundKind::bomb}, .origin = in_whole_units(ship)};
    const auto lands = last_tick(bomb, rules);
    return {position_at(bomb, lands, rules), lands - bomb.key.fired};
}

}  // namespace sz
