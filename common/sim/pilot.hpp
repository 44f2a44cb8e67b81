#pragma once

#include "common/sim/timeline.hpp"

namespace sz {

/// One pilot's whole tick: flight, weapons, hits and harm. The server runs it for each seat, and a client for its own.
/// It reads only that pilot's ship and rounds, and what was published at least a horizon ago. So a client that is less
/// than a horizon ahead gets exactly the server's answer, and the order of the seats does not matter.
void step_pilot(Timeline& timeline, Seat seat, const PilotInput& input);

/// What the parts of a pilot's tick share.
struct PilotTurn {
    Timeline& timeline;
    const Content& content;
    const Rules& rules;
    State& state;
    Seat seat;
    Ship& ship;
};

void receive_grants(const PilotTurn& turn);
void use_weapons(const PilotTurn& turn, const PilotInput& input);
void resolve_rounds(const PilotTurn& turn);
void resolve_contacts(const PilotTurn& turn);

/// Lowers a shield, but in a safe mode never to nothing.
void lose_shield(const PilotTurn& turn, int amount);

/// Whether a pilot's weapons can reach a hostile at all.
[[nodiscard]] bool exposed_to(const Hostile& hostile, Seat seat, Tick tick);

/// Whether a hostile's shield would stop this pilot's bolt.
[[nodiscard]] bool shielded_from(const Hostile& hostile, Seat seat, const State& state, const Content& content);

/// Whether another pilot has hit it recently enough to double this one's damage.
[[nodiscard]] bool in_crossfire(const Hostile& hostile, Seat seat, Tick tick, const Rules& rules);

}  // namespace sz
