#include "client/view/cockpit_view.hpp"

namespace sz {

struct CockpitView::Parts {
    const Content* content;
    glm::vec2 centre{640, 288};
};

CockpitView::CockpitView(const Content& content) : parts_{std::make_unique<Parts>(Parts{&content})} {}
CockpitView::CockpitView(CockpitView&& other) noexcept = default;
CockpitView& CockpitView::operator=(CockpitView&& other) noexcept = default;
CockpitView::~CockpitView() = default;

void CockpitView::draw(Canvas& canvas, const Scene& scene, const ViewOptions& options) {
    Painter painter{canvas};
    parts_->centre = painter.size() * glm::vec2{0.5F, 0.4F};
    painter.fill(painter.frame(), ink(0x1a0a3c), ink(0x030514));
    const auto own = scene.seat ? scene.ships[*scene.seat].value_or(ShipView{}) : ShipView{};
    for (const auto& hostile : scene.hostiles) {
        if (hostile.position.z > 4) {
            const auto& model = (*parts_->content)[hostile.kind].model;
            painter.circle(point_of((glm::vec2{hostile.position} - own.position) / hostile.position.z),
                           model.size.as_float() * 800 / hostile.position.z, ink(model.colour.raw));
        }
    }
    if (options.instruments) {
        painter.circle(point_of(own.aim), 30, inks::cyan);
    }
}

glm::vec2 CockpitView::aim_through(glm::vec2 point) const {
    return (point - parts_->centre) / glm::vec2{800, -800};
}

glm::vec2 CockpitView::point_of(glm::vec2 aim) const {
    return parts_->centre + aim * glm::vec2{800, -800};
}

}  // namespace sz
