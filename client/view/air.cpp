#include "client/view/backdrop.hpp"
#include "client/view/noise.hpp"

namespace sz {
namespace {

struct Motes {
    int count;
    Ink colour;
    glm::vec3 drift;  ///< Besides the squadron's own speed.
    float exposure;   ///< The seconds of its path that each one shows.
    float radius;
    float spread;
};

/// Specks in a box that moves with the squadron. Each place follows from the time alone, so nothing is stored.
void draw_motes(Painter& painter, const Moment& now, const Motes& motes) {
    constexpr float depth = 1000;
    const glm::vec3 extent{motes.spread * now.size.x / 1280, motes.spread * 0.55F, depth};
    const glm::vec3 velocity = motes.drift + glm::vec3{0, 0, -2.5F * now.scroll()};
    const glm::vec3 moved{motes.drift.x * now.time, motes.drift.y * now.time, -std::fmod(now.travel * 2.5, depth)};
    const bool grounded = now.sky().ground != Ground::space && now.warp < 0.3F;
    const auto anchor = now.camera.eye + (now.camera.forward() - glm::vec3{0, 0, 1}) * (depth / 2);
    for (int i = 0; i < motes.count; ++i) {
        const auto cell =
            glm::fract(glm::vec3{scatter(i, motes.count), scatter(i, 1), scatter(i, 2)} + (moved - anchor) / extent);
        const auto place = anchor + (cell - glm::vec3{0.5F, 0.4F, -0.03F}) * extent;
        const auto head = now.camera.project(place);
        const float near = saturate(1.03F - now.camera.depth_of(place) / depth);
        if ((grounded && place.y < 0) || near == 1 || !now.in_view(head.place, 40 + 300 * now.warp)) {
            continue;
        }
        const auto tail = now.camera.project(place - velocity * (motes.exposure * (1 + now.warp * 9)));
        const float radius = std::max(std::min(motes.radius * (0.6F + head.scale * 0.2F), 3.0F), painter.pixel());
        const auto colour = as_light(motes.colour) * (near * std::sqrt(near) * (1 + now.warp));
        if (motes.exposure > 0) {
            painter.streak(Shape::stroke, {head.place, radius, colour}, {tail.place, radius * 0.7F, inks::none});
        } else {
            painter.sprite(Shape::haze, head.place, glm::vec2{radius * 1.6F}, colour);
        }
    }
}

}  // namespace

void draw_air(Painter& painter, const Moment& now) {
    const auto weather = now.sky().weather;
    const int count = now.detail.stars;
    draw_motes(
        painter, now,
        {weather == Weather::clear || now.warp > 0 ? count : count / 3, ink(0xb0d0ff) * 0.95F, {}, 0.12F, 1.1F, 900});
    switch (weather) {
        case Weather::rain:
            draw_motes(painter, now, {count / 2, ink(0x7098c8) * 0.6F, {-90, -420, 0}, 0.05F, 1, 620});
            break;
        case Weather::snow:
            draw_motes(painter, now, {count * 2 / 3, ink(0xe0f0ff), {22, -30, 0}, 0, 1.7F, 700});
            break;
        case Weather::embers:
            draw_motes(painter, now, {count / 2, ink(0xff9030), {14, 46, 0}, 0.04F, 1.5F, 800});
            break;
        case Weather::clear:
            break;
    }
}

}  // namespace sz
