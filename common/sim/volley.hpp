#pragma once

#include "common/sim/ids.hpp"
#include "common/sim/motion.hpp"

namespace sz {

/// One firing of a hostile weapon. All of its shots follow from this, and it fires even if the shooter dies first.
struct Volley {
    EntityId shooter{};
    WeaponRef weapon;
    Tick fires{};
    Position origin;
    Spot target;
    Ticks flight{1};

    bool operator==(const Volley&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("shooter", shooter), field("weapon", weapon), field("fires", fires),
                field("origin", origin, position_range), field("target", target, position_range),
                field("flight", flight, between(Ticks{1}, 120s)));
    }
};

/// A hostile shot flies straight, and crosses the ships' plane at exactly one tick.
struct Shot {
    int index = 0;
    Position origin;
    Spot target;
    Tick leaves{};
    Tick arrives{};

    [[nodiscard]] Position position_at(Tick tick) const {
        return origin + (in_plane(target) - origin).scaled((tick - leaves).count(), (arrives - leaves).count());
    }
};

/// A weapon that launches enemies has none.
[[nodiscard]] inline int shot_count(const Weapon& weapon) {
    return weapon.launches ? 0 : static_cast<int>(weapon.shots.size());
}

[[nodiscard]] inline Shot shot_of(const Volley& volley, const Weapon& weapon, int index) {
    const auto leaves = volley.fires + weapon.interval * index;
    return {index, volley.origin, volley.target + weapon.shots[index], leaves, leaves + volley.flight};
}

[[nodiscard]] inline Tick last_arrival(const Volley& volley, const Weapon& weapon) {
    return volley.fires + weapon.interval * (std::ssize(weapon.shots) - 1) + volley.flight;
}

}  // namespace sz
