#pragma once

#include <bitset>
#include <span>

#include "common/base/random.hpp"
#include "common/sim/orders.hpp"
#include "common/sim/timeline.hpp"

namespace sz {

/// What the server alone remembers about a hostile.
struct Mind {
    EntityId id{};
    int pace = 100;    ///< A percentage of its moves' speeds.
    Tick wakes{};      ///< When its next plan should take effect.
    int move = 0;      ///< Its place in its list of moves,
    int legs = 0;      ///< the plans that this move has made so far,
    Tick move_ends{};  ///< and when a move that lasts a set time is over.
    std::optional<Seat> victim;
    std::array<Tick, max_weapons> weapon_ready{};
    Tick ability_ready{};                ///< For healing or draining.
    std::bitset<max_seats> returned_by;  ///< An orb's, in this rally.
    bool dropped = false;                ///< It is doomed, and has let go of what it carries.
};

/// What the server alone remembers about a pilot.
struct Notes {
    Presence presence = Presence::gone;
    PilotInput last_input;
    Tick last_stirred{};
    std::optional<Tick> down_since;
    Ticks helped{};       ///< How long a friend has been close since then.
    Tick rescue_lands{};  ///< A rescue is on its way until this tick.
    int picks_owed = 0;
};

/// A wave that is being sent.
struct Sending {
    const Wave* wave = nullptr;
    Tick began{};
    int sent = 0;
    int total = 0;
};

/// How far the stage has come.
struct Cursor {
    int step = 0;
    Tick since{};  ///< When the step before ended, or once `begun`, when this one began.
    bool begun = false;
    std::bitset<names_of(Goal{}).size()> goals_met;
    std::vector<Sending> sendings;
    int hull_lost = 0;  ///< In a safe mode, what would have been lost.
    int downs = 0;
    bool skipping = false;  ///< A person has asked to skip the present lesson.
    int lessons_skipped = 0;
};

/// A room's whole simulation. It has no clock, socket or file.
struct World : Timeline {
    World(const Content& definitions, std::uint64_t seed, Tick start = Tick{1s});

    Random random;
    std::vector<Mind> minds;  ///< In the same order as the state's hostiles.
    PerSeat<Notes> notes;
    Cursor cursor;
    std::vector<Spawned> births;  ///< Decided this tick. They are published last, while nothing holds a reference.
    EntityId next_id{};
    std::bitset<entity_id_count> ids_in_use;
    Tick chain_breaks{};
    Tick boss_arrived{};
    bool boss_steered = false;  ///< Its parts have been given this phase's path.

    [[nodiscard]] const Difficulty& difficulty() const { return (*content)[state.run.setup.difficulty]; }
    [[nodiscard]] const Mode& mode() const { return (*content)[state.run.setup.mode]; }
};

/// One tick. Afterwards `world.events` holds what clients must be told.
void step(World& world, std::span<const Order> orders, const CrewInputs& inputs);

}  // namespace sz
