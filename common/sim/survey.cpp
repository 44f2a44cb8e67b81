#include "common/sim/survey.hpp"

namespace sz {

void Survey::take(const State& state, const Content& content) {
    extents.resize(state.hostiles.size());
    close.clear();
    for (std::size_t i = 0; i < extents.size(); ++i) {
        const auto& [at, was] = std::tie(state.hostiles[i].at, state.hostiles[i].was);
        const auto radius = content[state.hostiles[i].kind].radius.raw;
        extents[i] = {{std::min(at.z.raw, was.z.raw) - radius},
                      {std::max(at.z.raw, was.z.raw) + radius},
                      {std::min(at.x.raw, was.x.raw) - radius},
                      {std::max(at.x.raw, was.x.raw) + radius}};
        if (extents[i].near <= content.rules.ship.radius) {
            close.push_back(i);
        }
    }

    arrivals.clear();
    for (const auto& volley : state.volleys) {
        const auto& weapon = content[volley.weapon];
        if (state.tick < volley.fires + volley.flight || state.tick > last_arrival(volley, weapon)) {
            continue;
        }
        for (int i = 0; i < shot_count(weapon); ++i) {
            if (const auto shot = shot_of(volley, weapon, i); shot.arrives == state.tick) {
                arrivals.push_back({volley.shooter, volley.weapon, shot});
            }
        }
    }
}

}  // namespace sz
