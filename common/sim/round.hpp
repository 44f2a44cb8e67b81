#pragma once

#include "common/content/rules.hpp"
#include "common/sim/ids.hpp"
#include "common/sim/input.hpp"

namespace sz {

enum class RoundKind { bolt, bomb, missile };
constexpr auto names_of(RoundKind /*kind*/) {
    return words("bolt", "bomb", "missile");
}

/// Tells apart one pilot's rounds, the same way on a predicting client as on the server.
struct RoundKey {
    RoundKind kind = RoundKind::bolt;
    Tick fired{};
    int lane = 0;  ///< Among those that left together.

    auto operator<=>(const RoundKey&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("kind", kind), field("fired", fired), field("lane", lane, between(0, max_locks - 1)));
    }
};

/// Something that a pilot has fired. The twin lasers are one bolt along the reticle's ray, drawn as two.
struct Round {
    Seat seat{};
    RoundKey key;
    Vec2<int> origin;  ///< In whole units.
    Aim aim;
    std::optional<EntityId> quarry;  ///< A missile's.

    bool operator==(const Round&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("seat", seat), field("key", key), field("origin", origin, plus_or_minus(500)),
                field("aim", aim, plus_or_minus(max_aim)), field("quarry", quarry));
    }
};

/// The point of a pilot's line of fire at a depth.
[[nodiscard]] Position along_aim(Spot from, Aim aim, Length depth);

/// The aim that puts `target` under the reticle. It may be beyond `max_aim`.
[[nodiscard]] Aim aim_at(Spot from, Position target);

/// Where a bolt or a bomb is.
[[nodiscard]] Position position_at(const Round& round, Tick tick, const Rules& rules);

/// Where a missile is, given where its quarry is. It swings out wide and curves in, a little each tick.
[[nodiscard]] Position missile_position(const Round& round, Tick tick, Position quarry, const Rules& rules);

/// The tick at which a bomb lands, or after which a bolt or a missile is spent.
[[nodiscard]] Tick last_tick(const Round& round, const Rules& rules);

/// Where and after how long a bomb dropped now would land. The ring on the sea shows this.
struct Landing {
    Position place;
    Ticks fall{};
};
[[nodiscard]] Landing bomb_landing(Spot ship, const Rules& rules);

/// As events carry a place.
[[nodiscard]] Vec2<int> in_whole_units(Spot place);

}  // namespace sz
