#pragma once

#include "common/content/refs.hpp"

namespace sz {

inline constexpr int max_seats = 8;
inline constexpr int max_locks = 8;

inline constexpr Range size_range = between(units(1), units(300));
inline constexpr Range timer_range = between(Ticks{1}, 120s);
inline constexpr Range damage_range = between(1, 1000);

struct ArenaRules {
    Length half_width;
    Length widening;  ///< Added to the half width by each pilot after the first.
    Length floor;
    Length ceiling;
    Speed scroll;  ///< How fast the sea and the scenery seem to pass.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("half_width", half_width, between(units(50), units(250))),
                field("widening", widening, between(units(0), units(30))),
                field("floor", floor, between(units(10), units(60))),
                field("ceiling", ceiling, between(units(70), units(250))),
                field("scroll", scroll, between(units_per_second(10), units_per_second(900))));
    }
};

struct ShipRules {
    Speed speed;
    int agility = 0;  ///< The percentage of the way to the steered velocity that one tick covers.
    Length radius;
    int shield = 0;
    Ticks grace{};    ///< Safe for this long after a hit.
    Ticks arrival{};  ///< Safe for this long after joining or a rescue.
    Ticks roll{};
    Ticks roll_reload{};
    int downed_pace = 0;  ///< The percentage of its speed and rate of fire that a downed ship keeps.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, between(units_per_second(30), units_per_second(300))),
                field("agility", agility, between(1, 100)), field("radius", radius, size_range),
                field("shield", shield, between(1, 300)), field("grace", grace, timer_range),
                field("arrival", arrival, timer_range), field("roll", roll, timer_range),
                field("roll_reload", roll_reload, timer_range), field("downed_pace", downed_pace, between(10, 100)));
    }
};

struct LaserRules {
    Speed speed;
    Length range;
    Ticks period{};
    int damage = 0;
    Length radius;
    Decimal growth;      ///< The radius gained for each unit of depth.
    Ticks heat{};        ///< The cooling that one shot needs.
    Ticks heat_limit{};  ///< With this much cooling owed, the guns fire only as fast as they cool.
    Angle spread;        ///< Between the bolts of spread fire.
    Tags hits;
    Tags stopped_by;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, between(units_per_second(600), units_per_second(30000))),
                field("range", range, between(units(100), units(2000))), field("period", period, between(Ticks{2}, 2s)),
                field("damage", damage, damage_range), field("radius", radius, size_range),
                field("growth", growth, between(decimal(0), decimal(0.1))), field("heat", heat, between(0s, 2s)),
                field("heat_limit", heat_limit, timer_range), field("spread", spread, between(degrees(0), degrees(10))),
                field("hits", hits), field("stopped_by", stopped_by));
    }
};

struct BombRules {
    Speed speed;
    Speed gravity;  ///< The downward speed gained each second.
    Ticks reload{};
    Length radius;
    int damage = 0;
    int capacity = 0;
    Ticks restock{};  ///< For each bomb.
    Tags hits;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("speed", speed, between(units_per_second(50), units_per_second(600))),
                field("gravity", gravity, between(units_per_second(50), units_per_second(600))),
                field("reload", reload, between(Ticks{10}, 30s)), field("radius", radius, size_range),
                field("damage", damage, damage_range), field("capacity", capacity, between(1, 10)),
                field("restock", restock, timer_range), field("hits", hits));
    }
};

struct MissileRules {
    Ticks lock_time{};
    int locks = 0;
    Angle cone;  ///< How far from the reticle it locks.
    Speed speed;
    int damage = 0;
    Ticks reload{};
    Tags hits;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("lock_time", lock_time, timer_range), field("locks", locks, between(1, max_locks)),
                field("cone", cone, between(degrees(1), degrees(30))),
                field("speed", speed, between(units_per_second(400), units_per_second(3000))),
                field("damage", damage, damage_range), field("reload", reload, between(1s, 120s)), field("hits", hits));
    }
};

struct CrewRules {
    int crowding = 0;    ///< Each pilot after the first brings this percentage more enemies and boss health.
    int hull_bonus = 0;  ///< And this percentage more hull.
    Length close;        ///< Within this, ships recharge and rescue each other.
    int recharge = 0;    ///< Shield each second.
    Ticks rescue{};
    Ticks spare_wait{};  ///< How long a downed pilot waits for a rescue before a spare ship is spent.
    Ticks crossfire{};   ///< How long a teammate's hit doubles one's own damage.
    Ticks chain{};       ///< The longest gap between kills that keeps the chain.
    int chain_step = 0;  ///< Kills for each step of the multiplier.
    int chain_limit = 0;
    Ticks idle{};
    Ticks pick{};
    Ticks ready{};

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("crowding", crowding, between(0, 100)), field("hull_bonus", hull_bonus, between(0, 100)),
                field("close", close, size_range), field("recharge", recharge, between(0, 100)),
                field("rescue", rescue, timer_range), field("spare_wait", spare_wait, timer_range),
                field("crossfire", crossfire, timer_range), field("chain", chain, timer_range),
                field("chain_step", chain_step, between(1, 100)), field("chain_limit", chain_limit, between(1, 99)),
                field("idle", idle, timer_range), field("pick", pick, timer_range), field("ready", ready, timer_range));
    }
};

inline constexpr Ticks max_horizon{40};

/// The one tuning table.
struct Rules {
    /// How long before it takes effect every hostile decision, and everything a teammate does, is published.
    Ticks horizon{};
    ModeRef mode;  ///< What a new room plays.
    DifficultyRef difficulty;
    Tags nova_hits;
    ArenaRules arena;
    ShipRules ship;
    LaserRules laser;
    BombRules bomb;
    MissileRules missile;
    CrewRules crew;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("horizon", horizon, between(Ticks{1}, max_horizon)), field("mode", mode),
                field("difficulty", difficulty), field("nova_hits", nova_hits), field("arena", arena),
                field("ship", ship), field("laser", laser), field("bomb", bomb), field("missile", missile),
                field("crew", crew));
    }
};

}  // namespace sz
