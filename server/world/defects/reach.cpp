#include "server/world/defects/reach.hpp"

#include <fmt/core.h>

#include "common/base/maths.hpp"
#include "common/sim/hostile.hpp"
#include "common/sim/input.hpp"
#include "common/sim/round.hpp"

namespace sz {
namespace {

/// The shortest way from one region to another.
Position gap_between(const Region& from, const Region& to) {
    const auto end = to.nearest_to(from.low);
    return end - from.nearest_to(end);
}

bool is_submerged(const Region& region) {
    return Hostile{.at = region.high}.submerged();
}

/// Whether the reticle comes within `margin` of the region at a depth.
bool can_aim_at(const Region& region, Length depth, Length margin, const Rules& rules) {
    const auto gap = gap_between(arena_region(rules), region);
    return std::max(gap.x.magnitude(), gap.y.magnitude()) <= depth.scaled(max_aim, aim_depth) + margin;
}

/// A shield faces a pilot only while its owner steers for itself, and opens only as it fires.
bool is_always_shielded(const Enemy& enemy) {
    return enemy.shield && !enemy.moves.empty() && enemy.shield->open == Ticks{};
}

bool lasers_reach(const Enemy& enemy, const Region& region, const Rules& rules) {
    const auto& laser = rules.laser;
    const auto last_depth = laser.range + laser.speed * Ticks{1};
    const auto depth = std::clamp(region.high.z + enemy.radius, {}, last_depth);
    const auto margin = enemy.radius + laser.radius + depth.scaled(laser.growth.raw, decimal(1).raw);
    return enemy.tags.any_of(laser.hits) && !is_always_shielded(enemy) && !is_submerged(region) &&
           region.high.z >= -margin && region.low.z <= last_depth + margin && can_aim_at(region, depth, margin, rules);
}

bool missiles_reach(const Enemy& enemy, const Region& region, const Rules& rules) {
    const auto depth = std::min(region.high.z, rules.laser.range);
    const auto cone = depth.scaled(sine(rules.missile.cone), cosine(rules.missile.cone));
    return enemy.tags.any_of(rules.missile.hits) && !is_submerged(region) && depth > Length{} &&
           region.low.z <= depth && can_aim_at(region, depth, cone, rules);
}

/// Where bombs land, and the sea below that.
Region blast_centres(const Rules& rules) {
    const auto arena = arena_region(rules);
    Region centres{bomb_landing(arena.low.xy(), rules).place, bomb_landing(arena.high.xy(), rules).place};
    centres.low.y = -world_limit;
    return centres;
}

bool bombs_reach(const Enemy& enemy, const Region& region, const Rules& rules) {
    return enemy.tags.any_of(rules.bomb.hits) &&
           within(gap_between(blast_centres(rules), region), rules.bomb.radius + enemy.radius);
}

}  // namespace

bool is_vulnerable(const Enemy& enemy, const Rules& rules) {
    return enemy.tags.any_of({rules.missile.hits.raw | rules.bomb.hits.raw}) ||
           (enemy.tags.any_of(rules.laser.hits) && !is_always_shielded(enemy)) || enemy.move<Latch>() != nullptr;
}

bool can_hit(const Enemy& enemy, std::span<const Region> regions, const Rules& rules) {
    return enemy.move<Latch>() != nullptr || std::ranges::any_of(regions, [&](const Region& region) {
               return lasers_reach(enemy, region, rules) || missiles_reach(enemy, region, rules) ||
                      bombs_reach(enemy, region, rules);
           });
}

bool can_touch(const Enemy& enemy, std::span<const Region> regions, const Rules& rules) {
    return std::ranges::any_of(regions, [&](const Region& region) {
        return within(gap_between(arena_region(rules), region), enemy.radius + rules.ship.radius);
    });
}

std::string why_out_of_reach(const Enemy& enemy, std::span<const Region> regions, const Rules& rules) {
    if (!is_vulnerable(enemy, rules)) {
        return enemy.tags.any_of(rules.laser.hits) ? "has a shield that never opens" : "has no tag that a weapon hits";
    }
    auto all = regions.front();
    for (const auto& region : regions) {
        all = all.joined(region);
    }
    if (all.high.z <= Length{}) {
        return fmt::format("stays behind the pilots, at z = {} or less", whole_units(all.high.z));
    }
    if (!enemy.tags.any_of({rules.laser.hits.raw | rules.missile.hits.raw})) {
        const auto centres = blast_centres(rules);
        return fmt::format(
            "is hit only by bombs, and keeps away from where they land: y = 0, z = {} to {}, x within {}",
            whole_units(centres.low.z), whole_units(centres.high.z), whole_units(centres.high.x));
    }
    if (all.low.z > rules.laser.range) {
        return fmt::format("comes no nearer than z = {}, and the guns' range is {}", whole_units(all.low.z),
                           whole_units(rules.laser.range));
    }
    return is_submerged(all) ? "stays under the sea, out of the guns' reach"
                             : "is never both in range and where a lone pilot can aim";
}

std::int64_t most_damage(const Enemy& enemy, Ticks time, const Rules& rules) {
    const auto dealt = [&](Tags hits, int damage, Ticks period) {
        return enemy.tags.any_of(hits) ? damage * (1 + time / period) : 0;
    };
    return dealt(rules.laser.hits, rules.laser.damage, rules.laser.period) +
           dealt(rules.missile.hits, rules.missile.damage * rules.missile.locks, rules.missile.reload) +
           dealt(rules.bomb.hits, rules.bomb.damage, rules.bomb.reload);
}

}  // namespace sz
