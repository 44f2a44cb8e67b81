#include "client/view/cockpit_view.hpp"

#include "client/view/instruments.hpp"
#include "client/view/noise.hpp"
#include "client/view/world.hpp"

namespace sz {
namespace {

constexpr float bank_radians = 0.1F;
constexpr float shake_reach = 13;
/// After a stall, effects carry on from where they were.
constexpr double longest_step = 0.25;
constexpr double time_wrap = 3600;

/// Moves toward a goal at the same pace whatever the frame rate.
void approach(float& value, float goal, float each_second, float step) {
    value += (goal - value) * (1 - std::exp(-each_second * step));
}

}  // namespace

struct CockpitView::Parts {
    explicit Parts(const Content& all) : content{all}, world{all} {}

    /// Advances the view's own clocks, and gives the seconds that have passed.
    float keep_time(const Scene& scene) {
        const double step = std::clamp(scene.seconds - last_seconds.value_or(scene.seconds), 0.0, longest_step);
        last_seconds = scene.seconds;
        clock = std::fmod(clock + step, time_wrap);
        warp = saturate(warp + static_cast<float>(step) * (scene.run.phase == Phase::interlude ? 0.7F : -1.1F));
        travel += step * content.rules.arena.scroll.as_float() * (1 + 7 * warp * warp);
        return static_cast<float>(step);
    }

    /// Sets `steady`, and gives the cockpit's camera with the roll and the shaking added.
    Camera aim_camera(const Scene& scene, const ShipView* own, const ViewOptions& options, glm::vec2 size, float step) {
        const auto ship = own != nullptr ? *own : ShipView{.position = {0, 80}};
        const auto time = static_cast<float>(clock);
        approach(bank, -bank_radians * std::clamp(ship.velocity.x / content.rules.ship.speed.as_float(), -1.0F, 1.0F),
                 6, step);
        approach(sway,
                 scene.run.sway.as_float() * half_turn / 180 + (own != nullptr && ship.ship.down() ? 0.06F : 0.008F), 1,
                 step);
        const Camera level{{ship.position, 0}, size * glm::vec2{0.5F, 0.4F}};
        steady = level.turned(level.centre, options.roll ? bank + sway * std::sin(time * full_turn / 8) : 0);

        if (ship.roll == 0) {
            roll_way = ship.velocity.x < 0 ? 1 : -1;
        }
        // It spins about the reticle, so that a roll never spoils the aim.
        auto camera =
            steady.turned(steady.point_of(ship.aim), options.roll ? roll_way * full_turn * ease(0, 1, ship.roll) : 0);
        if (options.shake) {
            const float shake = world.reactions().shake;
            camera.centre += (glm::vec2{value_noise({time * 31, 0}), value_noise({time * 31, 5})} * 2.0F - 1.0F) *
                             (shake * shake * shake_reach + warp);
        }
        return camera;
    }

    const Content& content;
    WorldPainter world;
    Canopy canopy;
    Camera steady;
    Camera shown;
    std::optional<double> last_seconds;
    double clock = 0;
    double travel = 0;
    float warp = 0;
    float bank = 0;
    float sway = 0;
    float roll_way = 1;
};

CockpitView::CockpitView(const Content& content) : parts_{std::make_unique<Parts>(content)} {}
CockpitView::CockpitView(CockpitView&& other) noexcept = default;
CockpitView& CockpitView::operator=(CockpitView&& other) noexcept = default;
CockpitView::~CockpitView() = default;

void CockpitView::draw(Canvas& canvas, const Scene& scene, const ViewOptions& options) {
    auto& parts = *parts_;
    auto& list = canvas.list();
    if (scene.run.stage.index < 0 || scene.run.setup.mode.index < 0) {
        return;  // The room has not yet said where it is.
    }
    const auto* own = scene.seat && scene.ships[*scene.seat] ? &*scene.ships[*scene.seat] : nullptr;
    const float step = parts.keep_time(scene);
    parts.shown = options.vantage ? Camera::free(options.vantage->eye, options.vantage->gaze, list.size / 2.0F)
                                  : parts.aim_camera(scene, own, options, list.size, step);
    const Moment now{.scene = scene,
                     .content = parts.content,
                     .options = options,
                     .detail = detail_of(options.quality, scene.hostiles.size()),
                     .own = own,
                     .camera = parts.shown,
                     .size = list.size,
                     .reticle = point_of(own != nullptr ? own->aim : glm::vec2{}),
                     .time = static_cast<float>(parts.clock),
                     .step = step,
                     .travel = parts.travel,
                     .warp = parts.warp};

    list.world_scale = std::min(1.0F, now.detail.world_lines / static_cast<float>(list.pixels.y));
    list.world.rough = options.quality != Quality::high;
    Painter outside{canvas, list.world, list.world_scale};
    parts.world.draw(outside, now);
    if (!options.instruments) {
        return;
    }
    const CockpitLayout layout{list.size.x};
    const auto& reactions = parts.world.reactions();
    Painter inside{canvas};
    draw_glass(outside, now, reactions);
    parts.canopy.draw(canvas, now, layout);
    draw_marks(inside, now, layout, reactions);
    draw_dashboard(inside, now, layout, reactions);
    draw_banners(inside, now, layout, reactions);
    draw_labels(inside, now, layout, reactions);
}

glm::vec2 CockpitView::aim_through(glm::vec2 point) const {
    return parts_->steady.slope_through(point);
}

const Camera& CockpitView::camera() const {
    return parts_->shown;
}

glm::vec2 CockpitView::point_of(glm::vec2 aim) const {
    return parts_->steady.point_of(aim);
}

}  // namespace sz
