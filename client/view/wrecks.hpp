#pragma once

#include <deque>

#include "client/view/figure.hpp"

namespace sz {

/// A destroyed part of a boss is not in the scene, so its wreck is placed by the parts that live. If none of them
/// follows the path, it is placed by the path itself.
class Wrecks {
public:
    void add_to(std::vector<Figure>& figures, Sculptures& sculptures, const Moment& now);

private:
    /// Where a part with no offset and no delay would have been.
    struct Footprint {
        double seconds;
        glm::vec3 position;
        glm::vec3 velocity;
    };
    [[nodiscard]] static std::optional<Footprint> living_lead(const Moment& now);
    [[nodiscard]] Footprint lead_on_path(const Moment& now) const;
    [[nodiscard]] Footprint footprint_at(double seconds) const;

    std::deque<Footprint> trail_;
};

}  // namespace sz
