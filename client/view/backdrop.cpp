#include "client/view/backdrop.hpp"

#include <utility>

#include "client/view/noise.hpp"
#include "client/view/sky_baker.hpp"

namespace sz {
namespace {

constexpr float sky_fade_seconds = 0.6F;
constexpr float widest_swing = 600;  ///< Of the horizon, in a roll.
constexpr float sky_tile = sky_half_width / 8;

/// Beyond its picture the sky repeats its outer tiles, to and fro. Suns and planets are nearer the middle.
float sky_texel(float x) {
    constexpr float repeated = 2 * sky_tile;
    const float beyond = std::abs(x) - sky_half_width;
    const float folded =
        beyond <= 0 ? std::abs(x) : sky_half_width - repeated + std::abs(std::fmod(beyond, 2 * repeated) - repeated);
    return 0.5F + std::copysign(folded, x) / (2 * sky_half_width);
}

SkyRef next_sky(const Moment& now) {
    const auto& stages = now.content[now.scene.run.setup.mode].stages;
    const auto here = std::ranges::find(stages, now.scene.run.stage);
    return now.content[here == stages.end() || here + 1 == stages.end() ? stages.front() : *(here + 1)].sky;
}

/// Fills a rectangle of the sky, between two corners, from the rectangle of the picture between two others.
void sky_quad(Layer& layer, const Camera& camera, glm::vec2 first, glm::vec2 last, Ink colour,
              glm::vec2 first_texel = {}, glm::vec2 last_texel = {}) {
    const auto corner = [&](glm::vec2 which) {
        return Vertex{camera.on_sky(glm::mix(first, last, which)), packed(colour),
                      glm::mix(first_texel, last_texel, which)};
    };
    layer.quad(corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1}));
}

void paint_sky(Layer& layer, const Moment& now, const Sky& sky, const std::shared_ptr<const Picture>& picture,
               float opacity) {
    const auto blend = opacity < 1 ? Blend::over : Blend::replace;
    const float reach = glm::length(now.size) + glm::length(now.camera.sky_shift) + widest_swing;
    const float bottom = -sky_below(sky);
    layer.use(nullptr, blend);
    sky_quad(layer, now.camera, {-reach, reach}, {reach, sky_above}, ink(sky.zenith.raw) * opacity);
    sky_quad(layer, now.camera, {-reach, bottom}, {reach, -reach}, ink(sky.surface[0].raw) * opacity);

    // It is cut into tiles, since SDL's software renderer overflows on a large textured triangle.
    layer.use(picture, blend);
    const int columns = static_cast<int>(reach / sky_tile);
    for (int column = -columns; column < columns; ++column) {
        const auto x = glm::vec2{column, column + 1} * sky_tile;
        for (const float row : {0.0F, 0.5F}) {
            sky_quad(layer, now.camera, {x[0], glm::mix(sky_above, bottom, row)},
                     {x[1], glm::mix(sky_above, bottom, row + 0.5F)}, inks::white * opacity, {sky_texel(x[0]), row},
                     {sky_texel(x[1]), row + 0.5F});
        }
    }
}

/// A bolt on the horizon every few seconds, which only ever fades.
void draw_lightning(Painter& painter, const Moment& now) {
    constexpr float interval = 3.7F;
    const int strike = static_cast<int>(now.time / interval);
    const float light = ease(0.55F, 0, std::fmod(now.time, interval) - scatter(strike, 1) * 2);
    if (light <= 0 || light >= 1 || !now.options.flashes) {
        return;
    }
    const auto colour = ink(0xb8d0ff) * light;
    glm::vec2 from{signed_scatter(strike) * 560, 150 + scatter(strike, 2) * 70};
    painter.glow(now.camera.on_sky(from), {now.detail.widest_glow * 1.6F, now.detail.widest_glow * 0.7F},
                 colour * 0.7F);
    for (int joint = 0; from.y > 0; ++joint) {
        const glm::vec2 to{from.x + signed_scatter(strike, joint + 10) * 19,
                           std::max(from.y - 10 - scatter(joint, strike) * 16, 0.0F)};
        painter.neon(now.camera.on_sky(from), now.camera.on_sky(to), colour, 1.8F);
        if (joint % 3 == 1) {
            painter.line(now.camera.on_sky(from), now.camera.on_sky(from + (to - from) * glm::vec2{-2.4F, 1.3F}),
                         colour * 0.6F, 1);
        }
        from = to;
    }
}

}  // namespace

void Backdrop::choose(const Moment& now, float density) {
    const auto bake = [density](SkyRef ref, const Sky& sky) {
        return Baked{ref, density, std::make_shared<const Picture>(bake_sky(sky, density))};
    };
    const auto holds = [&](const std::optional<Baked>& baked, SkyRef sky) {
        return baked && baked->sky == sky && baked->density == density;
    };
    const auto wanted = now.content[now.scene.run.stage].sky;
    if (!shown_) {
        shown_ = bake(wanted, now.content[wanted]);
    }
    if (baking_.valid() && baking_.wait_for(0s) == std::future_status::ready) {
        spare_ = baking_.get();
    }
    if (!holds(shown_, wanted) && holds(spare_, wanted)) {
        leaving_ = std::exchange(shown_, std::exchange(spare_, std::nullopt));
        fade_ = now.step > 0 ? 1 : 0;  // In a pause a fade would never end.
    }
    const auto next = holds(shown_, wanted) && (now.scene.run.boss || now.scene.run.phase == Phase::interlude)
                          ? next_sky(now)
                          : wanted;
    if (!baking_.valid() && !holds(shown_, next) && !holds(spare_, next)) {
        baking_ = std::async(std::launch::async, bake, next, now.content[next]);
    }
}

void Backdrop::draw(Painter& painter, const Moment& now) {
    choose(now, now.options.quality == Quality::high && painter.pixel() < 0.75F ? 1.5F : 1);
    paint_sky(painter.layer(), now, now.content[shown_->sky], shown_->picture, 1);
    fade_ -= now.step / sky_fade_seconds;
    if (fade_ <= 0) {
        leaving_.reset();
    } else {
        paint_sky(painter.layer(), now, now.content[leaving_->sky], leaving_->picture, std::min(fade_, 0.99F));
    }
    if (now.sky().weather == Weather::rain) {
        draw_lightning(painter, now);
    }
}

}  // namespace sz
