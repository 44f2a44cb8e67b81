#pragma once

#include "common/content/validate.hpp"
#include "common/sim/hostile.hpp"
#include "common/sim/round.hpp"
#include "common/sim/run.hpp"
#include "common/sim/ship.hpp"
#include "common/sim/volley.hpp"

namespace sz {

inline constexpr Range harm_range = plus_or_minus(health_limit);

/// Damage, or if negative a heal, that will count for everyone one horizon after `tick`.
struct Wound {
    EntityId target{};
    std::optional<Seat> seat;
    Tick tick{};
    int damage = 0;

    bool operator==(const Wound&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("target", target), field("seat", seat), field("tick", tick), field("damage", damage, harm_range));
    }
};

/// The ways in which the server or a teammate can change a ship.
enum class Change { recharge, drain, rescue, protect, clear, upgrade, arena, refit };
constexpr auto names_of(Change /*change*/) {
    return words("recharge", "drain", "rescue", "protect", "clear", "upgrade", "arena", "refit");
}

/// A change to a ship, published one horizon ahead so that its pilot can predict it.
struct Grant {
    Seat seat{};
    Change change{};
    int amount = 0;  ///< Shield, ticks of protection, an upgrade's index, or the arena's half width in units.
    Tick due{};

    bool operator==(const Grant&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("change", change), field("amount", amount, between(0, 1023)),
                field("due", due));
    }
};

/// A step of a stage that has something to show: words or scenery.
struct Cue {
    StageRef stage;
    int step = 0;
    Tick tick{};

    bool operator==(const Cue&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("stage", stage), field("step", step, between(0, max_steps - 1)), field("tick", tick));
    }
};

inline constexpr int max_volleys = 1000;
inline constexpr int max_rounds = 4000;
inline constexpr int max_wounds = 20000;
inline constexpr int max_grants = 1000;
inline constexpr int max_cues = 16;

/// All that clients know of a room at one tick. The crew and the run change freely, and snapshots carry their
/// differences. Everything else changes only through `advance` and `apply`, and snapshots carry the events.
struct State {
    Tick tick{};
    Run run;
    Crew crew;
    std::vector<Hostile> hostiles;
    std::vector<Volley> volleys;
    std::vector<Round> rounds;
    std::vector<Wound> wounds;
    std::vector<Grant> grants;
    std::vector<Cue> cues;

    [[nodiscard]] const Hostile* find(EntityId id) const {
        const auto found = std::ranges::find(hostiles, id, &Hostile::id);
        return found == hostiles.end() ? nullptr : &*found;
    }
    [[nodiscard]] Hostile* find(EntityId id) { return const_cast<Hostile*>(std::as_const(*this).find(id)); }

    bool operator==(const State&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("tick", tick), field("run", run), field("crew", crew.each),
                list("hostiles", hostiles, {0, max_hostiles}), list("volleys", volleys, {0, max_volleys}),
                list("rounds", rounds, {0, max_rounds}), list("wounds", wounds, {0, max_wounds}),
                list("grants", grants, {0, max_grants}), list("cues", cues, {0, max_cues}));
    }
};

}  // namespace sz
