#include "common/sim/motion.hpp"

#include <algorithm>

namespace sz {
namespace {

/// Far longer than any motion lasts, and short enough that nothing overflows.
constexpr Ticks longest_motion{1 << 17};

Position place(const Arc& arc, Ticks elapsed, const Content& /*content*/) {
    const auto bent = std::min(elapsed, arc.bend);
    auto position = arc.from + arc.start * bent + arc.end * (elapsed - bent);
    if (bent > Ticks{}) {
        position = position + ((arc.end - arc.start) * bent).scaled(bent.count(), 2 * arc.bend.count());
    }
    return position;
}

/// How much of `whole` is left after `elapsed` of an eased change that takes `duration`.
Position eased_out(Position whole, Ticks elapsed, Ticks duration) {
    const auto t = elapsed.count();
    const auto d = duration.count();
    return t >= d ? Position{} : whole.scaled((d - t) * (d - t) * (d + 2 * t), d * d * d);
}

Position place(const Glide& glide, Ticks elapsed, const Content& /*content*/) {
    if (elapsed >= glide.duration) {
        return glide.to;
    }
    const auto left = (glide.duration - elapsed).count();
    const auto momentum = (glide.start * elapsed).scaled(left * left, glide.duration.count() * glide.duration.count());
    return glide.to + eased_out(glide.from - glide.to, elapsed, glide.duration) + momentum;
}

/// A Catmull-Rom spline.
Position point_on(const Path& path, Ticks elapsed) {
    constexpr std::int64_t one = 4096;
    const auto count = std::ssize(path.points);
    const auto legs = path.loop ? count : count - 1;
    const auto duration = path.duration.count();
    const auto point = [&](std::int64_t i) {
        if (path.loop) {
            return path.points[(i + count) % count];
        }
        // Beyond an end, the last leg is repeated.
        const auto inside = std::clamp<std::int64_t>(i, 0, count - 1);
        return inside == i ? path.points[i] : path.points[inside].scaled(2, 1) - path.points[2 * inside - i];
    };

    const auto time = path.loop ? (elapsed.count() % duration + duration) % duration : std::max(elapsed, {}).count();
    if (time >= duration) {
        return path.points.back() + (path.points.back() - point(count - 2)).scaled((time - duration) * legs, duration);
    }
    const auto along = time * legs * one / duration;
    const auto t = along % one;
    const std::array p{point(along / one - 1), point(along / one), point(along / one + 1), point(along / one + 2)};
    const auto blend = [&](Length Position::* axis) {
        const std::int64_t a = (p[0].*axis).raw;
        const std::int64_t b = (p[1].*axis).raw;
        const std::int64_t c = (p[2].*axis).raw;
        const std::int64_t d = (p[3].*axis).raw;
        const auto curve = (2 * a - 5 * b + 4 * c - d + (3 * (b - c) + d - a) * t / one) * t / one;
        return from_raw<Length>(b + (c - a + curve) * t / (2 * one));
    };
    return {blend(&Position::x), blend(&Position::y), blend(&Position::z)};
}

Position place(const OnPath& motion, Ticks elapsed, const Content& content) {
    auto point = point_on(content[motion.route.path], elapsed - motion.route.lag);
    if (motion.route.mirrored) {
        point.x = -point.x;
    }
    return point + motion.offset + eased_out(motion.gap, elapsed, 2s);
}

/// How far a curve of 64 has carried the orb after each tick, in raw lengths.
constexpr auto curve_drift = [] {
    std::array<std::int32_t, 1024> drift{};
    std::int64_t push = 1 << 20;
    std::int64_t speed = 0;
    std::int64_t distance = 0;
    for (auto& each : drift) {
        each = static_cast<std::int32_t>(distance >> 20);
        speed += push;
        distance += speed;
        push = push * 99 / 100;
    }
    return drift;
}();

/// Reflects a straight flight between two walls. No speed can carry it outside them or trap it in one.
Length folded(std::int64_t raw, Length low, Length high) {
    const std::int64_t width = (high - low).raw;
    const auto phase = ((raw - low.raw) % (2 * width) + 2 * width) % (2 * width);
    return low + from_raw<Length>(phase <= width ? phase : 2 * width - phase);
}

Position place(const Rebound& orb, Ticks elapsed, const Content& content) {
    const auto straight = orb.from + orb.start * elapsed;
    const std::int64_t drift = curve_drift[std::min<std::size_t>(elapsed.count(), curve_drift.size() - 1)];
    const auto& arena = content.rules.arena;
    return {folded(straight.x.raw + orb.curve.x * drift / 64, -orb.half_width, orb.half_width),
            folded(straight.y.raw + orb.curve.y * drift / 64, arena.floor, arena.ceiling), straight.z};
}

template <class T>
constexpr Vec3<T> clamped(Vec3<T> vector, T limit) {
    const auto inside = [limit](T value) { return T{std::clamp(value.raw, -limit.raw, limit.raw)}; };
    return {inside(vector.x), inside(vector.y), inside(vector.z)};
}

}  // namespace

Position confined(Position position) {
    return clamped(position, world_limit);
}

[[gnu::flatten]] Position position_at(const Motion& motion, Ticks elapsed, const Content& content) {
    const auto time = std::clamp(elapsed, Ticks{}, longest_motion);
    return confined(std::visit([&](const auto& kind) { return place(kind, time, content); }, motion));
}

Velocity velocity_at(const Motion& motion, Ticks elapsed, const Content& content) {
    const auto step = position_at(motion, elapsed + Ticks{1}, content) - position_at(motion, elapsed, content);
    return clamped(step / Ticks{1}, speed_limit);
}

}  // namespace sz
