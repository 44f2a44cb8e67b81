#include "client/view/canopy.hpp"

#include "client/view/noise.hpp"
#include "client/view/projectiles.hpp"

namespace sz {
namespace {

using Outline = std::vector<glm::vec2>;

constexpr Ink hull_light = ink(0x3c4676);
constexpr Ink hull_mid = ink(0x1b2240);
constexpr Ink hull_dark = ink(0x070914);

/// The inner edge of the left strut, from the top down.
std::array<glm::vec2, 4> strut_edge(const CockpitLayout& layout) {
    const float reach = layout.squeeze;
    return {{{196 * reach, 0}, {56 * reach, 96}, {38 * reach, 400}, {132 * reach, 548}}};
}

/// The top of the dashboard's left half, from the side to the middle.
std::array<glm::vec2, 6> dashboard_edge(const CockpitLayout& layout) {
    const float knee = layout.crew.right() + 10;
    return {{{0, 560},
             {132 * layout.squeeze, 542},
             {std::max(layout.crew.x + 116, 133 * layout.squeeze), 544},
             {knee, 590},
             {layout.radar.x - 26, 562},
             {layout.middle, 562}}};
}

/// Draws one half of the cockpit, from places that are given for the left.
class HalfCockpit {
public:
    HalfCockpit(Painter& painter, const CockpitLayout& layout, bool right, Ink rim)
        : painter_{painter}, layout_{layout}, right_{right}, rim_{rim} {}

    void strut() {
        const auto edge = strut_edge(layout_);
        const std::array<glm::vec2, 4> back{edge[0] - glm::vec2{18, 0}, edge[1] - glm::vec2{11, 6},
                                            edge[2] - glm::vec2{11, -3}, edge[3] - glm::vec2{15, 0}};
        plate({{0, 0}, back[0], back[1], {0, 130}}, hull_dark, hull_mid);
        plate({{0, 120}, back[1], back[2], {0, 430}}, hull_mid, hull_dark);
        plate({{0, 420}, back[2], back[3], {0, 590}}, hull_dark, hull_mid);
        for (std::size_t i = 0; i + 1 < edge.size(); ++i) {
            plate({back[i], edge[i], edge[i + 1], back[i + 1]}, i == 2 ? hull_mid : hull_light,
                  i == 2 ? hull_light : hull_mid);
        }
        trace({back.begin(), back.end()}, hull_dark, 1.2F);
        trace({edge.begin(), edge.end()}, rim_, 1.6F);
        trace({{0, 124}, back[1]}, hull_dark, 1.5F);
        trace({{0, 424}, back[2]}, hull_light * 0.6F, 1);
        lamp({back[1].x * 0.55F, 160}, {back[2].x * 0.62F, 300});
        for (const float y : {330.0F, 342.0F, 354.0F, 366.0F}) {
            trace({{4, y + 4}, {back[2].x - 5, y}}, hull_light * 0.7F, 2);
        }
        for (const float share : {0.25F, 0.5F, 0.75F}) {
            painter_.disc(placed(glm::mix(back[0], back[1], share) - glm::vec2{12, 8}), 2, hull_light);
            painter_.disc(placed(glm::mix(back[2], back[3], share) - glm::vec2{12, -6}), 2, hull_light);
        }
    }

