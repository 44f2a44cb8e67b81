#include "client/view/backdrop.hpp"
#include "client/view/noise.hpp"

namespace sz {
namespace {

constexpr float grid_depth = 2000;

/// The grid's corners, which are fixed to the ground and scroll with it.
class GroundGrid {
public:
    explicit GroundGrid(const Moment& now)
        : now_{now},
          sky_{now.sky()},
          first_row_{static_cast<int>(std::fmod(now.travel / grid_spacing, 1 << 20))},
          slide_{static_cast<float>(std::fmod(now.travel, grid_spacing))},
          wavy_rows_{now.options.quality == Quality::high ? 20
                     : sky_.ground == Ground::lava        ? 16
                                                          : 12} {}

    /// Beyond this row the waves are too small to see, and each line is drawn in one piece.
    [[nodiscard]] int wavy_rows() const { return wavy_rows_; }
    [[nodiscard]] float depth_of(int row) const {
        return std::max(static_cast<float>(row) * grid_spacing - slide_, 20.0F);
    }
    [[nodiscard]] float chance(int column, int row, int salt) const {
        return scatter(column * 8 + salt, first_row_ + row);
    }

    [[nodiscard]] std::pair<int, int> columns_seen(int row) const {
        const float reach = (now_.size.x / 2 + 70) * depth_of(row + 1) / focal_length;
        return {static_cast<int>(std::floor((now_.camera.eye.x - reach) / grid_spacing)),
                static_cast<int>(std::ceil((now_.camera.eye.x + reach) / grid_spacing))};
    }

    [[nodiscard]] Projected corner(int column, int row) const {
        glm::vec3 place{static_cast<float>(column) * grid_spacing, 0, depth_of(row)};
        const float near = ease(depth_of(wavy_rows_), depth_of(wavy_rows_ - 5), place.z);
        const auto along = static_cast<float>((first_row_ + row) % 4096);
        place.y = sky_.swell.as_float() * near * 0.6F *
                  (std::sin(place.x * 0.019F + along * 0.7F + now_.time * 1.7F) +
                   0.7F * std::sin(along * 1.4F - place.x * 0.012F));
        if (sky_.ground == Ground::lava) {
            place += glm::vec3{chance(column, row, 1) - 0.5F, 0, chance(column, row, 2) - 0.5F} * (34 * near);
        }
        return now_.camera.project(place);
    }

    [[nodiscard]] Ink colour(int row) const {
        const float far = saturate(depth_of(row) / grid_depth);
        return as_light(glm::mix(ink(sky_.grid[0].raw), ink(sky_.grid[1].raw), saturate(far * 1.8F))) *
               ((1 - far) * (1 - far) * 0.72F * (1 - now_.warp * 0.6F));
    }

private:
    const Moment& now_;
    const Sky& sky_;
    int first_row_;
    float slide_;
    int wavy_rows_;
};

/// An ice floe, or a pool of lava, in one cell of the grid.
void draw_patch(Painter& painter, const Moment& now, const GroundGrid& grid, int column, int row) {
    std::array corners{grid.corner(column, row).place, grid.corner(column + 1, row).place,
                       grid.corner(column + 1, row + 1).place, grid.corner(column, row + 1).place};
    const float near =
        ease(grid.depth_of(grid.wavy_rows()), grid.depth_of(grid.wavy_rows() - 4), grid.depth_of(row + 1));
    if (now.sky().ground == Ground::lava) {
        const float heat = near * (0.62F + 0.2F * std::sin(now.time * 1.3F + grid.chance(column, row, 3) * 20));
        auto& layer = painter.solid_layer();
        const auto rim = packed(as_light(ink(0xa01808)) * heat * 0.6F);
        layer.vertices.push_back({(corners[0] + corners[1] + corners[2] + corners[3]) / 4.0F,
                                  packed(as_light(ink(0xffa028)) * heat * 1.15F), Atlas::solid_texel()});
        for (const std::size_t i : {0, 1, 2, 3, 0}) {
            layer.vertices.push_back({corners[i], rim, Atlas::solid_texel()});
        }
        layer.close(6);
        return;
    }
    const auto square = corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] =
            glm::mix(square[i], square[(i + 1) % 4], 0.1F + 0.4F * grid.chance(column, row, static_cast<int>(i) + 3));
    }
    painter.polygon(corners, ink(0x2c6088) * near * 0.8F, ink(0x123050) * near * 0.8F);
    painter.outline(corners, ink(0x90d0f0) * near * 0.55F, 1.2F);
}

