#include "server/world/defects/region.hpp"

#include "common/base/overloaded.hpp"
#include "common/sim/timeline.hpp"

namespace sz {
namespace {

Position least_of(Position a, Position b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

Position greatest_of(Position a, Position b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

Region at_depths(Region region, Length nearest, Length farthest) {
    region.low.z = nearest;
    region.high.z = farthest;
    return region;
}

/// It keeps its height, or else comes to the nearest at which ships fly. What is on or under the sea stays there.
Region after_cruise(const Cruise& move, const Region& from, const Region& arena) {
    const auto depth = move.until.value_or(Length{});
    if (from.high.z <= depth) {
        return from;
    }
    Region to{arena.nearest_to(from.low), arena.nearest_to(from.high)};
    to.low.y = from.low.y <= Length{} ? from.low.y : to.low.y;
    to.high.y = from.high.y <= Length{} ? from.high.y : to.high.y;
    const auto overshoot = move.speed * 1s;  // It flies on while its next move takes over.
    return at_depths(from.low.z <= depth ? to.joined(from) : to, std::min(from.low.z, depth - overshoot), depth);
}

/// Its hops can take it anywhere above the arena. What floats stays on the sea.
Region after_hover(const Hover& move, const Region& from, const Region& arena) {
    auto to = at_depths(arena, move.nearest, move.farthest);
    if (from.low.y < units(1) && from.high.y > -units(1)) {
        to.low.y = {};
        to.high.y = from.low.y == from.high.y ? Length{} : to.high.y;
    } else if (move.hop.y == Length{}) {
        to.low.y = arena.nearest_to(from.low).y;
    }
    return to;
}

}  // namespace

Position Region::nearest_to(Position place) const {
    return least_of(greatest_of(place, low), high);
}

Region Region::joined(const Region& other) const {
    return {least_of(low, other.low), greatest_of(high, other.high)};
}

Region arena_region(const Rules& rules) {
    const auto& arena = rules.arena;
    return {{-arena.half_width, arena.floor, {}}, {arena.half_width, arena.ceiling, {}}};
}

bool is_out_of_play(const Region& region) {
    return out_of_play(region.nearest_to({}));
}

std::vector<Region> regions_along(const Content& content, Route route, Ticks duration, const Region& offsets) {
    constexpr Ticks stride{6};
    const Motion motion = OnPath{.route = route};
    std::vector<Region> regions;
    auto before = region_at(position_at(motion, {}, content));
    for (Ticks time{}; time < duration + stride; time += stride) {
        const auto here = region_at(position_at(motion, std::min(time, duration), content));
        regions.push_back(here.joined(std::exchange(before, here)).shifted(offsets));
    }
    return regions;
}

MoveBounds bounds_of(const Move& move, const Region& from, const Rules& rules) {
    const auto arena = arena_region(rules);
    return std::visit(
        Overloaded{
            [&](const Cruise& cruise) { return MoveBounds{after_cruise(cruise, from, arena)}; },
            [&](const Hover& hover) { return MoveBounds{after_hover(hover, from, arena), hover.stay}; },
            [&](const Chase& /*chase*/) { return MoveBounds{arena}; },
            [&](const Latch& latch) { return MoveBounds{at_depths(arena, latch.depth, latch.depth), latch.stay}; },
            [&](const Surface& surface) {
                return MoveBounds{{{arena.low.x, {}, surface.nearest}, {arena.high.x, {}, surface.farthest}},
                                  (surface.below + surface.above) * surface.times};
            },
            [&](const auto& /*orb_or_paddle*/) {
                return MoveBounds{at_depths(arena, from.low.z, from.high.z), Ticks::max(), false};
            },
        },
        move);
}

}  // namespace sz
