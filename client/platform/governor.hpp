#pragma once

#include <array>
#include <vector>

#include "client/view/view_options.hpp"
#include "common/base/time.hpp"

namespace sz {

/// Chooses the quality for the setting `auto`. It steps down within a second of frames running late. Waiting for the
/// screen hides any time to spare, so it can learn of that only by trying a step up: rarely, and less often each time.
class QualityGovernor {
public:
    /// Call it once a frame, with the time since the frame before, less any sleep that the loop chose to take.
    /// Frames are on time at 60 a second, or at the screen's own rate if that is lower.
    void record(Duration frame, int refresh_hertz);
    [[nodiscard]] Quality quality() const { return quality_; }

private:
    void judge(Duration median);

    Quality quality_ = Quality::high;
    std::vector<Duration> frames_;
    Duration sampled_{};
    Duration calm_{};                ///< For how long frames have been on time.
    std::array<int, 3> failures_{};  ///< How often each quality has proved too slow.
};

}  // namespace sz