/// Glints on the water, under the sun.
void draw_glitter(Painter& painter, const Moment& now, const SkyBody& sun) {
    const int count = now.detail.stars / 10;
    for (int i = 0; i < count; ++i) {
        const float life = now.time * 0.35F + scatter(i);
        const int glint = i + static_cast<int>(life) * count;
        const float depth = 2 + std::pow(scatter(glint, 1), 1.7F) * 190 * (1 + glm::fract(life) * 0.3F);
        const float x = static_cast<float>(sun.at.x) +
                        signed_scatter(glint, 2) * scatter(glint, 3) * (static_cast<float>(sun.radius) + depth * 0.4F);
        const auto colour =
            glm::mix(ink(sun.colours[1].raw), ink(now.sky().horizon.raw), saturate(0.25F + depth / 110));
        painter.sprite(Shape::haze, now.camera.on_sky({x, -depth}),
                       {20 + scatter(glint, 4) * 28 + depth * 0.12F, 1.5F + depth * 0.016F},
                       as_light(colour) * (std::sin(glm::fract(life) * half_turn) * (0.85F - depth / 340)),
                       now.camera.right);
    }
}

}  // namespace

void draw_ground(Painter& painter, const Moment& now) {
    const auto& sky = now.sky();
    const GroundGrid grid{now};
    const float boldness = sky.ground == Ground::lava ? 0.42F : 0.2F;
    const auto segment = [&](Projected from, Projected to, Ink near, Ink far) {
        const auto end = [&](Projected at, Ink colour) {
            const float radius = std::min(0.85F + at.scale * boldness, 3.2F);
            return Painter::StreakEnd{at.place, std::max(radius, painter.pixel()),
                                      colour * std::min(1.0F, radius / painter.pixel())};
        };
        if (std::min(from.place.y, to.place.y) < now.size.y) {
            painter.streak(Shape::stroke, end(from, near), end(to, far));
        }
    };
    const bool patchy = sky.ground == Ground::ice || sky.ground == Ground::lava;
    for (int row = 1; row < grid.wavy_rows(); ++row) {
        const auto [first, last] = grid.columns_seen(row);
        const auto near = grid.colour(row);
        const auto far = grid.colour(row + 1);
        auto here = grid.corner(first, row);
        for (int column = first; column <= last; ++column) {
            const auto beside = grid.corner(column + 1, row);
            if (patchy && row > 1 && grid.chance(column, row, 0) < 0.17F) {
                draw_patch(painter, now, grid, column, row);
            }
            segment(here, beside, near, near);
            segment(here, grid.corner(column, row + 1), near, far);
            here = beside;
        }
    }
    constexpr int last_row = static_cast<int>(grid_depth / grid_spacing) - 8;
    for (int row = grid.wavy_rows(); row < last_row; ++row) {
        const auto [first, last] = grid.columns_seen(row);
        segment(grid.corner(first, row), grid.corner(last, row), grid.colour(row) * 0.8F, grid.colour(row) * 0.8F);
    }
    const auto [first, last] = grid.columns_seen(grid.wavy_rows() + 8);
    for (int column = first; column <= last; ++column) {
        segment(grid.corner(column, grid.wavy_rows()), grid.corner(column, last_row + 4), grid.colour(grid.wavy_rows()),
                inks::none);
    }
    if (sky.sun && sky.ground == Ground::sea) {
        draw_glitter(painter, now, *sky.sun);
    }
}

}  // namespace sz
