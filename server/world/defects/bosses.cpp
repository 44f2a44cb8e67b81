// The defects of a boss: above all, a phase that cannot be won.

#include <fmt/core.h>

#include "server/world/defects/checks.hpp"
#include "server/world/defects/reach.hpp"
#include "server/world/hostiles.hpp"

namespace sz {
namespace {

/// One phase of a boss's fight.
class PhaseCheck {
public:
    PhaseCheck(const DefectList& list, const Boss& boss, int number)
        : list_{list}, boss_{boss}, number_{number}, phase_{boss.phases[number]} {}

    void check_targets() const {
        for (const auto& name : phase_.targets) {
            const auto& part = part_named(name);
            const auto cause = why_weapons_fail(part);
            if (const auto no_rally = why_orbs_fail(part); cause && no_rally) {
                list_.add(fmt::format("phase[{}].targets", number_),
                          fmt::format("'{}' cannot be destroyed: it {}{}", name, *cause, *no_rally),
                          follows_path(part) ? std::optional{phase_.path} : std::nullopt);
            }
        }
    }

    void check_weapons() const {
        for (const auto& [name, weapons] : phase_.weapons) {
            const auto inner = fmt::format("phase[{}].weapons", number_);
            const auto& part = boss_.parts[*index_of(boss_.parts, name)];
            if (!weapons.empty() && !is_present(part)) {
                list_.add(inner, fmt::format("'{}' is given weapons, but is not there in this phase", name));
                continue;
            }
            for (const auto weapon : weapons) {
                if (follows_path(part) && !can_fire(content()[weapon], regions_of(part))) {
                    list_.add(inner,
                              fmt::format("'{}' never fires '{}': it must be above the sea, from z = {} to {}", name,
                                          content().name(weapon), whole_units(point_blank),
                                          whole_units(content()[weapon].range)),
                              phase_.path);
                }
            }
        }
    }

private:
    using Part = Named<BossPart>;

    [[nodiscard]] const Content& content() const { return list_.content; }
    [[nodiscard]] const Part& part_named(const std::string& name) const {
        return boss_.parts[*index_of(boss_.parts, name)];
    }
    [[nodiscard]] const Enemy& enemy_of(const Part& part) const { return content()[part.value.enemy]; }
    [[nodiscard]] bool follows_path(const Part& part) const { return enemy_of(part).moves.empty(); }
    [[nodiscard]] static bool is_target_of(const BossPhase& phase, const Part& part) {
        return std::ranges::count(phase.targets, part.name) > 0;
    }

    /// It has appeared, and no earlier phase needed it destroyed.
    [[nodiscard]] bool is_present(const Part& part) const {
        return part.value.from_phase <= number_ + 1 &&
               std::none_of(boss_.phases.begin(), boss_.phases.begin() + number_,
                            [&](const BossPhase& phase) { return is_target_of(phase, part); });
    }

    [[nodiscard]] static bool can_fire(const Weapon& weapon, const std::vector<Region>& regions) {
        return std::ranges::any_of(regions, [&](const Region& region) {
            return region.high.y >= Length{} && region.high.z >= point_blank && region.low.z <= weapon.range;
        });
    }

    /// A cruise to a depth that it is already within does nothing, so a part with only those stays on its first path.
    [[nodiscard]] static bool never_steers(const Enemy& enemy, const std::vector<Region>& path) {
        const auto farthest = std::ranges::max(path, {}, [](const Region& region) { return region.high.z; }).high.z;
        return std::ranges::all_of(enemy.moves, [&](const Move& move) {
            const auto* cruise = std::get_if<Cruise>(&move);
            return cruise != nullptr && cruise->until >= farthest;
        });
    }

    /// Where it goes again and again. None for a part whose moves only fly toward the carrier, and so never come back.
    [[nodiscard]] std::vector<Region> regions_of(const Part& part) const {
        const auto offset = region_at(part.value.offset);
        if (follows_path(part)) {
            return regions_along(content(), {phase_.path}, content()[phase_.path].duration, offset);
        }
        const Route first_route{boss_.phases[part.value.from_phase - 1].path, false, part.value.delay};
        auto first_path = regions_along(content(), first_route, content()[first_route.path].duration, offset);
        if (never_steers(enemy_of(part), first_path)) {
            return first_path;
        }
        auto place = first_path.front();
        std::vector<Region> regions;
        bool stays = false;
        for (const bool repeating : {false, true}) {
            for (const auto& move : enemy_of(part).moves) {
                const auto bounds = bounds_of(move, place, content().rules);
                if (!bounds.ends) {
                    return {bounds.region};
                }
                if (repeating) {
                    regions.push_back(bounds.region.joined(place));
                }
                place = bounds.region;
                stays = stays || bounds.stay > Ticks{};
            }
        }
        return stays ? regions : std::vector<Region>{};
    }

