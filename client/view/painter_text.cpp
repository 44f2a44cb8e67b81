#include <cmath>

#include "client/view/painter.hpp"

namespace sz {
namespace {

constexpr std::string_view ellipsis = "\u2026";
constexpr float baseline = 0.98F;       ///< Below the top of the line, in text sizes.
constexpr float fit_tolerance = 0.01F;  ///< So that a text fits the width that was measured for it.

/// Small text is drawn pixel for pixel. Large text comes in a few sizes and is scaled, which spares the atlas.
int raster_size(float pixels) {
    const int exact = static_cast<int>(std::lround(std::clamp(pixels, 4.0F, 128.0F)));
    return exact <= 36 ? exact : (exact + 15) / 16 * 16;
}

float aligned_left(float x, float width, Align align) {
    return x - width * static_cast<float>(align) / 2;
}

}  // namespace

std::string with_commas(std::int64_t number) {
    auto text = std::to_string(number);
    for (auto place = std::ssize(text) - 3; place > 0; place -= 3) {
        text.insert(text.begin() + place, ',');
    }
    return text;
}

float Painter::text_width(std::string_view words, float text_size, float spacing) const {
    float width = 0;
    for (const auto cluster : clusters_of(words)) {
        width += canvas_->atlas().advance(cluster) * text_size + spacing;
    }
    return words.empty() ? 0 : width - spacing;
}

std::string Painter::fit(std::string_view words, float text_size, float width, float spacing) const {
    if (std::isinf(width) || text_width(words, text_size, spacing) <= width + fit_tolerance) {
        return std::string{words};
    }
    float room = width - text_width(ellipsis, text_size);
    if (room < 0) {
        return {};
    }
    std::string start;
    for (const auto cluster : clusters_of(words)) {
        room -= canvas_->atlas().advance(cluster) * text_size + spacing;
        if (room < 0) {
            break;
        }
        start += cluster;
    }
    start.erase(start.find_last_not_of(' ') + 1);
    return start.append(ellipsis);
}

std::vector<std::string> Painter::wrap(std::string_view words, float text_size, float width) const {
    std::vector<std::string> lines(words.empty() ? 0 : 1);
    float used = 0;
    for (const auto cluster : clusters_of(words)) {
        const float advance = cluster == "\n" ? 0 : canvas_->atlas().advance(cluster) * text_size;
        const bool overflows = used > 0 && used + advance > width + fit_tolerance;
        if (cluster == "\n" || (overflows && cluster == " ")) {
            lines.emplace_back();
            used = 0;
            continue;
        }
        if (overflows) {
            std::string carried;
            if (const auto blank = lines.back().rfind(' '); blank != std::string::npos) {
                carried = lines.back().substr(blank + 1);
                lines.back().erase(blank);
            }
            used = text_width(carried, text_size);
            lines.push_back(std::move(carried));
        }
        lines.back() += cluster;
        used += advance;
    }
    return lines;
}

Box Painter::text_box(std::string_view words, glm::vec2 at, const TextStyle& style) const {
    const float width = std::min(text_width(words, style.size, style.spacing), std::max(style.max_width, 0.0F));
    return {aligned_left(at.x, width, style.align), at.y, width, line_height(style.size)};
}

void Painter::glyphs(std::span<const std::string_view> clusters, glm::vec2 pen, const TextStyle& style, Ink colour) {
    auto& atlas = canvas_->atlas();
    const int raster = raster_size(style.size / pixel_);
    const float wanted = style.size / static_cast<float>(raster);
    const float scale = std::abs(style.size / pixel_ - static_cast<float>(raster)) <= 0.5F ? pixel_ : wanted;
    const auto tint = packed(colour);
    layer_->use(atlas.picture());
    for (const auto cluster : clusters) {
        if (const auto [texels, pixels] = atlas.glyph(cluster, raster); texels.width > 0) {
            const auto first = glm::round(pen / pixel_) * pixel_ + glm::vec2{pixels.x, pixels.y} * scale;
            const auto last = first + glm::vec2{pixels.width, pixels.height} * scale;
            layer_->quad({first, tint, {texels.x, texels.y}}, {{last.x, first.y}, tint, {texels.right(), texels.y}},
                         {last, tint, {texels.right(), texels.bottom()}},
                         {{first.x, last.y}, tint, {texels.x, texels.bottom()}});
        }
        pen.x += atlas.advance(cluster) * style.size + style.spacing;
    }
}

Box Painter::text(std::string_view words, glm::vec2 at, const TextStyle& style) {
    const auto shown = fit(words, style.size, style.max_width, style.spacing);
    const auto box = text_box(shown, at, style);
    auto clusters = clusters_of(shown);
    order_for_display(clusters);
    const glm::vec2 pen{box.x, box.y + style.size * baseline};
    if (style.shadow) {
        for (const glm::vec2 way : {glm::vec2{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            glyphs(clusters, pen + way * std::max(pixel_, style.size / 24), style,
                   inks::black * (style.colour.a * style.colour.a * 0.6F));
        }
    }
    glyphs(clusters, pen, style, style.colour);
    if (!words.empty()) {
        canvas_->list().texts.push_back({shown, box, shown != words});
    }
    return box;
}

Box Painter::paragraph(std::string_view words, glm::vec2 at, const TextStyle& style) {
    float width = 0;
    float y = at.y;
    for (const auto& each : wrap(words, style.size, style.max_width)) {
        const auto box = text(each, {at.x, y}, style);
        width = std::max(width, box.width);
        y = box.bottom();
    }
    return {aligned_left(at.x, width, style.align), at.y, width, y - at.y};
}

}  // namespace sz
