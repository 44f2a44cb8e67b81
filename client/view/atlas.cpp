#include "client/view/atlas.hpp"

#include <utility>

#include "client/view/noise.hpp"

namespace sz {
namespace {

constexpr std::size_t max_known_advances = 8192;

/// `at` runs from -1 to 1 across the shape.
float coverage_of(Shape shape, glm::vec2 at) {
    const float radius = glm::length(at);
    const float inside = saturate(1 - radius);
    switch (shape) {
        case Shape::solid:
            return 1;
        case Shape::stroke:
            return 1.35F * (1 - std::abs(at.y));
        case Shape::glow:
            return inside * inside * (0.45F + 0.6F * inside * inside * inside);
        case Shape::haze:
            return ease(0, 1, inside) * (0.6F + 0.4F * inside);
        case Shape::disc:
            return inside * 12;
        case Shape::puff:
            return ease(0.15F, 0.6F, inside + cloud_noise(at * 2.6F + 5.0F, 4) * 0.9F - 0.42F) * ease(0, 0.2F, inside) *
                   (0.1F + 1.3F * cloud_noise(at * 4.5F + 20.0F, 3));
        case Shape::ring:
            return saturate(inside * 18) * (0.7F * ease(0.8F, 0.95F, radius) + 0.3F * ease(0.4F, 0.95F, radius));
        case Shape::star:
            return inside * inside * (inside * inside + 1 / (1 + 260 * std::abs(at.x * at.y)));
        case Shape::bolt:
            return 0.55F * inside * inside + ease(0.36F, 0.2F, radius);
        case Shape::bead:
            return ease(0.52F, 0.47F, radius) * (1 - radius * radius * 0.6F) +
                   (0.15F + ease(0.56F, 0.64F, radius)) * inside * inside * 4 * ease(0.47F, 0.52F, radius);
    }
    return 0;
}

Ink texel_of(Shape shape, glm::vec2 at) {
    const float light = coverage_of(shape, at);
    return {light, light, light,
            shape == Shape::bead ? ease(0.64F, 0.56F, glm::length(at)) * 0.88F + light * 0.3F : light};
}

Rgba white_with(std::uint8_t coverage) {
    return {coverage, coverage, coverage, coverage};
}

}  // namespace

Atlas::Atlas(GlyphSource& source) : source_{&source} {
    picture_->size = {side, side};
    picture_->pixels.resize(std::size_t{side} * side);
    for (int shape = 0; shape <= static_cast<int>(Shape::bead); ++shape) {
        for (int y = 0; y < cell; ++y) {
            for (int x = 0; x < cell; ++x) {
                const auto at = (glm::vec2{x, y} - (cell - 1) / 2.0F) / (cell / 2.0F - 1.5F);
                picture_->pixels[y * side + shape * cell + x] = packed(texel_of(static_cast<Shape>(shape), at));
            }
        }
    }
}

float Atlas::advance(std::string_view cluster) {
    auto found = advances_.find(cluster);
    if (found == advances_.end()) {
        if (advances_.size() >= max_known_advances) {
            advances_.clear();
        }
        found = advances_.emplace(cluster, source_->advance(cluster)).first;
    }
    return found->second;
}

Atlas::Glyph Atlas::glyph(std::string_view cluster, int pixel_size) {
    auto& known = glyphs_[pixel_size];
    if (const auto found = known.find(cluster); found != known.end()) {
        return found->second;
    }
    return full_ ? Glyph{} : known.emplace(cluster, add(source_->image(cluster, pixel_size))).first->second;
}

Atlas::Glyph Atlas::add(const GlyphImage& image) {
    const auto room = image.size + 2;  // A clear border, so that neighbours do not bleed in.
    if (image.coverage.empty() || room.x > side || room.y > side / 2) {
        return {};
    }
    if (cursor_.x + room.x > side) {
        cursor_ = {0, cursor_.y + std::exchange(shelf_height_, 0)};
    }
    if (cursor_.y + room.y > side) {
        full_ = true;
        return {};
    }
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            picture_->pixels[(cursor_.y + y + 1) * side + cursor_.x + x + 1] =
                white_with(image.coverage[y * image.size.x + x]);
        }
    }
    ++picture_->revision;
    const glm::vec2 corner = cursor_;
    const glm::vec2 size = room;
    const glm::vec2 offset = image.offset - 1;
    cursor_.x += room.x;
    shelf_height_ = std::max(shelf_height_, room.y);
    return {{corner.x / side, corner.y / side, size.x / side, size.y / side}, {offset.x, offset.y, size.x, size.y}};
}

void Atlas::make_room() {
    if (std::exchange(full_, false)) {
        glyphs_.clear();
        cursor_ = {0, cell};
        shelf_height_ = 0;
        std::fill(picture_->pixels.begin() + std::ptrdiff_t{cell} * side, picture_->pixels.end(), Rgba{});
    }
}

}  // namespace sz
