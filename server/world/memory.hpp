#pragma once

// What the server alone remembers of a world. A checkpoint keeps exactly the fields that `serialize` lists.

#include <bitset>

#include "common/base/random.hpp"
#include "common/sim/events.hpp"
#include "common/sim/orders.hpp"

namespace sz {

/// For a count that only time bounds.
inline constexpr Range count_range{0, 1 << 30};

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
    Tick ability_ready{};       ///< For healing or draining.
    PerSeat<bool> returned_by;  ///< An orb's, in this rally.
    bool dropped = false;       ///< It is doomed, and has let go of what it carries.

    bool operator==(const Mind&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("id", id), field("pace", pace, between(0, 16383)), field("wakes", wakes),
                field("move", move, between(0, 15)), field("legs", legs, count_range), field("move_ends", move_ends),
                field("victim", victim), field("weapon_ready", weapon_ready), field("ability_ready", ability_ready),
                field("returned_by", returned_by.each), field("dropped", dropped));
    }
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

    bool operator==(const Notes&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("presence", presence), field("last_input", last_input), field("last_stirred", last_stirred),
                field("down_since", down_since), field("helped", helped, count_range),
                field("rescue_lands", rescue_lands), field("picks_owed", picks_owed, count_range));
    }
};

/// A wave that is being sent.
struct Sending {
    Wave wave;
    Tick began{};
    int sent = 0;
    int total = 0;

    bool operator==(const Sending&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("wave", wave), field("began", began), field("sent", sent, between(0, 65535)),
                field("total", total, between(1, 65535)));
    }
};

/// Beyond this a wave is dropped, so that a stage that sends faster than it can be delivered takes no more memory.
inline constexpr int max_sendings = 256;

/// How far the stage has come.
struct Cursor {
    int step = 0;
    Tick since{};  ///< When the step before ended, or once `begun`, when this one began.
    bool begun = false;
    std::array<bool, names_of(Goal{}).size()> goals_met{};
    std::vector<Sending> sendings;
    int hull_lost = 0;  ///< In a safe mode, what would have been lost.
    int downs = 0;
    bool skipping = false;  ///< A person has asked to skip the present lesson.
    int lessons_skipped = 0;

    bool operator==(const Cursor&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        auto since_start = since.time_since_epoch();  // After a start from a bookmark it can be negative.
        archive(field("step", step, between(0, max_steps)), field("since", since_start, plus_or_minus(tick_range.high)),
                field("begun", begun), field("goals_met", goals_met), list("sendings", sendings, {0, max_sendings}),
                field("hull_lost", hull_lost, between(0, 100000)), field("downs", downs, count_range),
                field("skipping", skipping), field("lessons_skipped", lessons_skipped, count_range));
        since = Tick{since_start};
    }
};

struct WorldMemory {
    Random random;
    std::vector<Mind> minds;  ///< In the same order as the state's hostiles.
    PerSeat<Notes> notes;
    Cursor cursor;
    /// Decided this tick. They are published last, while nothing holds a reference, so between ticks there are none.
    std::vector<Spawned> births;
    EntityId next_id{};
    std::bitset<entity_id_count> ids_in_use;  ///< Those of the minds.
    Tick chain_breaks{};
    Tick boss_arrived{};
    bool boss_steered = false;  ///< Its parts have been given this phase's path.

    bool operator==(const WorldMemory&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("random", random), list("minds", minds, {0, max_hostiles}), field("notes", notes.each),
                field("cursor", cursor), field("next_id", next_id), field("chain_breaks", chain_breaks),
                field("boss_arrived", boss_arrived), field("boss_steered", boss_steered));
        for (const auto& mind : minds) {
            ids_in_use[to_raw(mind.id)] = true;
        }
    }
};

}  // namespace sz
