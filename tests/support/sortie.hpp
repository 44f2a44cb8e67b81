#pragma once

#include <functional>

#include "common/autopilot/autopilot.hpp"
#include "server/world/world.hpp"

namespace sz {

struct SortieOptions {
    std::string stage = "campaign";  ///< As `--stage` takes it.
    std::string difficulty = "normal";
    int pilots = 1;
    std::optional<Skill> skill;  ///< With none, the pilots do only what the test tells them.
    std::uint64_t seed = 1;
};

/// A world with a crew in it and its run begun, with no network. The content must outlive it.
class Sortie {
public:
    Sortie(const Content& content, const SortieOptions& options);

    World world;
    CrewInputs inputs;          ///< Held until changed.
    std::vector<Order> orders;  ///< For the next tick.
    PerSeat<std::optional<Autopilot>> autopilots;
    std::function<void()> each_tick;

    void tick();
    void play_for(Ticks time);
    /// False if it did not happen in time.
    [[nodiscard]] bool play_until(const std::function<bool()>& done, Ticks at_most = 30s);

    [[nodiscard]] State& state() { return world.state; }
    [[nodiscard]] Run& run() { return world.state.run; }
    [[nodiscard]] Ship& ship(int seat = 0) { return *world.state.crew[from_raw<Seat>(seat)]; }
    [[nodiscard]] PilotInput& input(int seat = 0) { return inputs[from_raw<Seat>(seat)]; }

    /// Sends one enemy, and plays until it is in the world.
    EntityId send(std::string_view enemy, Waypoint at);
    /// The first of a kind, or null.
    [[nodiscard]] const Hostile* find(std::string_view enemy) const;
    [[nodiscard]] int count(std::string_view enemy) const;
    /// Puts a ship somewhere, at rest.
    void place(int seat, int x, int y);
    void aim_at(int seat, EntityId target);
};

}  // namespace sz