    /// Words that follow "it", or none if weapons can destroy it.
    [[nodiscard]] std::optional<std::string> why_weapons_fail(const Part& part) const {
        const auto regions = regions_of(part);
        if (regions.empty()) {
            return "is gone for good once it flies past the pilots; give it a move that stays, such as 'hover'";
        }
        if (!can_hit(enemy_of(part), regions, content().rules)) {
            return why_out_of_reach(enemy_of(part), regions, content().rules);
        }
        for (const auto& healer : boss_.parts) {
            if (always_heals(healer, part)) {
                return fmt::format("is healed by the guarded part '{}' faster than a lone pilot can hurt it",
                                   healer.name);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool always_heals(const Part& healer, const Part& patient) const {
        const auto& heal = enemy_of(healer).heal;
        const bool guarded = is_present(healer) && follows_path(healer) && !is_target_of(phase_, healer);
        if (!heal || !guarded || !follows_path(patient) || !enemy_of(patient).tags.any_of(heal->tags)) {
            return false;
        }
        const bool in_reach = healer.value.delay == patient.value.delay &&
                              within(healer.value.offset - patient.value.offset, heal->reach);
        return in_reach && most_damage(enemy_of(patient), heal->every, content().rules) <
                               std::min(heal->amount, enemy_of(patient).health);
    }

    /// Words to add to `why_weapons_fail`, which are empty for a boss with no orb. None if an orb can hurt it.
    [[nodiscard]] std::optional<std::string> why_orbs_fail(const Part& target) const {
        const auto& parts = boss_.parts;
        const auto paddle =
            std::ranges::find_if(parts, [&](const Part& part) { return enemy_of(part).move<Paddle>() != nullptr; });
        if (paddle == parts.end()) {
            return "";
        }
        const auto is_orb_in_play = [&](const Part& part) { return enemy_of(part).is_orb() && is_present(part); };
        if (!is_present(*paddle) || std::ranges::none_of(parts, is_orb_in_play)) {
            return ", and this phase lacks an orb or its paddle";
        }
        if (!is_target_of(phase_, *paddle) && can_hit(enemy_of(*paddle), regions_of(*paddle), content().rules)) {
            return ", and no orb is served once the pilots have shot the paddle";
        }
        // The orb hurts the targets in the order in which they appeared.
        if (is_target_of(phase_, *paddle) &&
            std::pair{paddle->value.from_phase, &*paddle} < std::pair{target.value.from_phase, &target}) {
            return ", and the orb destroys its own paddle first";
        }
        const auto arena = arena_region(content().rules);
        const bool can_miss = std::ranges::any_of(parts, [&](const Part& part) {
            return is_orb_in_play(part) &&
                   !within(arena.high - arena.low, enemy_of(*paddle).radius + enemy_of(part).radius);
        });
        return can_miss ? std::nullopt : std::optional{", and the paddle is too large for an orb to pass"};
    }

    const DefectList& list_;
    const Boss& boss_;
    int number_;
    const BossPhase& phase_;
};

}  // namespace

void find_boss_defects(const DefectList& list, const Boss& boss) {
    for (const auto& [name, part] : boss.parts) {
        if (part.from_phase > std::ssize(boss.phases)) {
            list.add(fmt::format("part.{}.from_phase", name),
                     fmt::format("'{}' never appears, as there is no phase {}", name, part.from_phase));
        }
    }
    for (int number = 0; number < std::ssize(boss.phases); ++number) {
        const PhaseCheck phase{list, boss, number};
        phase.check_targets();
        phase.check_weapons();
        if (const auto& wave = boss.phases[number].wave) {
            find_wave_defects(list, *wave, fmt::format("phase[{}].wave", number));
        }
    }
}

}  // namespace sz
