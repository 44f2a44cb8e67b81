#pragma once

#include "common/sim/events.hpp"
#include "common/sim/survey.hpp"

namespace sz {

/// A hostile that has just left the state.
struct Departure {
    enum class Reason { destroyed, got_past, flew_off };
    Hostile hostile;
    Reason reason{};
};

/// A hostile has died for a pilot, and that pilot's damage finished it. Teammates' hits count for a pilot only a
/// horizon later, so several pilots can each finish the same hostile, and each can predict its own kill exactly.
struct Kill {
    Seat seat{};
    EntityId target{};
    EnemyRef kind;
    Position at;
    bool first = false;  ///< The squad scores only the first kill of each hostile.
};

/// Moves a state on by one tick with no new decisions: plans begin, wounds settle, things move and expire.
/// Neither this nor `apply` reads the crew or the run, so a client can repeat both from a snapshot's events alone.
void advance(State& state, const Content& content, std::vector<Departure>& departures, std::vector<Kill>& kills);

/// Makes an event of the state's current tick part of it. An event that names something absent does nothing.
void apply(State& state, const Event& event, const Content& content, std::vector<Kill>& kills);

/// Whether a hostile at this place has left the world.
[[nodiscard]] bool out_of_play(Position place);

/// A state, and what has happened in its current tick. The server keeps the real one; a client keeps a copy that it
/// runs ahead.
struct Timeline {
    const Content* content = nullptr;
    State state;
    std::vector<Event> events;
    std::vector<Departure> departures;
    std::vector<Kill> kills;
    Survey survey;

    [[nodiscard]] const Rules& rules() const { return content->rules; }
    /// The tick at which a decision made now takes effect.
    [[nodiscard]] Tick horizon() const { return state.tick + rules().horizon; }

    void begin_tick() {
        events.clear();
        departures.clear();
        kills.clear();
        advance(state, *content, departures, kills);
        survey.take(state, *content);
    }
    void publish(const Event& event) {
        apply(state, event, *content, kills);
        events.push_back(event);
    }
};

}  // namespace sz
