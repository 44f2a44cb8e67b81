#include "common/content/validate.hpp"

#include <functional>
#include <set>

#include <fmt/core.h>

#include "common/base/maths.hpp"
#include "common/base/text.hpp"
#include "common/content/offspring.hpp"

namespace sz {
namespace {

/// Checks one definition.
struct Checker {
    const Content& content;
    Table table;
    const std::string& name;
    std::vector<Flaw>& flaws;

    void require(bool holds, std::string inner, std::string cause) const {
        if (!holds) {
            flaws.push_back({table, name, std::move(inner), std::move(cause)});
        }
    }
};

bool begets_itself(const Content& content, const Enemy& enemy) {
    return std::ranges::any_of(with_descendants(content, offspring(content, enemy)),
                               [&](EnemyRef each) { return &content[each] == &enemy; });
}

bool can_be_hurt(const Content& content, const Enemy& enemy) {
    const auto& rules = content.rules;
    return enemy.tags.any_of({rules.laser.hits.raw | rules.bomb.hits.raw | rules.missile.hits.raw});
}

/// The most enemies that one sending of a wave makes, for a full crew on the most crowded difficulty.
int peak_of(const Content& content, const Wave& wave, Ticks within) {
    int percent = 100;
    for (const auto& difficulty : content.all<Table::difficulty>()) {
        percent = std::max(percent, difficulty.value.enemies);
    }
    percent = wave.scales ? percent_of(percent, 100 + content.rules.crew.crowding * (max_seats - 1)) : 100;
    const auto sendings = static_cast<int>(std::min<std::int64_t>(wave.count, 1 + within / wave.every));
    const auto size = wave.formation ? static_cast<int>(members_of(content[*wave.formation]).size()) : 1;
    return percent_of(sendings * size * (wave.mirror == Mirror::both ? 2 : 1), percent);
}

/// Enemies sent within this time of each other are taken to be alive together.
constexpr Ticks crowd_window = 10s;

void check_wave(const Checker& checker, const Wave& wave, const std::string& inner, int already_alive = 0) {
    checker.require(wave.enemy.has_value() != wave.formation.has_value(), inner,
                    "a wave needs either 'enemy' or 'formation'");
    checker.require(!wave.enemy || !checker.content[*wave.enemy].is_orb(), inner,
                    "an orb can only be a part of a boss");
    const auto peak = already_alive + peak_of(checker.content, wave, crowd_window);
    checker.require(peak <= max_hostiles, inner,
                    fmt::format("a full crew would meet {} enemies within 10 seconds, but a snapshot can carry {}",
                                peak, max_hostiles));
}

void check_marks(const Checker& checker, std::string_view text, std::string_view known, const std::string& inner) {
    if (const auto slip = text.find_first_not_of(known); slip != std::string_view::npos) {
        checker.require(false, inner,
                        fmt::format(R"(character {} of "{}" must be one of "{}")", slip + 1, text, known));
    }
}

void check(const Checker& checker, const Song& song) {
    for (const auto& bars : song.play.chords) {
        check_marks(checker, bars, note_names, "play.chords");
    }
    for (const auto& bars : song.boss.value_or(SongForm{}).chords) {
        check_marks(checker, bars, note_names, "boss.chords");
    }
    for (const auto& [part, track] : song.tracks) {
        const auto inner = fmt::format("track.{}", part);
        std::string names = ".";
        for (const auto& [name, pattern] : track.patterns) {
            checker.require(name.size() == 1, inner,
                            fmt::format("the pattern's name '{}' must be one character", name));
            check_marks(checker, pattern, fmt::format("{}xo-. ", note_names),
                        fmt::format("{}.patterns.{}", inner, name));
            names += name;
        }
        check_marks(checker, track.play, names, inner + ".play");
        check_marks(checker, track.boss, names, inner + ".boss");
    }
}

void check(const Checker& checker, const Path& path) {
    checker.require(path.loop || path.points.size() >= 2, "points", "a path that does not loop needs two points");
    const auto leg_time = path.duration / std::ssize(path.points);
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        checker.require(within(path.points[i] - path.points[i - 1], units_per_second(1500) * leg_time),
                        fmt::format("points[{}]", i), "this leg is faster than 1500 units a second");
    }
}

void check(const Checker& checker, const Enemy& enemy) {
    checker.require(!begets_itself(checker.content, enemy), "drops",
                    "its drops and launches lead back to itself, a cycle that would never end");
    checker.require(enemy.is_orb() == (enemy.move<Rally>() != nullptr), "moves",
                    "the move 'rally' and the touch effect 'rebound' go together");
    for (std::size_t i = 0; i < enemy.moves.size(); ++i) {
        std::visit(
            [&](const auto& move) {
                if constexpr (requires { move.nearest; }) {
                    checker.require(move.nearest <= move.farthest, fmt::format("moves[{}]", i),
                                    "'nearest' is beyond 'farthest'");
                }
            },
            enemy.moves[i]);
    }
    for (const auto child : offspring(checker.content, enemy)) {
        checker.require(!checker.content[child].is_orb(), "drops", "an orb can only be a part of a boss");
    }
}

void check(const Checker& checker, const Formation& formation) {
    for (const auto& entry : formation.legend) {
        checker.require(entry.name.size() == 1 && entry.name != " " && entry.name != ".", "legend",
                        fmt::format("the legend's key '{}' must be one character, and not a gap", entry.name));
        checker.require(!checker.content[entry.value].is_orb(), "legend", "an orb can only be a part of a boss");
    }
    for (std::size_t row = 0; row < formation.rows.size(); ++row) {
        for (const char cell : std::set(formation.rows[row].begin(), formation.rows[row].end())) {
            checker.require(cell == ' ' || cell == '.' || index_of(formation.legend, {&cell, 1}),
                            fmt::format("rows[{}]", row), fmt::format("'{}' is not in the legend", cell));
        }
    }
    checker.require(!members_of(formation).empty(), "rows", "the formation is empty");
}

void check(const Checker& checker, const Boss& boss) {
    const auto& content = checker.content;
    std::vector<std::string_view> names;
    int orbs = 0;
    int paddles = 0;
    for (const auto& part : boss.parts) {
        names.emplace_back(part.name);
        orbs += content[part.value.enemy].is_orb() ? 1 : 0;
        paddles += content[part.value.enemy].move<Paddle>() != nullptr ? 1 : 0;
    }
    checker.require(paddles <= 1 && (orbs > 0) == (paddles > 0), "part", "orbs need one paddle, and a paddle an orb");
    const auto find_part = [&](const std::string& name, const std::string& inner) {
        const auto index = index_of(boss.parts, name);
        checker.require(index.has_value(), inner, fmt::format("unknown part '{}'{}", name, suggestion(name, names)));
        return index ? &content[boss.parts[*index].value.enemy] : nullptr;
    };
    std::set<std::string> destroyed;
    for (std::size_t i = 0; i < boss.phases.size(); ++i) {
        const auto& phase = boss.phases[i];
        const auto inner = fmt::format("phase[{}]", i);
        checker.require(content[phase.path].loop, inner + ".path", "a boss's path must loop");
        for (const auto& armed : phase.weapons) {
            find_part(armed.name, inner + ".weapons");
        }
        for (const auto& target : phase.targets) {
            const auto* enemy = find_part(target, inner + ".targets");
            checker.require(enemy == nullptr || (!enemy->is_orb() && (paddles > 0 || can_be_hurt(content, *enemy))),
                            inner + ".targets", fmt::format("no weapon hits the tags of '{}'", target));
            checker.require(enemy == nullptr ||
                                boss.parts[*index_of(boss.parts, target)].value.from_phase <= static_cast<int>(i) + 1,
                            inner + ".targets", fmt::format("'{}' has not appeared by then", target));
            checker.require(destroyed.insert(target).second, inner + ".targets",
                            fmt::format("'{}' is already destroyed by then", target));
        }
        if (phase.wave) {
            check_wave(checker, *phase.wave, inner + ".wave");
        }
    }
}

void check(const Checker& checker, const Stage& stage) {
    std::set<std::string> bookmarks;
    std::vector<std::pair<Ticks, int>> sent;
    Ticks now{};
    for (std::size_t i = 0; i < stage.steps.size(); ++i) {
        const auto& step = stage.steps[i];
        const auto inner = fmt::format("step[{}]", i);
        now += step.after;
        checker.require(step.bookmark.empty() || bookmarks.insert(step.bookmark).second, inner + ".bookmark",
                        fmt::format("the bookmark '{}' is used twice", step.bookmark));
        if (step.wave) {
            std::erase_if(sent, [&](const auto& wave) { return now - wave.first >= crowd_window; });
            int alive = 0;
            for (const auto& wave : sent) {
                alive += wave.second;
            }
            check_wave(checker, *step.wave, inner + ".wave", std::min(alive, max_hostiles));
            sent.emplace_back(now, peak_of(checker.content, *step.wave, crowd_window));
        }
        if (step.boss || step.until == Goal::clear) {
            sent.clear();
        }
    }
    checker.require(!stage.repeats || now >= 1s, "repeats", "a stage that repeats must take at least a second");
}

void check(const Checker& checker, const Mode& mode) {
    checker.require(!mode.upgrades || checker.content.all<Table::upgrade>().size() >= 3, "upgrades",
                    "there must be three upgrades to pick from");
    for (const auto stage : mode.stages) {
        checker.require(std::ranges::count(mode.stages, stage) == 1, "stages",
                        fmt::format("the stage '{}' is listed twice", checker.content.name(stage)));
    }
}

template <Table table>
void check_all(const Content& content, std::vector<Flaw>& flaws) {
    for (const auto& entry : content.all<table>()) {
        check(Checker{content, table, entry.name, flaws}, entry.value);
    }
}

}  // namespace

std::vector<Flaw> validate(const Content& content) {
    std::vector<Flaw> flaws;
    check_all<Table::song>(content, flaws);
    check_all<Table::path>(content, flaws);
    check_all<Table::enemy>(content, flaws);
    check_all<Table::formation>(content, flaws);
    check_all<Table::boss>(content, flaws);
    check_all<Table::stage>(content, flaws);
    check_all<Table::mode>(content, flaws);
    return flaws;
}

std::string describe(const Flaw& flaw) {
    return clean_text(fmt::format("{} '{}': {}", name_of(flaw.table), flaw.name, flaw.cause), 300);
}

}  // namespace sz
