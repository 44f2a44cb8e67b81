#include "client/view/painter.hpp"

namespace sz {
namespace {

constexpr float halo_reach = 5;  ///< In line widths.

/// A smooth line is wider than asked, and where it is thinner than a pixel, fainter.
struct Stroke {
    float radius;
    Ink colour;
};

Stroke stroke_of(Ink colour, float width, float pixel) {
    const float radius = std::max(width * 0.8F, pixel);
    return {radius, colour * std::min(1.0F, width / radius)};
}

std::array<glm::vec2, 4> corners_of(const Box& box) {
    return {{{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

}  // namespace

std::array<glm::vec2, 6> chamfered(const Box& box, float largest_cut) {
    const float cut = std::min({largest_cut, box.width / 4, box.height / 4});
    return {{{box.x, box.y + cut},
             {box.x + cut, box.y},
             {box.right(), box.y},
             {box.right(), box.bottom() - cut},
             {box.right() - cut, box.bottom()},
             {box.x, box.bottom()}}};
}

void Canvas::begin(glm::ivec2 pixels) {
    atlas_.make_room();
    list_.pixels = glm::max(pixels, 1);
    list_.size = layout_size(pixels);
    list_.world.clear();
    list_.world_scale = 1;
    list_.world_bottom = layout_height;
    list_.overlay.clear();
    list_.texts.clear();
}

Painter::Painter(Canvas& canvas, Layer& layer, float scale)
    : canvas_{&canvas}, layer_{&layer}, pixel_{layout_height / (static_cast<float>(canvas.list().pixels.y) * scale)} {}

void Painter::fill(const Box& box, Ink top, Ink bottom) {
    polygon(corners_of(box), top, bottom);
}

void Painter::polygon(std::span<const glm::vec2> corners, Ink top, Ink bottom) {
    if (corners.size() < 3) {
        return;
    }
    const auto [highest, lowest] = std::ranges::minmax(corners, {}, [](glm::vec2 corner) { return corner.y; });
    layer_->use(canvas_->atlas().picture());
    for (const auto corner : corners) {
        const float share = (corner.y - highest.y) / (lowest.y - highest.y + 1e-3F);
        layer_->vertices.push_back({corner, packed(glm::mix(top, bottom, share)), Atlas::solid_texel()});
    }
    layer_->close(corners.size());
}

void Painter::panel(const Box& box, Ink edge, float opacity) {
    const auto corners = chamfered(box, 14);
    polygon(corners, (inks::glass + as_light(edge) * 0.1F) * opacity, inks::glass * opacity);
    outline(corners, edge * 0.6F, 1.2F);
    neon(corners[0], corners[1], edge, 2);
    neon(corners[3], corners[4], edge, 2);
}

void Painter::streak(Shape shape, const StreakEnd& from, const StreakEnd& to) {
    const auto side = perpendicular(direction_of(to.place - from.place));
    const auto texels = Atlas::texels(shape);
    const glm::vec2 upper{texels.centre().x, texels.y};
    const glm::vec2 lower{upper.x, texels.bottom()};
    const auto first = packed(from.colour);
    const auto last = packed(to.colour);
    layer_->use(canvas_->atlas().picture());
    layer_->quad({from.place + side * from.radius, first, upper}, {from.place - side * from.radius, first, lower},
                 {to.place - side * to.radius, last, lower}, {to.place + side * to.radius, last, upper});
}

void Painter::line(glm::vec2 from, glm::vec2 to, Ink colour, float width) {
    const auto stroke = stroke_of(colour, width, pixel_);
    streak(Shape::stroke, {from, stroke.radius, stroke.colour}, {to, stroke.radius, stroke.colour});
}

void Painter::neon(glm::vec2 from, glm::vec2 to, Ink colour, float width) {
    const auto halo = as_light(colour) * 0.5F;
    const float reach = width * halo_reach;
    const float length = glm::distance(from, to);
    // The halo dies away across each end, so that two lines that meet add up to an even glow.
    const auto fade = direction_of(to - from) * std::min(reach * 0.6F, length / 2);
    streak(Shape::glow, {from - fade, reach, inks::none}, {from + fade, reach, halo});
    streak(Shape::glow, {from + fade, reach, halo}, {to - fade, reach, halo});
    streak(Shape::glow, {to - fade, reach, halo}, {to + fade, reach, inks::none});
    line(from, to, whitened(colour, 0.3F), width);
}

void Painter::path(std::span<const glm::vec2> points, Ink colour, float width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], colour, width);
    }
}

void Painter::outline(std::span<const glm::vec2> corners, Ink colour, float width) {
    path(corners, colour, width);
    if (corners.size() > 2) {
        line(corners.back(), corners.front(), colour, width);
    }
}

void Painter::outline(const Box& box, Ink colour, float width) {
    outline(corners_of(box), colour, width);
}

void Painter::band(Shape shape, glm::vec2 centre, glm::vec2 radii, float from, float to, Ink colour, float half_width) {
    // Enough pieces that none strays from the curve by more than a third of a pixel.
    const float wanted = std::abs(to - from) * std::sqrt(std::max({radii.x, radii.y, 1.0F}) / pixel_) * 0.62F;
    const int pieces = static_cast<int>(std::clamp(wanted + 1, 2.0F, 96.0F));
    const auto texels = Atlas::texels(shape);
    const auto tint = packed(colour);
    const auto step = heading((to - from) / static_cast<float>(pieces));
    auto spoke = heading(from);
    std::array<Vertex, 2> before{};
    layer_->use(canvas_->atlas().picture());
    for (int i = 0; i <= pieces; ++i) {
        const auto outward = direction_of(spoke * glm::vec2{radii.y, radii.x}) * half_width;
        const Vertex outer{centre + spoke * radii + outward, tint, {texels.centre().x, texels.y}};
        const Vertex inner{centre + spoke * radii - outward, tint, {texels.centre().x, texels.bottom()}};
        if (i > 0) {
            layer_->quad(before[0], before[1], inner, outer);
        }
        before = {outer, inner};
        spoke = spoke * step.x + perpendicular(spoke) * step.y;
    }
}

void Painter::arc(glm::vec2 centre, glm::vec2 radii, float from, float to, Ink colour, float width) {
    const auto stroke = stroke_of(colour, width, pixel_);
    band(Shape::stroke, centre, radii, from, to, stroke.colour, stroke.radius);
}

void Painter::neon_arc(glm::vec2 centre, glm::vec2 radii, float from, float to, Ink colour, float width) {
    band(Shape::glow, centre, radii, from, to, as_light(colour) * 0.5F,
         std::min({width * halo_reach, radii.x, radii.y}));
    arc(centre, radii, from, to, whitened(colour, 0.3F), width);
}

void Painter::sprite(Shape shape, glm::vec2 centre, glm::vec2 radii, Ink colour, glm::vec2 axis) {
    const auto along = axis * radii.x;
    const auto across = perpendicular(axis) * radii.y;
    const auto texels = Atlas::texels(shape);
    const auto tint = packed(colour);
    layer_->use(canvas_->atlas().picture());
    layer_->quad({centre - along - across, tint, {texels.x, texels.y}},
                 {centre + along - across, tint, {texels.right(), texels.y}},
                 {centre + along + across, tint, {texels.right(), texels.bottom()}},
                 {centre - along + across, tint, {texels.x, texels.bottom()}});
}

}  // namespace sz
