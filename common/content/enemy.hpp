#pragma once

#include <algorithm>

#include "common/content/look.hpp"
#include "common/content/moves.hpp"

namespace sz {

struct Tag {
    std::string meaning;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("meaning", meaning, sentence_size));
    }
};

/// What touching something does to a pilot.
enum class Effect { damage, shield, rapid, spread, bombs, nova, repair, rebound };
constexpr auto names_of(Effect /*effect*/) {
    return words("damage", "shield", "rapid", "spread", "bombs", "nova", "repair", "rebound");
}

struct Touch {
    Effect effect = Effect::damage;
    int amount = 0;  ///< Points of shield or hull, bombs, seconds of rapid or spread fire, or a nova's damage.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("effect", effect), field("amount", amount, between(0, 1000)));
    }
};

/// Stops the lasers of the pilot whom it faces, except just after it fires.
struct Shield {
    Ticks open{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("open", open, between(0s, 3s)));
    }
};

/// Mends the most damaged enemy within reach.
struct Heal {
    Tags tags;
    Length reach;
    int amount = 0;
    Ticks every{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("tags", tags), field("reach", reach, between(units(10), units(2000))),
                field("amount", amount, between(1, 1000)), field("every", every, between(Ticks{15}, 30s)));
    }
};

/// What is left when it dies: a power-up, or the pieces of a splitter.
struct Drop {
    EnemyRef enemy;
    int chance = 100;
    int count = 1;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("enemy", enemy), field("chance", chance, between(1, 100)), field("count", count, between(1, 8)));
    }
};

inline constexpr int max_weapons = 4;

/// Anything that the stage puts in the world: an alien, a warship, a part of a boss, a mine or a power-up.
struct Enemy {
    std::string title;
    Tags tags;
    Model model;
    Length radius;
    int health = 0;
    int score = 0;
    int breach = 0;  ///< Hull that the carrier loses if it gets past.
    std::vector<Move> moves;
    int pace_spread = 0;  ///< Each one is faster or slower by up to this percentage.
    std::vector<WeaponRef> weapons;
    std::optional<Touch> touch;
    std::optional<Shield> shield;
    std::optional<Heal> heal;
    std::vector<Drop> drops;
    std::optional<SoundRef> voice;  ///< Heard when it arrives, and when it turns on a pilot.
    std::optional<SoundRef> death;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("title", title, title_size), field("tags", tags), field("model", model),
                field("radius", radius, between(units(1), units(300))), field("health", health, between(1, 20000)),
                field("score", score, between(0, 100000)), field("breach", breach, between(0, 1000)),
                list("moves", moves, {0, 8}), field("pace_spread", pace_spread, between(0, 75)),
                list("weapons", weapons, {0, max_weapons}), field("touch", touch), field("shield", shield),
                field("heal", heal), list("drops", drops, {0, 8}), field("voice", voice), field("death", death));
    }

    template <class Kind>
    [[nodiscard]] const Kind* move() const {
        const auto found =
            std::ranges::find_if(moves, [](const Move& each) { return std::holds_alternative<Kind>(each); });
        return found == moves.end() ? nullptr : &std::get<Kind>(*found);
    }
    [[nodiscard]] bool has_touch(Effect effect) const { return touch && touch->effect == effect; }
    [[nodiscard]] bool is_orb() const { return has_touch(Effect::rebound); }
    [[nodiscard]] bool is_pickup() const { return touch && !has_touch(Effect::damage) && !is_orb(); }
};

enum class ShotLook { orb, lance, flak };
constexpr auto names_of(ShotLook /*look*/) {
    return words("orb", "lance", "flak");
}

inline constexpr int max_shots_in_volley = 32;

/// Fires a pattern of shots around one pilot, or launches enemies.
struct Weapon {
    Ticks period{};
    Ticks warning{};  ///< The telegraph, beyond the horizon that every weapon gives.
    Length range = units(700);
    Speed speed = units_per_second(220);
    int damage = 10;
    Length radius = units(3);
    std::vector<Spot> shots{Spot{}};   ///< Where each crosses the ships' plane, from the point aimed at.
    Ticks interval{};                  ///< Between one shot and the next.
    int lead = 0;                      ///< The percentage of the pilot's movement that it allows for.
    std::optional<EnemyRef> launches;  ///< In place of each shot.
    ShotLook look = ShotLook::orb;
    std::optional<SoundRef> charge;  ///< Heard as the telegraph starts.
    std::optional<SoundRef> sound;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("period", period, between(Ticks{15}, 60s)), field("warning", warning, between(0s, 3s)),
                field("range", range, depth_range),
                field("speed", speed, between(units_per_second(100), units_per_second(3000))),
                field("damage", damage, between(1, 200)), field("radius", radius, between(units(1), units(40))),
                list("shots", shots, {1, max_shots_in_volley}, plus_or_minus(units(400))),
                field("interval", interval, between(0s, 1s)), field("lead", lead, between(0, 100)),
                field("launches", launches), field("look", look), field("charge", charge), field("sound", sound));
    }
};

}  // namespace sz
