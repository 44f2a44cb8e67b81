#include "client/view/flash_limit.hpp"

#include <limits>

#include "client/view/fleeting.hpp"

namespace sz {
namespace {

/// With its sparks and its halo, a burst this size covers less of the view than WCAG's flash threshold counts.
constexpr float harmless_radius = 60;
/// Small bursts add up. Those this near each other count together, and shrink down to `least_radius` in a crowd.
constexpr float neighbourhood = 200;
constexpr float least_radius = 28;
/// Bursts this close together are seen as one.
constexpr float same_instant = 0.05F;
constexpr std::size_t max_bursts = 256;

}  // namespace

void FlashLimit::advance(float step) {
    since_whole_screen_ += step;
    grow_older(recent_, step, gap);
}

float FlashLimit::allowed_radius(glm::vec2 place, float wanted, float delay) {
    float burning = 0;  // In areas of a harmless burst.
    for (const auto& other : recent_) {
        const float apart = std::abs(other.age + delay);
        if (apart > same_instant && apart < gap - same_instant &&
            glm::distance(place, other.place) < std::max({wanted, other.radius, neighbourhood})) {
            burning += other.radius * other.radius / (harmless_radius * harmless_radius);
        }
    }
    const float limit =
        std::clamp(2 * harmless_radius / std::sqrt(std::max(burning, 1.0F)), least_radius, harmless_radius);
    const float radius = burning > 1 ? std::min(wanted, limit) : wanted;
    push_bounded(recent_, {place, radius, -delay}, max_bursts);
    return radius;
}

/// It never gives way to a burst, since it carries news. So it comes half as often, and the bursts give way to it.
bool FlashLimit::allows_whole_screen() {
    if (since_whole_screen_ >= 2 * gap) {
        since_whole_screen_ = 0;
        push_bounded(recent_, {{}, std::numeric_limits<float>::infinity(), 0}, max_bursts);
    }
    return since_whole_screen_ <= same_instant;
}

}  // namespace sz
