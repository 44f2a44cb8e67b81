#pragma once

#include <optional>

#include "client/link/scene.hpp"

namespace sz {

/// Sounds when something runs low or loses more, and then ever more rarely, so that it never nags.
class LowAlarm {
public:
    /// Whether to sound now. `amount` is none unless it is low.
    bool due(std::optional<int> amount, double now);

private:
    std::optional<int> amount_;
    double sounded_ = -1e9;
    double wait_ = 0;
};

struct Threat {
    float seconds = 0;  ///< Until it strikes.
    glm::vec3 position{};
};

/// Beeps for whatever will strike the pilot soonest, faster as it nears.
class ThreatAlarm {
public:
    /// The threat to sound now, if any.
    std::optional<Threat> due(const Scene& scene);

private:
    double sounded_ = -1e9;
};

}  // namespace sz
