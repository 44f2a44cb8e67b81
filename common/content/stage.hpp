#pragma once

#include "common/content/look.hpp"

namespace sz {

inline constexpr Range place_range = plus_or_minus(units(2000));
inline constexpr Range offset_range = plus_or_minus(units(600));

/// A smooth curve through points that are evenly spaced in time.
struct Path {
    std::vector<Position> points;
    Ticks duration{};
    bool loop = false;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("points", points, {1, 64}, place_range), field("duration", duration, between(1s, 120s)),
                field("loop", loop));
    }
};

/// Enemies drawn as rows of characters, seen from the cockpit. A blank or a dot is a gap.
struct Formation {
    std::vector<std::string> rows;
    std::vector<Named<EnemyRef>> legend;
    Position spacing{units(30), units(26), {}};  ///< x between columns; y and z between rows.
    Ticks delay{};                               ///< Between one member and the next, which makes a chain.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("rows", rows, {1, 12}, Count<OwnLimits>{{0, 24}, {}}), list("legend", legend, {1, 12}),
                field("spacing", spacing, between(units(0), units(80))), field("delay", delay, between(0s, 1s)));
    }
};

struct FormationMember {
    EnemyRef enemy;
    Position offset;
    Ticks delay{};
};

/// In reading order. Characters that the legend lacks count as gaps; the validator reports them.
[[nodiscard]] std::vector<FormationMember> members_of(const Formation& formation);

enum class Mirror { no, yes, alternate, both };
constexpr auto names_of(Mirror /*mirror*/) {
    return words("no", "yes", "alternate", "both");
}

/// Sends an enemy or a formation, once or several times.
struct Wave {
    std::optional<EnemyRef> enemy;
    std::optional<FormationRef> formation;
    std::optional<PathRef> path;
    std::optional<Position> at;  ///< Where it appears, or with a path, how far that is shifted.
    Spot scatter;                ///< The most by which each one is shifted at random.
    Mirror mirror = Mirror::no;
    int count = 1;
    Ticks every = 1s;
    bool scales = true;  ///< Whether a larger crew gets more of them, in the same time.

    bool operator==(const Wave&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("enemy", enemy), field("formation", formation), field("path", path), field("at", at, place_range),
                field("scatter", scatter, between(units(0), units(400))), field("mirror", mirror),
                field("count", count, between(1, 200)), field("every", every, between(Ticks{1}, 60s)),
                field("scales", scales));
    }
};

/// Things that only pass by, on both sides of the arena.
struct Scenery {
    Model model;
    Spot at;  ///< How far to the side, and how high.
    Spot scatter;
    int count = 1;
    Ticks every = 2s;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("model", model), field("at", at, place_range),
                field("scatter", scatter, between(units(0), units(1000))), field("count", count, between(1, 200)),
                field("every", every, between(Ticks{15}, 60s)));
    }
};

/// What a step can wait for.
enum class Goal { clear, steer, kill, bomb, roll, missile, pickup };
constexpr auto names_of(Goal /*goal*/) {
    return words("clear", "steer", "kill", "bomb", "roll", "missile", "pickup");
}

/// One line of a stage's timeline.
struct Step {
    Ticks after{};  ///< From the end of the step before.
    std::string bookmark;
    std::string say;  ///< May hold {steer}, {aim}, {fire}, {lock}, {bomb} and {roll}, shown as the player's controls.
    std::optional<Wave> wave;
    std::optional<BossRef> boss;  ///< The step ends when the boss is dead.
    std::optional<Scenery> scenery;
    std::optional<Angle> sway;  ///< How far the camera rocks from now on.
    std::optional<Goal> until;
    Ticks at_most = 30s;  ///< The longest wait for `until`.
    /// It waits until a person meets `until` or skips it. Its wave is sent again once it has gone, or after `at_most`.
    bool lesson = false;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("after", after, between(0s, 120s)), list("bookmark", bookmark, {0, max_name_bytes}),
                list("say", say, sentence_size), field("wave", wave), field("boss", boss), field("scenery", scenery),
                field("sway", sway, between(degrees(0), degrees(15))), field("until", until),
                field("at_most", at_most, between(1s, 300s)), field("lesson", lesson));
    }
};

inline constexpr int max_steps = 255;

struct Stage {
    std::string title;
    SkyRef sky;
    SongRef song;
    std::vector<Step> steps;
    bool repeats = false;  ///< It starts over without a break, and never ends.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("title", title, title_size), field("sky", sky), field("song", song),
                list("step", steps, {1, max_steps}), field("repeats", repeats));
    }
};

inline constexpr int max_boss_parts = 24;
inline constexpr int max_boss_phases = 8;

struct BossPart {
    EnemyRef enemy;
    Position offset;
    Ticks delay{};               ///< How far it trails along the path, which makes a serpent.
    bool mirrored = false;       ///< Its mesh is flipped left to right.
    int from_phase = 1;          ///< It appears as this phase begins.
    std::optional<Model> wreck;  ///< Shown in its place once it is destroyed.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("enemy", enemy), field("offset", offset, offset_range), field("delay", delay, between(0s, 10s)),
                field("mirrored", mirrored), field("from_phase", from_phase, between(1, max_boss_phases)),
                field("wreck", wreck));
    }
};

/// Lasts until all of its targets are destroyed. No other part can be hurt meanwhile.
struct BossPhase {
    std::string say;
    PathRef path;
    std::vector<std::string> targets;
    std::vector<Named<std::vector<WeaponRef>>> weapons;  ///< By part, in place of its own.
    std::optional<Wave> wave;                            ///< Sent as the phase starts.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("say", say, sentence_size), field("path", path),
                list("targets", targets, {1, 16}, Count<OwnLimits>{{1, max_name_bytes}, {}}),
                list("weapons", weapons, {0, 16}, Count<OwnLimits>{{0, 4}, {}}), field("wave", wave));
    }
};

struct Boss {
    std::string title;
    std::vector<Named<BossPart>> parts;
    std::vector<BossPhase> phases;
    Ticks patience = 120s;  ///< After this long it wears the carrier down, so that no fight lasts for ever.
    bool tunnel = false;    ///< The fight takes place in the duel's tunnel.
    /// The percentage more health that each pilot after the first gives it, in place of the rules' `crowding`.
    std::optional<int> crowding;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("title", title, title_size), list("part", parts, {1, max_boss_parts}),
                list("phase", phases, {1, max_boss_phases}), field("patience", patience, between(10s, 900s)),
                field("tunnel", tunnel), field("crowding", crowding, between(0, 200)));
    }
};

}  // namespace sz
