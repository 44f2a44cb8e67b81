#pragma once

#include "client/link/narrator.hpp"
#include "client/link/playback.hpp"
#include "client/link/round_targets.hpp"
#include "common/wire/messages.hpp"

namespace sz {

/// Whose eyes a scene is for, and when.
struct Viewpoint {
    std::optional<Seat> seat;
    TickTime behind{};  ///< The time for teammates, and for a spectator's whole world.

    /// A pilot's own world, which runs ahead.
    struct Ahead {
        const Timeline& world;
        TickTime time;
        PilotInput input;  ///< As the controls stand at this instant.
    };
    std::optional<Ahead> ahead;
};

/// Makes the scenes that one cockpit sees, from the server's past and, for a pilot, the predicted present.
class Presenter {
public:
    void restart(const State& state, const Content& content);
    void add(const Delta& delta) { playback_.add(delta); }
    void add_ping(Seat seat, const Ping& ping);

    /// A new snapshot has moved something that was on screen by this much. The picture follows over a few frames.
    void fade_ship(Seat seat, glm::vec2 moved) { ship_errors_[seat] -= moved; }
    void fade_hostile(EntityId id, glm::vec3 moved) { hostile_errors_[id] -= moved; }

    [[nodiscard]] Narrator& narrator() { return narrator_; }
    [[nodiscard]] RoundTargets& round_targets() { return round_targets_; }
    [[nodiscard]] const Playback& playback() const { return playback_; }

    /// Valid until the next call.
    const Scene& scene(const Viewpoint& viewpoint, const Roster& roster);

private:
    struct ShownPing {
        Seat seat{};
        Ping ping;
        std::optional<double> since;
        glm::vec3 position{};
    };

    void play_to(const Viewpoint& viewpoint);
    void add_ships(const Viewpoint& viewpoint, const Roster& roster, float kept);
    void add_orbs(const Timeline& world);
    void add_pings();
    void place_hits(const Viewpoint& viewpoint);

    Playback playback_;
    Narrator narrator_;
    RoundTargets round_targets_;
    Scene scene_;
    TickTime last_behind_{};
    /// Where the snapshots then held put each teammate at `last_behind_`.
    PerSeat<std::optional<glm::vec2>> last_true_;
    PerSeat<glm::vec2> ship_errors_;
    std::map<EntityId, glm::vec3> hostile_errors_;
    std::vector<ShownPing> pings_;
};

}  // namespace sz
