#pragma once

#include <memory>

#include "client/link/scene.hpp"
#include "client/view/camera.hpp"
#include "client/view/painter.hpp"
#include "client/view/view_options.hpp"

namespace sz {

/// Draws all that a pilot sees. It remembers the effects in flight, so give it every scene, once. They run on the
/// scene's clock, and so stand still in a pause.
class CockpitView {
public:
    /// `content` must outlive the view, and be that of every scene.
    explicit CockpitView(const Content& content);
    CockpitView(CockpitView&& other) noexcept;
    CockpitView& operator=(CockpitView&& other) noexcept;
    ~CockpitView();

    /// Call it just after `Canvas::begin`; menus go on top.
    void draw(Canvas& canvas, const Scene& scene, const ViewOptions& options);

    /// The slope (x / z and y / z) of the ray through a point of the last frame, in layout units.
    [[nodiscard]] glm::vec2 aim_through(glm::vec2 point) const;
    /// Where the reticle is for a slope.
    [[nodiscard]] glm::vec2 point_of(glm::vec2 aim) const;
    /// That of the last frame, with its roll and its shaking.
    [[nodiscard]] const Camera& camera() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sz
