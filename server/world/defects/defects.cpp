#include "server/world/defects/defects.hpp"

#include <functional>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/content/offspring.hpp"
#include "common/content/placeholders.hpp"
#include "server/world/defects/checks.hpp"
#include "server/world/defects/reach.hpp"
#include "server/world/hostiles.hpp"

namespace sz {
namespace {

/// Reports the first brace that players would read.
void check_placeholders(const DefectList& list, std::string_view say, const std::string& inner) {
    for (auto at = say.find_first_of("{}"); at != std::string_view::npos; at = say.find_first_of("{}")) {
        const auto close = say.find('}', at);
        const auto mark = say.substr(at, close == std::string_view::npos ? close : close - at + 1);
        if (std::ranges::count(control_placeholders, mark) == 0) {
            const auto hint = suggestion(mark, control_placeholders);
            list.add(inner,
                     fmt::format(
                         "players would read '{}' as it is written{}", mark,
                         hint.empty() ? fmt::format("; use one of: {}", fmt::join(control_placeholders, ", ")) : hint));
            return;
        }
        say.remove_prefix(at + mark.size());
    }
}

/// For a text that is shown as it is written.
void check_plain_text(const DefectList& list, std::string_view text, const std::string& inner) {
    for (const auto mark : control_placeholders) {
        if (text.contains(mark)) {
            list.add(inner, fmt::format("players would read '{}' as it is written; it works only in a 'say'", mark));
        }
    }
}

/// The enemies that a step sends itself, or through its boss.
std::vector<EnemyRef> enemies_sent_by(const Step& step, const Content& content) {
    std::vector<EnemyRef> kinds;
    const auto add = [&](const std::vector<EnemyRef>& more) { kinds.insert(kinds.end(), more.begin(), more.end()); };
    const auto add_wave = [&](const std::optional<Wave>& wave) {
        if (wave) {
            add(enemies_of(*wave, content));
        }
    };
    add_wave(step.wave);
    if (step.boss) {
        for (const auto& part : content[*step.boss].parts) {
            kinds.push_back(part.value.enemy);
        }
        for (const auto& phase : content[*step.boss].phases) {
            add_wave(phase.wave);
            for (const auto& armed : phase.weapons) {
                add(launched_by(content, armed.value));
            }
        }
    }
    return kinds;
}

/// What a goal needs and none of these enemies is, or nothing.
std::optional<std::string_view> lacking_for(Goal goal, const std::set<EnemyRef>& sent, const Content& content) {
    const auto& rules = content.rules;
    const auto unless_any = [&](std::string_view needed, auto fits) {
        const bool found = std::ranges::any_of(sent, [&](EnemyRef kind) { return fits(content[kind]); });
        return found ? std::nullopt : std::optional{needed};
    };
    if (goal == Goal::kill) {
        return unless_any("an enemy that can be killed", [&](const Enemy& enemy) {
            return !enemy.is_pickup() &&
                   (is_vulnerable(enemy, rules) || enemy.touch || enemy.tags.any_of(rules.nova_hits));
        });
    }
    if (goal == Goal::bomb) {
        return unless_any("an enemy that bombs hit",
                          [&](const Enemy& enemy) { return enemy.tags.any_of(rules.bomb.hits); });
    }
    if (goal == Goal::missile) {
        return unless_any("an enemy that missiles hit",
                          [&](const Enemy& enemy) { return enemy.tags.any_of(rules.missile.hits); });
    }
    return goal == Goal::pickup ? unless_any("a power-up", std::mem_fn(&Enemy::is_pickup)) : std::nullopt;
}

void check_definition(const DefectList& list, const Stage& stage) {
    const auto& content = list.content;
    std::set<EnemyRef> sent;
    const auto send = [&](const Step& step) { sent.merge(with_descendants(content, enemies_sent_by(step, content))); };
    if (stage.repeats) {
        std::ranges::for_each(stage.steps, send);
    }
    for (std::size_t i = 0; i < stage.steps.size(); ++i) {
        const auto& step = stage.steps[i];
        const auto inner = fmt::format("step[{}]", i);
        check_placeholders(list, step.say, inner + ".say");
        if (step.wave) {
            find_wave_defects(list, *step.wave, inner + ".wave");
        }
        send(step);
        if (const auto needed = step.until ? lacking_for(*step.until, sent, content) : std::nullopt) {
            list.add(inner + ".until",
                     fmt::format("no pilot can end the wait for '{}': neither this step nor one before it sends {}",
                                 name_of(*step.until), *needed));
        }
    }
}

void check_definition(const DefectList& list, const Boss& boss) {
    for (std::size_t i = 0; i < boss.phases.size(); ++i) {
        check_placeholders(list, boss.phases[i].say, fmt::format("phase[{}].say", i));
    }
    find_boss_defects(list, boss);
}

void check_definition(const DefectList& list, const Enemy& enemy) {
    for (std::size_t i = 0; i < enemy.drops.size(); ++i) {
        find_offspring_defects(list, enemy.drops[i].enemy, fmt::format("drops[{}]", i));
    }
    if (enemy.heal && enemy.heal->tags.raw == 0) {
        list.add("heal", "it heals nothing, as 'heal' lists no tags");
    }
}

void check_definition(const DefectList& list, const Weapon& weapon) {
    if (weapon.range < point_blank) {
        list.add("range", fmt::format("it never fires: its 'range' is {}, and nothing fires from nearer than {}",
                                      whole_units(weapon.range), whole_units(point_blank)));
    }
    if (weapon.launches) {
        find_offspring_defects(list, *weapon.launches, "launches");
    }
}

void check_definition(const DefectList& list, const Mode& mode) {
    const auto& content = list.content;
    const auto endless = std::ranges::find_if(mode.stages, [&](StageRef stage) { return content[stage].repeats; });
    if (mode.stages.end() - endless > 1) {
        list.add("stages", fmt::format("the stage '{}' is never reached, as '{}' repeats and never ends",
                                       content.name(endless[1]), content.name(*endless)));
    }
}

template <Table table>
void check_table(const Content& content, std::vector<Defect>& defects) {
    for (const auto& entry : content.all<table>()) {
        const DefectList list{content, table, entry.name, defects};
        if constexpr (requires { entry.value.title; }) {
            check_plain_text(list, entry.value.title, "title");
        }
        if constexpr (requires { entry.value.text; }) {
            check_plain_text(list, entry.value.text, "text");
        }
        if constexpr (requires { check_definition(list, entry.value); }) {
            check_definition(list, entry.value);
        }
    }
}

}  // namespace

std::vector<Defect> find_defects(const Content& content) {
    std::vector<Defect> defects;
    check_table<Table::weapon>(content, defects);
    check_table<Table::enemy>(content, defects);
    check_table<Table::boss>(content, defects);
    check_table<Table::stage>(content, defects);
    check_table<Table::upgrade>(content, defects);
    check_table<Table::difficulty>(content, defects);
    check_table<Table::mode>(content, defects);
    return defects;
}

}  // namespace sz
