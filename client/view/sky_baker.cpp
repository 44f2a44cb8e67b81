#include "client/view/sky_baker.hpp"

#include "client/view/noise.hpp"
#include "client/view/sky_features.hpp"

namespace sz {
namespace {

/// The soft parts of a sky cost the most, so they are worked out only this many layout units apart.
constexpr float soft_spacing = 2.5F;

Ink laid_over(Ink below, Ink above) {
    return above + below * (1 - above.a);
}

/// Values on a coarse grid, read back smoothly.
class SoftField {
public:
    SoftField(float depth, const auto& value_at)
        : columns_{static_cast<int>(2 * sky_half_width / soft_spacing) + 2}, row_(columns_) {
        const int rows = static_cast<int>((sky_above + depth) / soft_spacing) + 3;
        values_.reserve(static_cast<std::size_t>(rows) * columns_);
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns_; ++x) {
                values_.push_back(value_at(glm::vec2{x, -y} * soft_spacing + glm::vec2{-sky_half_width, sky_above}));
            }
        }
    }
    void choose_row(float height) {
        const float place = (sky_above - height) / soft_spacing;
        const auto first = static_cast<std::size_t>(place) * columns_;
        for (std::size_t x = 0; x < row_.size(); ++x) {
            row_[x] = glm::mix(values_[first + x], values_[first + row_.size() + x], glm::fract(place));
        }
    }
    [[nodiscard]] Ink at(float x) const {
        const float place = (x + sky_half_width) / soft_spacing;
        const auto column = static_cast<int>(place);
        return glm::mix(row_[column], row_[column + 1], place - static_cast<float>(column));
    }

private:
    int columns_;
    std::vector<Ink> row_;
    std::vector<Ink> values_;
};

/// Hides the bands that eight bits leave in dark gradients.
Rgba dithered(Ink colour, glm::ivec2 pixel) {
    return packed({glm::vec3{colour} + scatter(pixel.x + 7, pixel.y) / 255, 1});
}

/// Fills the rows under the horizon with the ground's colour and a rippled image of the rows above.
void reflect_sky(Picture& picture, const Sky& sky, float density, int horizon_row) {
    const float gloss = sky.ground == Ground::lava ? 0.25F : 0.5F;
    for (int y = horizon_row; y < picture.size.y; ++y) {
        const float depth = static_cast<float>(y - horizon_row) / density;
        const float fade = ease(sky_below(sky), 0, depth);
        const auto ground = blend_of(sky.surface, fade * (0.25F + 0.75F * std::exp(-depth / 34))) + mist_at(sky, depth);
        const float wave = std::sqrt(depth) * 5.5F;
        for (int x = 0; x < picture.size.x; ++x) {
            const float ripple =
                value_noise({(static_cast<float>(x) / density - sky_half_width) / (22 + depth * 0.5F), wave});
            const int column = std::clamp(x + static_cast<int>((ripple - 0.5F) * (12 + depth * 0.7F) * density), 0,
                                          picture.size.x - 1);
            const int row = std::clamp(horizon_row - 1 - static_cast<int>(depth * (0.5F + ripple * 0.5F) * density), 0,
                                       horizon_row - 1);
            const auto seen = picture.pixels[row * picture.size.x + column];
            const auto image = Ink{seen.r, seen.g, seen.b, 0} / 255.0F;
            picture.pixels[y * picture.size.x + x] =
                dithered(ground + image * glm::sqrt(image) * (gloss * fade * (0.2F + 1.3F * ripple * ripple)), {x, y});
        }
    }
}

}  // namespace

Picture bake_sky(const Sky& sky, float density) {
    const float depth = sky.ground == Ground::space ? sky_below(sky) : 0;
    SoftField behind{depth, [&](glm::vec2 at) { return glow_at(sky, at); }};
    SoftField clouds{depth, [&](glm::vec2 at) { return cloud_at(sky, at); }};

    Picture picture{.size = glm::vec2{2 * sky_half_width, sky_above + sky_below(sky)} * density};
    picture.pixels.resize(static_cast<std::size_t>(picture.size.x) * picture.size.y);
    const auto across = [&](int x) { return static_cast<float>(x) / density - sky_half_width; };
    std::vector<glm::vec2> ridges(picture.size.x);
    for (int x = 0; x < picture.size.x; ++x) {
        ridges[x] = ridges_at(sky, across(x));
    }
    const auto sky_rows = static_cast<int>((sky_above + depth) * density);
    for (int y = 0; y < sky_rows; ++y) {
        const float height = sky_above - static_cast<float>(y) / density;
        const auto margin = ink(sky.zenith.raw) * ease(sky_above - 110, sky_above, height) +
                            blend_of(sky.surface, 0) * ease(110 - sky_below(sky), -sky_below(sky), height);
        const auto mist = mist_at(sky, height);
        behind.choose_row(height);
        clouds.choose_row(height);
        for (int x = 0; x < picture.size.x; ++x) {
            const glm::vec2 at{across(x), height};
            auto colour = laid_over(with_bodies(behind.at(at.x), sky, at, {x, y}), clouds.at(at.x));
            for (const int range : {0, 1}) {
                if (height >= 0 && height < ridges[x][range]) {
                    colour = glm::mix(colour, rock_at(*sky.ridge, at, ridges[x][range], range),
                                      saturate(ridges[x][range] - height));
                }
            }
            picture.pixels[y * picture.size.x + x] = dithered(laid_over(colour + mist, margin), {x, y});
        }
    }
    reflect_sky(picture, sky, density, sky_rows);
    return picture;
}

}  // namespace sz
