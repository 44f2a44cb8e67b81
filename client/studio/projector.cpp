#include "client/studio/projector.hpp"

namespace sz::studio {

void Projector::draw(Canvas& canvas, const Scene& scene, const ViewOptions& options) {
    const double step = scene.seconds - std::exchange(seconds_, scene.seconds);
    const auto before = std::exchange(run_, scene.run);
    const bool elsewhere = before.phase != run_.phase || before.boss != run_.boss;
    if ((step < 0 || step > 1) && (std::exchange(has_effects_, false) || elsewhere)) {
        // The explosions, the warp and the tunnel of the time that was left must fade unseen, or a pause would show
        // them for good.
        constexpr int quarter_seconds = 16;
        Scene empty{.content = scene.content, .run = scene.run};
        for (int left = quarter_seconds; left > 0; --left) {
            empty.seconds = scene.seconds - left / 4.0;
            view_.draw(canvas, empty, {.quality = options.quality, .instruments = false});
            canvas.begin(canvas.list().pixels);
        }
    }
    has_effects_ = has_effects_ || !scene.happenings.empty();
    view_.draw(canvas, scene, options);
}

}  // namespace sz::studio
