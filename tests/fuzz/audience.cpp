#include "tests/fuzz/audience.hpp"

#include <cassert>
#include <cmath>

#include "client/platform/fonts.hpp"

namespace sz {
namespace {

GlyphSource& fonts() {
    static const auto opened = open_fonts().value();
    return *opened;
}

}  // namespace

Audience::Audience(std::shared_ptr<const Content> content)
    : content_{std::move(content)}, canvas_{fonts()}, view_{*content_}, listener_{content_} {}

void Audience::watch(const Scene& scene) {
    canvas_.begin({320, 180});
    view_.draw(canvas_, scene, {});
    listener_.hear(scene, orders_);
    render_sound();
}

void Audience::hear(SoundRef sound) {
    orders_.add({.sound = {content_, &(*content_)[sound]}});
    render_sound();
}

void Audience::render_sound() {
    std::array<float, 256> samples{};
    mixer_.obey(orders_);
    mixer_.render(samples);
    assert(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) <= 1; }));
}

}  // namespace sz
