#pragma once

#include "common/content/refs.hpp"

namespace sz {

/// What an upgrade can raise.
enum class Stat { damage, fire_rate, cooling, shield, speed, bombs, blast, locks, roll };
constexpr auto names_of(Stat /*stat*/) {
    return words("damage", "fire_rate", "cooling", "shield", "speed", "bombs", "blast", "locks", "roll");
}
inline constexpr std::size_t stat_count = names_of(Stat{}).size();

struct Upgrade {
    std::string title;
    std::string text;
    Stat stat = Stat::damage;
    int percent = 0;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("title", title, title_size), list("text", text, sentence_size), field("stat", stat),
                field("percent", percent, between(1, 100)));
    }
};

/// Percentages of what the stages and enemies say.
struct Difficulty {
    std::string title;
    int enemies = 100;
    int health = 100;
    int damage = 100;
    int fire_rate = 100;
    int pace = 100;
    int score = 100;

    template <class Archive>
    void serialize(Archive& archive) {
        constexpr auto range = between(25, 300);
        archive(list("title", title, title_size), field("enemies", enemies, range), field("health", health, range),
                field("damage", damage, range), field("fire_rate", fire_rate, range), field("pace", pace, range),
                field("score", score, range));
    }
};

struct Mode {
    std::string title;
    std::string text;
    std::vector<StageRef> stages;
    bool loops = false;  ///< After the last stage comes the first again, and the run can only be lost.
    int ramp = 0;        ///< Each stage cleared adds this percentage to enemies' numbers, pace and score.
    /// Adds to enemies' pace and rate of fire against a crew: none of this percentage for one pilot, half for two,
    /// three quarters for four. Each of them has fewer enemies to face than a lone pilot has.
    int haste = 0;
    int hull = 100;
    int repair = 0;  ///< The percentage of the hull that is mended between stages.
    int spare_ships = 0;
    bool upgrades = false;
    bool safe = false;   ///< Nobody can be downed, and the carrier cannot be lost.
    bool ranked = true;  ///< Whether it has leaderboards.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("title", title, title_size), list("text", text, sentence_size), list("stages", stages, {1, 32}),
                field("loops", loops), field("ramp", ramp, between(0, 100)), field("haste", haste, between(0, 200)),
                field("hull", hull, between(1, 5000)), field("repair", repair, between(0, 100)),
                field("spare_ships", spare_ships, between(0, 20)), field("upgrades", upgrades), field("safe", safe),
                field("ranked", ranked));
    }
};

}  // namespace sz