    void dashboard() {
        const auto edge = dashboard_edge(layout_);
        for (std::size_t i = 0; i + 1 < edge.size(); ++i) {
            const auto from = edge[i];
            const auto to = edge[i + 1];
            plate({from, to, {to.x, 720}, {from.x, 720}}, hull_mid, hull_dark);
            plate({from, to, to + glm::vec2{0, 11}, from + glm::vec2{0, 11}}, shaded(hull_light, i >= 3 ? 1.2F : 1),
                  hull_mid);
        }
        trace({edge.begin(), edge.end()}, rim_, 1.6F);
        lamp(edge[2] + glm::vec2{8, 19}, edge[3] + glm::vec2{-6, 17});

        const auto crew = layout_.crew.grown(8);
        screen({{crew.x, crew.y + 8},
                {edge[2].x, 574},
                {crew.right(), 620},
                {crew.right(), crew.bottom() - 2},
                {crew.x, crew.bottom() - 2}});
        if (crew.x > 190) {
            wing(150, crew.x - 30);
        }
        const auto& dial = layout_.shield;
        screen({{dial.x, dial.y + 10},
                {dial.right(), dial.y - 12},
                {dial.right(), dial.bottom()},
                {dial.x, dial.bottom()}});
    }

private:
    /// Fills the bare end of a very wide dashboard.
    void wing(float from, float to) {
        lamp({from, 566}, {to, 566});
        for (int slot = 0; slot < static_cast<int>((to - from) / 26); ++slot) {
            const float x = to - 26 * static_cast<float>(slot);
            plate({{x - 12, 600}, {x, 600}, {x - 30, 700}, {x - 42, 700}}, hull_dark, inks::black);
            trace({{x, 600}, {x - 30, 700}}, hull_light * 0.6F, 1.2F);
        }
    }

    [[nodiscard]] glm::vec2 placed(glm::vec2 point) const {
        return {right_ ? layout_.width - point.x : point.x, point.y};
    }
    [[nodiscard]] Outline placed(Outline points) const {
        std::ranges::transform(points, points.begin(), [&](glm::vec2 point) { return placed(point); });
        return points;
    }
    void plate(const Outline& corners, Ink top, Ink bottom) { painter_.polygon(placed(corners), top, bottom); }
    void trace(const Outline& points, Ink colour, float width) { painter_.path(placed(points), colour, width); }
    void lamp(glm::vec2 from, glm::vec2 to) { painter_.neon(placed(from), placed(to), inks::cyan, 2); }
    void screen(const Outline& corners) {
        painter_.outline(placed(corners), hull_dark, 6);
        plate(corners, ink(0x051626), ink(0x02060e));
        painter_.outline(placed(corners), inks::label * 0.55F, 1.3F);
    }

