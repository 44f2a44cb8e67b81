// The defects of enemies that are no part of a boss.

#include <map>

#include <fmt/core.h>

#include "server/world/defects/checks.hpp"
#include "server/world/defects/reach.hpp"
#include "server/world/spawning.hpp"

namespace sz {
namespace {

/// A stage is not cleared while an enemy is left, so a longer stay out of reach leaves the crew with nothing to do.
constexpr Ticks longest_stay_out_of_reach = 30s;

std::vector<FormationMember> members_sent(const Wave& wave, const Content& content) {
    return wave.formation ? members_of(content[*wave.formation]) : std::vector{FormationMember{*wave.enemy}};
}

/// Where a member appears, or how far its path is shifted. The arena is symmetrical, so a mirrored sending counts as
/// a plain one with the formation flipped.
Region offsets_of(const Wave& wave, Position member) {
    const auto flipped = wave.mirror == Mirror::no ? member : Position{-member.x, member.y, member.z};
    const auto entry = entry_of(wave);
    return region_at(member)
        .joined(region_at(flipped))
        .shifted({entry - in_plane(wave.scatter), entry + in_plane(wave.scatter)});
}

/// One that no weapon hits is an obstacle or a decoration, unless it is worth something to stop it.
bool is_meant_to_be_shot(const Enemy& enemy, const Rules& rules) {
    return !enemy.is_pickup() && (is_vulnerable(enemy, rules) || enemy.breach > 0 ||
                                  (enemy.score > 0 && !enemy.tags.any_of(rules.laser.stopped_by)));
}

/// `flown` is its flight up to its first move. Gives the words that follow its name.
std::optional<std::string> defect_of_flight(const Enemy& enemy, std::vector<Region> flown, const Rules& rules) {
    auto moves = enemy.moves;
    moves.emplace_back(Cruise{});  // Last of all it makes for the carrier.
    const auto gone = std::ranges::find_if(flown, is_out_of_play);
    if (gone != flown.end()) {
        flown.erase(gone, flown.end());
        moves.clear();
    }
    auto place = flown.back();
    for (const auto& move : moves) {
        const auto bounds = bounds_of(move, place, rules);
        const std::span there{&bounds.region, 1};
        if (bounds.stay > longest_stay_out_of_reach && !enemy.is_pickup() && !can_hit(enemy, there, rules)) {
            return fmt::format("keeps the stage from ending {}: meanwhile it {}",
                               bounds.ends ? fmt::format("for {} seconds", bounds.stay / 1s) : "at all",
                               why_out_of_reach(enemy, there, rules));
        }
        flown.push_back(bounds.region.joined(std::exchange(place, bounds.region)));
        if (const auto* cruise = std::get_if<Cruise>(&move); !bounds.ends || (cruise != nullptr && !cruise->until)) {
            break;
        }
    }
    if (enemy.is_pickup() && !can_touch(enemy, flown, rules)) {
        return "cannot be picked up: it never comes to where ships fly";
    }
    if (is_meant_to_be_shot(enemy, rules) && !can_hit(enemy, flown, rules)) {
        return "cannot be shot down: it " + why_out_of_reach(enemy, flown, rules);
    }
    return std::nullopt;
}

}  // namespace

std::vector<EnemyRef> enemies_of(const Wave& wave, const Content& content) {
    std::vector<EnemyRef> kinds;
    std::ranges::transform(members_sent(wave, content), std::back_inserter(kinds), &FormationMember::enemy);
    return kinds;
}

void find_wave_defects(const DefectList& list, const Wave& wave, const std::string& inner) {
    const auto& content = list.content;
    const auto path_start = wave.path ? content[*wave.path].points.front() : Position{};
    std::map<EnemyRef, Region> offsets_by_kind;
    for (const auto& member : members_sent(wave, content)) {
        const auto offsets = offsets_of(wave, member.offset);
        if (const auto start = offsets.shifted(region_at(path_start)); is_out_of_play(start)) {
            const auto place = start.nearest_to({});
            list.add(inner,
                     fmt::format("'{}' appears at [{}, {}, {}], which is out of play, so it is gone at once",
                                 content.name(member.enemy), whole_units(place.x), whole_units(place.y),
                                 whole_units(place.z)),
                     wave.path);
            return;
        }
        auto& all = offsets_by_kind.try_emplace(member.enemy, offsets).first->second;
        all = all.joined(offsets);
    }
    for (const auto& [kind, offsets] : offsets_by_kind) {
        const auto& enemy = content[kind];
        auto flown = wave.path ? regions_along(content, {*wave.path}, time_on_path(enemy, content[*wave.path]), offsets)
                               : std::vector{offsets};
        if (const auto cause = defect_of_flight(enemy, std::move(flown), content.rules)) {
            list.add(inner, fmt::format("'{}' {}", content.name(kind), *cause), wave.path);
        }
    }
}

void find_offspring_defects(const DefectList& list, EnemyRef kind, const std::string& inner) {
    constexpr Region anywhere{{-world_limit, -world_limit, {}}, {world_limit, world_limit, world_limit}};
    if (const auto cause = defect_of_flight(list.content[kind], {anywhere}, list.content.rules)) {
        list.add(inner, fmt::format("'{}' {}", list.content.name(kind), *cause));
    }
}

}  // namespace sz
