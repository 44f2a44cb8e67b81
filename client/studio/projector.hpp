#pragma once

#include "client/view/cockpit_view.hpp"

namespace sz::studio {

/// A cockpit's view, for scenes that may leap about in time.
class Projector {
public:
    explicit Projector(std::shared_ptr<const Content> content) : content_{std::move(content)}, view_{*content_} {}

    /// Call it just after `Canvas::begin`.
    void draw(Canvas& canvas, const Scene& scene, const ViewOptions& options);
    [[nodiscard]] const CockpitView& view() const { return view_; }

private:
    std::shared_ptr<const Content> content_;
    CockpitView view_;
    double seconds_ = 0;
    Run run_;
    bool has_effects_ = false;
};

}  // namespace sz::studio
