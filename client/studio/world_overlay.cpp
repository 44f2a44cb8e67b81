#include "client/studio/world_overlay.hpp"

#include "client/studio/controls.hpp"
#include "client/view/moment.hpp"

namespace sz::studio {
namespace {

class OverlayPainter {
public:
    explicit OverlayPainter(const Specimen& specimen)
        : camera_{specimen.camera},
          scene_{specimen.scene},
          scale_{specimen.view_height.value_or(ImGui::GetIO().DisplaySize.y) / layout_height} {}

    void volume(Thing thing, glm::vec3 at, Length radius, Ink colour, bool drawn) {
        if (camera_.depth_of(at) < near_clip) {
            return;
        }
        const auto centre = on_screen(at);
        const float reach = std::min(radius.as_float() * camera_.project(at).scale * scale_, 4000.0F);
        const float distance = glm::distance(centre, vec(ImGui::GetMousePos()));
        if (distance < std::max(reach, 8.0F) && distance < nearest_ && !ImGui::GetIO().WantCaptureMouse) {
            nearest_ = distance;
            hovered = thing;
        }
        if (drawn) {
            list_.AddCircle(im(centre), reach, tone(colour, 0.85F), 32);
        }
    }

    void course(const Hostile& hostile, Tick from, Tick to, Ink colour) {
        constexpr Ticks stride{6};
        for (auto tick = from; tick < to; tick += stride) {
            line(place_at(hostile, tick), place_at(hostile, std::min(tick + stride, to)), colour);
        }
    }

    void line(glm::vec3 from, glm::vec3 to, Ink colour) {
        if (constexpr float too_near = 25; std::min(camera_.depth_of(from), camera_.depth_of(to)) > too_near) {
            list_.AddLine(im(on_screen(from)), im(on_screen(to)), tone(colour, 0.7F), 1.5F);
        }
    }

    void spot(glm::vec3 at, Ink colour) {
        if (camera_.depth_of(at) > near_clip) {
            list_.AddRectFilled(im(on_screen(at) - 3.0F), im(on_screen(at) + 3.0F), tone(colour));
        }
    }

    [[nodiscard]] glm::vec3 place_at(const Hostile& hostile, Tick tick) const {
        return to_glm(position_at(hostile, tick, *scene_.content));
    }

    std::optional<Thing> hovered;

private:
    [[nodiscard]] glm::vec2 on_screen(glm::vec3 at) const { return camera_.project(at).place * scale_; }

    const Camera& camera_;
    const Scene& scene_;
    float scale_;
    ImDrawList& list_ = *ImGui::GetBackgroundDrawList();
    float nearest_ = std::numeric_limits<float>::max();
};

void overlay_hostile(OverlayPainter& painter, const Specimen& specimen, const Overlays& overlays,
                     const HostileView& view) {
    const auto& scene = specimen.scene;
    painter.volume({Thing::Kind::hostile, static_cast<int>(view.id)}, view.position, (*scene.content)[view.kind].radius,
                   view.stance == Stance::guarded ? quiet_ink : inks::green, overlays.volumes);
    const auto* hostile = specimen.shown().find(view.id);
    if (hostile == nullptr) {
        return;
    }
    const auto sight = scene.tick + 3s;
    const auto turns = hostile->next ? std::clamp<Tick>(hostile->next->start, scene.tick, sight) : sight;
    if (overlays.paths) {
        painter.course(*hostile, scene.tick, turns, inks::cyan);
    }
    if (overlays.pending && hostile->next) {
        painter.course(*hostile, turns, sight, inks::yellow);
        painter.spot(painter.place_at(*hostile, turns), inks::yellow);
    }
    if (const auto* known = specimen.confirmed.find(view.id); overlays.authority && known != nullptr) {
        painter.line(view.position, to_glm(known->at), inks::orange);
        painter.spot(to_glm(known->at), inks::orange);
    }
}

}  // namespace

std::optional<Thing> draw_overlays(const Specimen& specimen, const Overlays& overlays) {
    const auto& scene = specimen.scene;
    const auto& rules = scene.content->rules;
    OverlayPainter painter{specimen};
    for (const auto& view : scene.hostiles) {
        overlay_hostile(painter, specimen, overlays, view);
    }
    for (const auto& hostile : specimen.shown().hostiles) {
        if (overlays.pending && hostile.born > scene.tick) {
            painter.course(hostile, hostile.born, hostile.born + 1s, inks::yellow);
            painter.volume({Thing::Kind::hostile, static_cast<int>(hostile.id)},
                           painter.place_at(hostile, hostile.born), (*scene.content)[hostile.kind].radius, inks::yellow,
                           true);
        }
    }
    for (int i = 0; i < std::ssize(scene.shots); ++i) {
        const auto& shot = scene.shots[i];
        painter.volume({Thing::Kind::shot, i}, shot.position, (*scene.content)[shot.weapon].radius, inks::red,
                       overlays.volumes);
        if (shot.delay > 0 ? overlays.pending : overlays.paths) {
            painter.line(shot.position, glm::mix(shot.position, glm::vec3{shot.target, 0}, 0.6F),
                         shot.delay > 0 ? inks::yellow : inks::red);
        }
    }
    for (int i = 0; i < std::ssize(scene.rounds); ++i) {
        const auto& round = scene.rounds[i];
        painter.volume({Thing::Kind::round, i}, round.position, rules.laser.radius, inks::white,
                       overlays.volumes && round.kind == RoundKind::bolt);
    }
    for (const auto seat : all_seats) {
        if (scene.ships[seat] && seat != scene.seat) {
            painter.volume({Thing::Kind::ship, static_cast<int>(seat)},
                           {scene.ships[seat]->position, ships_depth(specimen.camera)}, rules.ship.radius,
                           seat_ink(seat, Palette::normal), overlays.volumes);
        }
    }
    return painter.hovered;
}

}  // namespace sz::studio
