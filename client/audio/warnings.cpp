#include "client/audio/warnings.hpp"

#include <algorithm>
#include <cmath>

// Alarms keep the scene's time, so they fall silent in a pause. It can run backward, as on joining another room, so
// waits are measured either way.

namespace sz {

bool LowAlarm::due(std::optional<int> amount, double now) {
    constexpr double shortest_wait = 1.5;
    constexpr double longest_wait = 20;
    if (amount && (!amount_ || *amount < *amount_)) {
        wait_ = shortest_wait;
    }
    amount_ = amount;
    if (!amount || std::abs(now - sounded_) < wait_) {
        return false;
    }
    sounded_ = now;
    wait_ = std::min(wait_ * 1.6, longest_wait);
    return true;
}

std::optional<Threat> ThreatAlarm::due(const Scene& scene) {
    constexpr float notice_seconds = 1.3F;
    std::optional<Threat> soonest;
    const auto consider = [&](const auto& things) {
        for (const auto& thing : things) {
            if (thing.threat && *thing.threat < (soonest ? soonest->seconds : notice_seconds)) {
                soonest = {std::max(*thing.threat, 0.F), thing.position};
            }
        }
    };
    consider(scene.hostiles);
    consider(scene.shots);
    if (!soonest || std::abs(scene.seconds - sounded_) < 0.16 + 0.3 * soonest->seconds) {
        return std::nullopt;
    }
    sounded_ = scene.seconds;
    return soonest;
}

}  // namespace sz