    Painter& painter_;
    const CockpitLayout& layout_;
    bool right_;
    Ink rim_;
};

void draw_radar_face(Painter& painter, const CockpitLayout& layout) {
    const auto& face = layout.radar;
    const glm::vec2 radii{face.width / 2 - 6, face.height / 2 - 4};
    painter.fill({face.x, layout.hull.y - 3, face.width, face.bottom() - layout.hull.y + 3}, ink(0x04101e),
                 ink(0x02060e));
    painter.sprite(Shape::haze, face.centre(), radii * 1.05F, as_light(inks::label) * 0.26F);
    for (const float share : {0.34F, 0.67F, 1.0F}) {
        painter.arc(face.centre(), radii * share, 0, full_turn, inks::label * (share < 1 ? 0.3F : 0.9F), 1.3F);
    }
    for (const float side : {-1.0F, 1.0F}) {
        painter.line(face.centre() + glm::vec2{0, radii.y * 0.8F},
                     face.centre() + radii * glm::vec2{side * 0.68F, -0.73F}, inks::label * 0.4F, 1.2F);
    }
}

/// Copies a part of the baked picture to the same place in the frame.
void show_baked(Layer& layer, const DrawList& list, const Box& box) {
    const auto pixels = glm::vec2{list.pixels};
    const auto corner = [&](float x, float y) {
        const auto texel = glm::round(glm::vec2{x, y} / list.size * pixels) / pixels;
        return Vertex{texel * list.size, packed(inks::white), texel};
    };
    layer.quad(corner(box.x, box.y), corner(box.right(), box.y), corner(box.right(), box.bottom()),
               corner(box.x, box.bottom()));
}

void draw_guns(Painter& painter, const Moment& now, float recoil) {
    for (const float side : {-1.0F, 1.0F}) {
        const auto muzzle = muzzle_point(now.size, side);
        const auto back = direction_of(muzzle - glm::mix(glm::vec2{now.size.x / 2, 288}, now.reticle, 0.3F));
        const auto tip = muzzle + back * (recoil * 7);
        const auto across = perpendicular(back);
        const std::array barrel{tip + across * 7.0F, tip - across * 7.0F, tip + back * 130.0F - across * 28.0F,
                                tip + back * 130.0F + across * 28.0F};
        painter.polygon(barrel, shaded(hull_light, 1.2F), hull_dark);
        painter.outline(barrel, ink(0x7080e0) * 0.8F, 1.3F);
        painter.line(tip + back * 8.0F, tip + back * 70.0F, now.tint(inks::cyan) * (0.35F + 0.65F * recoil), 2.5F);
        if (recoil > 0) {
            const float light = ease(0, 0.7F, recoil) * (now.options.flashes ? 1 : 0.5F);
            painter.glow(muzzle, {58, 58}, now.tint(inks::cyan) * light);
            painter.glow(muzzle, {24, 24}, inks::white * light);
        }
    }
}

/// A star of cracks that grows with `reach`, and is the same each time.
void draw_crack(Painter& painter, glm::vec2 origin, int seed, float reach) {
    constexpr int arms = 7;
    const auto colour = as_light(ink(0xb0d8ff));
    glm::vec2 neighbour{};
    for (int arm = 0; arm < arms; ++arm) {
        const int key = seed * arms + arm;
        auto from = origin;
        const int joints = static_cast<int>(reach * (2.5F + 4 * scatter(key)));
        for (int joint = 0; joint < joints; ++joint) {
            const float angle = full_turn * (static_cast<float>(arm) + scatter(key, 9) * 0.6F) / arms +
                                signed_scatter(key, joint) * 0.45F;
            const auto to = from + heading(angle) * (12 + 22 * scatter(joint, key));
            painter.line(from, to, colour * (0.55F - 0.07F * static_cast<float>(joint)), 1.2F);
            if (joint == 0 && arm > 0 && neighbour != glm::vec2{}) {
                painter.line(neighbour, to, colour * 0.3F, 1);
            }
            neighbour = joint == 0 ? to : neighbour;
            from = to;
        }
    }
}

void draw_impact(Painter& painter, const Moment& now, const Impact& impact) {
    const float left = 1 - impact.age / Impact::life;
    const auto colour = now.tint(impact.deflected ? inks::cyan : inks::red) * left;
    const glm::vec2 centre{now.size.x / 2, 290};
    const glm::vec2 radii{300, 215};
    const float angle = std::atan2(impact.side.y, impact.side.x);
    const auto point = centre + impact.side * radii;
    painter.neon_arc(centre, radii, angle - 0.42F, angle + 0.42F, colour, 5);
    painter.polygon(std::array{point + impact.side * 30.0F, point + perpendicular(impact.side) * 16.0F,
                               point - perpendicular(impact.side) * 16.0F},
                    colour, colour);
    painter.sprite(Shape::ring, point, glm::vec2{24 + 70 * (1 - left * left)}, as_light(colour) * left);
    for (int spark = 0; spark < 10; ++spark) {
        const auto way =
            heading(scatter(spark, static_cast<int>(angle * 50)) * full_turn) * (60 + 120 * scatter(spark));
        painter.line(point + way * (1 - left) * 0.7F, point + way * (1 - left * left), as_light(whitened(colour, 0.6F)),
                     1.6F);
    }
}

/// Light that seeps in from both sides.
void draw_side_glow(Painter& painter, const Moment& now, Ink colour) {
    auto& layer = painter.layer();
    const auto lit = packed(as_light(colour));
    layer.use(nullptr);
    for (const auto& [outer, inner] : {std::pair{0.0F, 200.0F}, {now.size.x, now.size.x - 200}}) {
        layer.quad({{outer, 0}, lit}, {{inner, 0}, {}}, {{inner, dashboard_solid}, {}},
                   {{outer, dashboard_solid}, lit});
    }
}

}  // namespace

CockpitLayout::CockpitLayout(float frame_width)
    : width{frame_width}, middle{frame_width / 2}, squeeze{std::min(1.0F, frame_width / 1280)} {
    const float radar_reach = 116 * squeeze * squeeze + 20 * (1 - squeeze);
    const float dial_width = std::min(82.0F, 104 * squeeze);
    const float outer = std::max(middle - 660, 36 * squeeze * squeeze);
    const auto mirrored = [&](Box box) { return Box{width - box.right(), box.y, box.width, box.height}; };
    glass = {70 * squeeze, 36, width - 140 * squeeze, 500};
    hull = {middle - radar_reach, 578, 2 * radar_reach, 26};
    radar = {hull.x, 606, hull.width, 108};
    shield = {radar.x - 7 - dial_width, 614, dial_width, 100};
    heat = mirrored(shield);
    crew = {outer, 600, shield.x - 18 - outer, 108};
    stores = mirrored(crew);
}

void Canopy::draw(Canvas& canvas, const Moment& now, const CockpitLayout& layout) {
    auto& list = canvas.list();
    if (!picture_ || picture_->size != list.pixels || light_ != now.sky().horizon.raw) {
        light_ = now.sky().horizon.raw;
        Picture picture{.size = list.pixels};
        Painter painter{canvas, picture.drawing, 1};
        for (const bool right : {false, true}) {
            HalfCockpit half{painter, layout, right, right ? whitened(ink(light_), 0.4F) * 0.9F : ink(0x7080e0) * 0.9F};
            half.strut();
            half.dashboard();
        }
        draw_radar_face(painter, layout);
        picture_ = std::make_shared<const Picture>(std::move(picture));
    }
    // Only the parts of the picture that hold something are drawn, in bands down each strut.
    const auto edge = strut_edge(layout);
    constexpr float dashboard_rim = 536;
    const auto band = [&](float top, float bottom, float reach) {
        show_baked(list.overlay, list, {0, top, reach + 4, bottom - top});
        show_baked(list.overlay, list, {layout.width - reach - 4, top, reach + 4, bottom - top});
    };
    list.overlay.use(picture_);
    band(0, edge[1].y / 2, edge[0].x);
    band(edge[1].y / 2, edge[1].y, (edge[0].x + edge[1].x) / 2);
    band(edge[1].y, edge[2].y, edge[1].x);
    band(edge[2].y, (edge[2].y + edge[3].y) / 2, (edge[2].x + edge[3].x) / 2);
    band((edge[2].y + edge[3].y) / 2, dashboard_rim, edge[3].x);
    show_baked(list.overlay, list, {0, dashboard_rim, layout.width, dashboard_solid - dashboard_rim});
    list.overlay.use(picture_, Blend::replace);
    show_baked(list.overlay, list, {0, dashboard_solid, layout.width, layout_height - dashboard_solid});
    list.world_bottom = dashboard_solid + 1;
}

void draw_glass(Painter& painter, const Moment& now, const Reactions& reactions) {
    if (now.own == nullptr) {
        return;
    }
    draw_guns(painter, now, reactions.recoil);
    const float damage = 1 - share_of(now.own->ship.shield, max_shield(now.own->ship, now.content.rules));
    constexpr std::array<glm::vec2, 5> origins{
        {{0.86F, 0.2F}, {0.13F, 0.56F}, {0.25F, 0.08F}, {0.84F, 0.64F}, {0.66F, 0.04F}}};
    for (std::size_t i = 0; i < origins.size(); ++i) {
        const float reach = saturate((damage - 0.3F - 0.13F * static_cast<float>(i)) * 4);
        if (reach > 0) {
            draw_crack(painter, origins[i] * now.size, static_cast<int>(i), 0.45F + 0.55F * reach);
        }
    }
    // It holds before it fades, so that a run of hits is one glow and not a flicker.
    const float alarm = std::max(now.options.flashes ? ease(0, 0.55F, reactions.hurt) * 0.42F : 0,
                                 now.own->ship.down() ? 0.25F + 0.1F * now.throb(0.8F) : 0);
    if (alarm > 0) {
        draw_side_glow(painter, now, now.tint(inks::red) * alarm);
    }
    for (const auto& impact : reactions.impacts) {
        draw_impact(painter, now, impact);
    }
}

}  // namespace sz
