#pragma once

#include <map>

#include "client/link/kill_claims.hpp"
#include "client/link/scene.hpp"
#include "common/sim/timeline.hpp"

namespace sz {

/// Turns events and changes of state into happenings, each once.
class Narrator {
public:
    /// `shown` is the world as the cockpit sees it, which says where things are.
    void tell_event(const Event& event, const Timeline& shown);
    /// What follows from a tick of the world that the cockpit sees: arrivals, shots and deaths.
    void tell_tick(const Timeline& shown, std::optional<Seat> seat);
    void tell_deaths(const Timeline& timeline, std::optional<Seat> seat);
    void tell_kill(const ScoredKill& scored);
    void tell_landings(const Timeline& timeline, Seat seat);
    /// What changed between one frame and the next.
    void tell_ship(Seat seat, const ShipView& before, const ShipView& now, const Rules& rules);
    void tell_run(const Run& before, const Run& now);
    void tell(const Happening& happening);

    /// The pilot who has just returned an orb, until it flies again.
    [[nodiscard]] std::optional<Seat> holder_of(const Hostile& orb, const Timeline& shown) const;

    [[nodiscard]] std::vector<Happening> take() { return std::exchange(happenings_, {}); }
    [[nodiscard]] std::vector<KillView> take_kills() { return std::exchange(kills_, {}); }

private:
    void tell_hit(const Hit& hit, const Timeline& shown);
    void tell_death(const Hostile& hostile, const Timeline& timeline, std::optional<Seat> seat);

    std::vector<Happening> happenings_;
    std::vector<KillView> kills_;
    std::map<EntityId, Tick> mourned_;
    std::map<EntityId, std::pair<Seat, Tick>> returns_;
};

}  // namespace sz
