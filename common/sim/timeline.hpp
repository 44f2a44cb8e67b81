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

/// Moves a state on by one tick with no new decisions: plans begin, wounds settle, things move and expire.
/// Neither this nor `apply` reads the crew or the run, so a client can repeat both from a snapshot's events alone.
void advance(State& state, const Content& content, std::vector<Departure>& departures);

/// Makes an event of the state's current tick part of it. An event that names something absent does nothing.
void apply(State& state, const Event& event, const Content& content);

/// Whether a hostile at this place has left the world.
[[nodiscard]] bool out_of_play(Position place);

/// A state, and what has happened in its current tick. The server keeps the real one; a client keeps a copy that it
/// runs ahead.
struct Timeline {
    const Content* content = nullptr;
    State state;
    std::vector<Event> events;
    std::vector<Departure> departures;
    Survey survey;

    [[nodiscard]] const Rules& rules() const { return content->rules; }
    /// The tick at which a decision made now takes effect.
    [[nodiscard]] Tick horizon() const { return state.tick + rules().horizon; }

    void begin_tick() {
        events.clear();
        departures.clear();
        advance(state, *content, departures);
        survey.take(state, *content);
    }
    void publish(const Event& event) {
        apply(state, event, *content);
        events.push_back(event);
    }
};

}  // namespace sz
