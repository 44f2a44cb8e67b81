#include "client/studio/projector.hpp"

namespace sz::studio {

void Projector::draw(Canvas& canvas, const Scene& scene, const ViewOptions& options) {
    const double step = scene.seconds - std::exchange(seconds_, scene.seconds);
    if ((step < 0 || step > 1) && std::exchange(has_effects_, false)) {
        // The explosions of the time that was left must burn out unseen, or a pause would show them for good.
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

Scene seen_from(Scene scene, glm::vec3 eye) {
    const auto* empty = std::ranges::find_if(all_seats, [&](Seat seat) { return !scene.ships[seat]; });
    scene.seat = empty == all_seats.end() ? all_seats.back() : *empty;
    if (eye.z > 0) {
        scene.ships = {};
    }
    scene.ships[*scene.seat] = ShipView{.position = glm::vec2{eye}, .ship = {.shield = 1}};
    const auto shift = [&](auto& things) {
        for (auto& thing : things) {
            thing.position.z -= eye.z;
        }
        std::erase_if(things, [&](const auto& thing) { return eye.z > 0 && thing.position.z < 0; });
    };
    shift(scene.hostiles);
    shift(scene.shots);
    shift(scene.rounds);
    shift(scene.orbs);
    shift(scene.happenings);
    return scene;
}

}  // namespace sz::studio
