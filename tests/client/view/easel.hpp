#pragma once

#include "client/platform/fonts.hpp"
#include "client/view/cockpit_view.hpp"
#include "tests/support/content.hpp"

namespace sz {

/// A view, with a canvas and the real fonts.
struct Easel {
    explicit Easel(const Content& content = game_content(), glm::ivec2 window = {1280, 720})
        : view{content}, pixels{window} {}

    const DrawList& draw(const Scene& scene) {
        canvas.begin(pixels);
        view.draw(canvas, scene, options);
        return canvas.list();
    }
    /// Draws a scene each sixtieth of a second. Its happenings and kills are in the first only.
    const DrawList& play(Scene& scene, Ticks span) {
        for (Ticks played{}; played < span; ++played) {
            scene.tick += Ticks{1};
            scene.seconds += 1.0 / ticks_per_second;
            draw(scene);
            scene.happenings.clear();
            scene.kills.clear();
        }
        return canvas.list();
    }
    [[nodiscard]] bool shows(std::string_view words) const {
        return std::ranges::any_of(canvas.list().texts, [&](const TextBox& each) { return each.text.contains(words); });
    }

    std::unique_ptr<GlyphSource> fonts = open_fonts().value();
    Canvas canvas{*fonts};
    CockpitView view;
    glm::ivec2 pixels;
    ViewOptions options;
};

[[nodiscard]] inline bool same_triangles(const Layer& first, const Layer& second) {
    return std::ranges::equal(std::as_bytes(std::span{first.vertices}), std::as_bytes(std::span{second.vertices}));
}

}  // namespace sz
