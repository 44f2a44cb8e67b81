#include "client/view/backdrop.hpp"

namespace sz {
namespace {

constexpr float tunnel_mouth = 24;
constexpr float rib_spacing = 75;

using Slice = std::array<glm::vec2, 4>;

float far_end(const Moment& now) {
    for (const auto& hostile : now.scene.hostiles) {
        if (now.content[hostile.kind].move<Paddle>() != nullptr) {
            return std::max(hostile.position.z, 100.0F);
        }
    }
    return 600;
}

/// The walls stand one ship's radius outside the limits of flight, so that a pilot who flies along one never sees it
/// edge on.
std::array<glm::vec3, 4> cross_section(const Moment& now, float depth) {
    const auto& rules = now.content.rules;
    const float clearance = rules.ship.radius.as_float();
    const auto* ship = std::ranges::find_if(now.scene.ships.each, [](const auto& each) { return each.has_value(); });
    const auto half_width = ship != now.scene.ships.each.end() ? (*ship)->ship.half_width : rules.arena.half_width;
    const float side = half_width.as_float() + clearance;
    const float floor = rules.arena.floor.as_float() - clearance;
    const float ceiling = rules.arena.ceiling.as_float() + clearance;
    return {{{-side, floor, depth}, {side, floor, depth}, {side, ceiling, depth}, {-side, ceiling, depth}}};
}

Slice slice_at(const Moment& now, float depth) {
    Slice slice{};
    std::ranges::transform(cross_section(now, depth), slice.begin(),
                           [&](glm::vec3 corner) { return now.camera.project(corner).place; });
    return slice;
}

void neon_slice(Painter& painter, const Slice& slice, Ink colour, float width) {
    for (std::size_t i = 0; i < slice.size(); ++i) {
        painter.neon(slice[i], slice[(i + 1) % 4], colour, width);
    }
}

void draw_orb_guides(Painter& painter, const Moment& now, const OrbView& orb, float depth, float opacity) {
    const auto colour = now.tint(orb.arrival ? inks::yellow : inks::cyan) * opacity;
    const float z = std::clamp(orb.position.z, tunnel_mouth, depth);
    const auto slice = slice_at(now, z);
    neon_slice(painter, slice, colour, 2.2F);
    // Its shadows on the four walls give its place across the tunnel.
    const auto at = now.camera.project({orb.position.x, orb.position.y, z}).place;
    for (std::size_t i = 0; i < slice.size(); ++i) {
        const auto wall = direction_of(slice[(i + 1) % 4] - slice[i]);
        const auto shadow = slice[i] + wall * glm::dot(at - slice[i], wall);
        painter.line(shadow, at, as_light(colour) * 0.16F, 1);
        painter.sprite(Shape::bolt, shadow, {22, 9}, as_light(colour), wall);
    }
}

}  // namespace

std::array<glm::vec3, 4> tunnel_end(const Moment& now) {
    return cross_section(now, far_end(now));
}

void draw_tunnel(Painter& painter, const Moment& now, float opacity) {
    const float depth = far_end(now);
    const auto near_colour = ink(0x20a0ff) * opacity;
    const auto far_colour = now.tint(inks::magenta) * opacity;
    const auto mouth = slice_at(now, tunnel_mouth);
    const auto waist = slice_at(now, depth / 4);
    const auto end = slice_at(now, depth);
    for (std::size_t wall = 0; wall < 4; ++wall) {
        const auto next = (wall + 1) % 4;
        const auto clear = packed(ink(0x01010a) * (0.85F * opacity));
        const auto misty = packed(ink(wall % 2 == 0 ? 0x300a50 : 0x141058) * (0.85F * opacity));
        painter.layer().use(nullptr);
        painter.layer().quad({mouth[wall], clear}, {mouth[next], clear}, {waist[next], clear}, {waist[wall], clear});
        painter.layer().quad({waist[wall], clear}, {waist[next], clear}, {end[next], misty}, {end[wall], misty});
        const int lanes = wall % 2 == 0 ? 8 : 4;
        for (int lane = 1; lane < lanes; ++lane) {
            const float share = static_cast<float>(lane) / static_cast<float>(lanes);
            painter.streak(
                Shape::stroke, {glm::mix(mouth[wall], mouth[next], share), 3, as_light(near_colour) * 0.5F},
                {glm::mix(end[wall], end[next], share), std::max(1.0F, painter.pixel()), as_light(far_colour) * 0.35F});
        }
    }
    for (std::size_t corner = 0; corner < 4; ++corner) {
        painter.neon(mouth[corner], end[corner], near_colour, 2);
    }
    const auto slide = static_cast<float>(std::fmod(now.travel * 0.5, rib_spacing));
    for (int rib = 1; rib <= static_cast<int>((depth + slide) / rib_spacing); ++rib) {
        const float z = std::max(static_cast<float>(rib) * rib_spacing - slide, tunnel_mouth);
        painter.outline(slice_at(now, z), as_light(glm::mix(near_colour, far_colour, z / depth)) * 0.85F,
                        1.2F + 120 / z);
    }
    neon_slice(painter, end, far_colour, 2);
    for (const auto& orb : now.scene.orbs) {
        draw_orb_guides(painter, now, orb, depth, opacity);
    }
}

}  // namespace sz
