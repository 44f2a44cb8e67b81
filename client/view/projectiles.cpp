#include "client/view/projectiles.hpp"

#include "client/view/figure.hpp"

namespace sz {
namespace {

/// A teammate's round leaves the place where that ship is drawn, and has rejoined its true path by this depth.
constexpr float rejoin_depth = 330;
/// The depth by which the twin lasers have met.
constexpr float meeting_depth = 560;

void laser_streak(Painter& painter, const Moment& now, Painter::StreakEnd head, Painter::StreakEnd tail) {
    const auto scaled = [](Painter::StreakEnd end, float width, float whiteness) {
        return Painter::StreakEnd{end.place, end.radius * width, as_light(whitened(end.colour, whiteness))};
    };
    painter.streak(Shape::bolt, scaled(head, 4.2F, 0), scaled(tail, 4.2F, 0));
    painter.streak(Shape::stroke, scaled(head, 1, 0.9F), scaled(tail, 1, 0.9F));
    if (head.radius > 1.3F) {
        draw_glow(painter, now, head.place, head.radius * 7, head.colour);
    }
}

void draw_own_bolt(Painter& painter, const Moment& now, const RoundView& round) {
    const float head = std::max(round.position.z, 14.0F);
    const auto slope = glm::vec2{round.velocity} / std::max(round.velocity.z, 1.0F);
    const auto colour = now.tint(ink(0x20c0ff)) * ease(1200, 500, head);
    for (const float side : {-1.0F, 1.0F}) {
        const auto end = [&](float depth, float strength) {
            const float apart = std::pow(saturate(1 - depth / meeting_depth), 2.6F);
            const float z =
                std::max(depth, 120.0F);  // Nearer, a sideways step of the ship would fling it off the screen.
            const auto on_ray = now.camera.project({round.origin + slope * z, z}).place;
            return Painter::StreakEnd{glm::mix(on_ray, muzzle_point(now.size, side), apart), 1.1F + 5.2F * apart,
                                      colour * strength};
        };
        laser_streak(painter, now, end(head, 1), end(std::max(head * 0.8F - 62, 0.0F), 0.25F));
    }
}

Projected seen_round(const Moment& now, const RoundView& round, float seconds_ago) {
    auto place =
        round.position - round.velocity * std::min(seconds_ago, round.position.z / std::max(round.velocity.z, 1.0F));
    const float leaving = saturate(1 - place.z / rejoin_depth);
    if (now.is_own(round.seat)) {
        place += glm::vec3{0, -9, 22} * leaving;
    } else {
        place.z += ships_depth(now.camera) * leaving;
    }
    return now.camera.project(place);
}

}  // namespace

void draw_round(Painter& painter, const Moment& now, const RoundView& round) {
    if (round.kind == RoundKind::bolt && now.is_own(round.seat)) {
        draw_own_bolt(painter, now, round);
        return;
    }
    const auto head = seen_round(now, round, 0);
    const auto tail = seen_round(now, round, round.kind == RoundKind::bolt ? 0.045F : 0.16F);
    const auto colour = now.tint(round.seat);
    const auto girth = [](Projected at, float radius) { return std::clamp(at.scale * radius, 1.0F, 14.0F); };
    if (!now.in_view(head.place, 200)) {
        return;
    }
    if (round.kind == RoundKind::bolt) {
        const float strength = ease(1100, 300, round.position.z) * 0.85F;
        laser_streak(painter, now, {head.place, girth(head, 0.36F), colour * strength},
                     {tail.place, girth(tail, 0.36F), colour * 0.1F});
        return;
    }
    const bool bomb = round.kind == RoundKind::bomb;
    const auto flame = bomb ? now.tint(inks::orange) : colour;
    const float radius = girth(head, bomb ? 2.2F : 1.3F) + 1.5F;
    const auto way = direction_of(head.place - tail.place + glm::vec2{0, 0.01F});
    painter.streak(Shape::bolt, {head.place, radius * 1.6F, as_light(flame)}, {tail.place, radius, inks::none});
    draw_glow(painter, now, head.place, radius * 4.5F, flame);
    const std::array body{head.place + way * radius * 1.8F, head.place + perpendicular(way) * radius * 0.8F,
                          head.place - way * radius, head.place - perpendicular(way) * radius * 0.8F};
    painter.polygon(body, inks::white, bomb ? shaded(flame, 0.6F) : inks::white);
}

void draw_shot(Painter& painter, const Moment& now, const ShotView& shot) {
    const auto& weapon = now.content[shot.weapon];
    const auto red = now.tint(inks::red);
    const auto at = now.camera.project(shot.position);
    if (shot.delay > 0) {
        if (weapon.look == ShotLook::lance) {
            // It runs under the canopy, since a line straight at the eye would be only a dot.
            const auto end = now.camera.project(glm::mix(shot.position, {shot.target.x, shot.target.y - 5, 0},
                                                         1 - 18 / std::max(shot.position.z, 36.0F)));
            const auto colour = as_light(red) * (0.35F + 0.65F * ease(1.2F, 0, shot.delay));
            painter.streak(Shape::bolt, {at.place, 3, colour}, {end.place, shot.threat ? 13.0F : 7.0F, colour * 0.7F});
        }
        return;
    }
    const float radius = std::clamp(weapon.radius.as_float() * at.scale * 0.8F, 2.6F, 40.0F);
    const float opacity =
        ease(6, 26, now.camera.depth_of(shot.position)) * (shot.threat || radius < 12 ? 1 : ease(36, 12, radius));
    if (!now.in_view(at.place, radius * 3) || opacity <= 0) {
        return;
    }
    const auto core = ink(0xfff0e0) * opacity;
    painter.sprite(Shape::bead, at.place, glm::vec2{radius * 2}, red * opacity);
    if (weapon.look == ShotLook::lance) {
        const auto tail = now.camera.project(shot.position - shot.velocity * 0.16F).place;
        laser_streak(painter, now, {at.place, radius * 0.45F, red * opacity}, {tail, 1, red * 0.2F});
        painter.sprite(Shape::star, at.place, glm::vec2{radius * 4}, as_light(core));
    }
    if (weapon.look == ShotLook::flak) {
        for (const float lag : {0.0F, half_turn / 4}) {
            const auto spoke = heading(now.time * 4 + lag) * radius * 1.35F;
            painter.polygon(std::array{at.place + spoke, at.place + perpendicular(spoke), at.place - spoke,
                                       at.place - perpendicular(spoke)},
                            red * opacity, red * opacity);
        }
    }
    if (radius > 9) {
        painter.sprite(Shape::haze, at.place, glm::vec2{radius * 1.15F}, as_light(ink(0xffc080)) * opacity);
    }
    painter.disc(at.place, radius * 0.52F, core);
}

}  // namespace sz
