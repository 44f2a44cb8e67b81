#include "client/view/world.hpp"

#include "client/view/poses.hpp"
#include "client/view/projectiles.hpp"

namespace sz {
namespace {

template <std::size_t sides>
std::array<glm::vec2, sides> regular_polygon(glm::vec2 centre, glm::vec2 radii, float turn) {
    std::array<glm::vec2, sides> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = centre + heading(turn + full_turn * static_cast<float>(i) / sides) * radii;
    }
    return corners;
}

void draw_wake(Painter& painter, const Moment& now, const HostileView& hostile, const Figure& figure) {
    const bool hidden = under_water(hostile);
    const bool long_hull = figure.sculpture->mesh->bearing == Bearing::vessel || figure.size > 100;
    const auto foam = as_light(hidden ? now.tint(inks::orange) : now.foam()) * figure.opacity;
    for (const float lag : {0.0F, 0.5F}) {
        const float spread = glm::fract(figure.clock * 0.5F + lag);
        draw_sea_ring(painter, now, hostile.position,
                      (glm::vec2{1.1F, long_hull ? 0.4F : 1.1F} + spread * 0.4F) * figure.size,
                      foam * (std::sin(spread * half_turn) * (hidden ? 0.9F : 0.45F)), 1.4F);
    }
}

/// It stands between the bearer and its target, so every other pilot sees it turned aside.
void draw_bearer_shield(Painter& painter, const Moment& now, const HostileView& hostile, const Figure& figure) {
    const bool mine = !hostile.target || now.is_own(hostile.target);
    const float side = mine || now.place_of(*hostile.target).x > now.camera.eye.x ? 1 : -1;
    const auto at = now.camera.project(hostile.position + glm::vec3{mine ? 0 : side * 1.3F, 0, -0.8F} * figure.size);
    const auto radii = glm::vec2{mine ? 1.45F : 0.42F, 1.45F} * figure.size * at.scale;
    const auto colour = whitened(figure.colour, 0.55F) * figure.opacity;
    const auto rim = regular_polygon<5>(at.place, radii, half_turn / 2);
    const auto boss = regular_polygon<5>(at.place, radii * 0.55F, half_turn / 2);
    painter.polygon(rim, colour * 0.34F, colour * 0.14F);
    painter.outline(boss, colour * 0.5F, 1);
    for (std::size_t i = 0; i < rim.size(); ++i) {
        painter.line(boss[i], rim[i], colour * 0.5F, 1);
        painter.neon(rim[i], rim[(i + 1) % rim.size()], colour, 1.8F);
    }
}

/// A writhing cord from a leech to the ship on which it feeds.
void draw_tether(Painter& painter, const Moment& now, glm::vec3 leech, Seat victim, Ink colour) {
    constexpr int links = 12;
    const auto from = now.camera.project(leech).place;
    const auto to = now.camera.project(now.place_of(victim)).place;
    for (const float strand : {-1.0F, 1.0F}) {
        const auto link = [&](float share) {
            return glm::mix(from, to, share) + perpendicular(direction_of(to - from)) *
                                                   (strand * (4 + 22 * share) * std::sin(share * 8 + now.time * 6));
        };
        for (int i = 0; i < links; ++i) {
            painter.neon(link(static_cast<float>(i) / links), link(static_cast<float>(i + 1) / links), colour * 0.8F,
                         1.8F);
        }
        painter.sprite(Shape::bolt, link(1 - glm::fract(now.time * 1.4F + strand / 4)), {16, 16},
                       as_light(now.tint(inks::cyan)));
    }
}

/// Light gathers at the muzzle, and a ring closes on it.
void draw_charge(Painter& painter, const Moment& now, Projected at, float size, float charge) {
    const auto red = now.tint(inks::red);
    const float radius = std::min(size, 24.0F) * at.scale;
    draw_glow(painter, now, at.place, radius * (0.5F + 1.3F * charge) + 4,
              whitened(red, 0.35F * charge) * (0.4F + 0.6F * charge));
    if (radius > 14) {
        painter.circle(at.place, radius * (1.5F - 1.3F * charge), as_light(red) * charge, 1.5F);
    }
}

}  // namespace

void WorldPainter::draw_hostile(Painter& painter, const Moment& now, const HostileView& hostile) {
    const auto& enemy = now.content[hostile.kind];
    auto figure = hostile_figure(sculptures_, now, hostile);
    figure.flash = std::max(effects_.hit_flash(hostile.id) * (now.options.flashes && !hostile.part ? 0.9F : 0.35F),
                            hostile.rearing * 0.3F);
    if (hostile.burning) {
        figure.colour = glm::mix(figure.colour, ink(0xff6020), 0.6F);
    }
    const auto at = now.camera.project(hostile.position);
    // Each thing that sweeps past the canopy is a flash. A crowd sends several a second, and a cell comes very close.
    if (enemy.is_pickup()) {
        figure.opacity *= 1 - 0.85F * ease(50, 130, figure.size * at.scale);
    } else if (!hostile.part && !hostile.threat && !figure.afloat) {
        figure.opacity *= 1 - 0.7F * now.detail.crowding * ease(40, 100, figure.size * at.scale);
    }
    if (figure.afloat && hostile.position.y < 12) {
        draw_wake(painter, now, hostile, figure);
    }
    if (hostile.stance == Stance::latched && hostile.target) {
        draw_tether(painter, now, hostile.position, *hostile.target, figure.colour);
    }
    if (enemy.is_pickup()) {
        const float radius = std::max(figure.size * at.scale * 1.25F, 9.0F);
        const auto frame = regular_polygon<6>(at.place, glm::vec2{radius}, now.time * 0.8F);
        painter.sprite(Shape::star, at.place, glm::vec2{std::min(radius * 3.4F, now.detail.widest_glow)},
                       as_light(whitened(figure.colour, 0.5F)) * figure.opacity);
        painter.polygon(frame, inks::glass * 0.8F * figure.opacity, inks::glass * 0.8F * figure.opacity);
        painter.outline(frame, inks::white * figure.opacity, 2);
        figure.flash = 0.8F;
    }
    draw_figure(painter, now, figure);
    if (hostile.shielded) {
        draw_bearer_shield(painter, now, hostile, figure);
    }
    if (hostile.charge > 0 && now.camera.depth_of(hostile.position) > 30) {
        draw_charge(painter, now, at, figure.size, hostile.charge);
    }
}

void WorldPainter::draw_teammate(Painter& painter, const Moment& now, Seat seat) {
    const auto figure = teammate_figure(sculptures_, now, seat);
    const auto& ship = *now.scene.ships[seat];
    draw_figure(painter, now, figure);
    if (figure.power == 1) {
        const auto flame = as_light(figure.colour) * figure.opacity;
        const float length = 1.5F + 0.15F * std::sin(now.time * 9) + 2 * now.warp;
        for (const float side : {-0.16F, 0.16F}) {
            const auto end = [&](float back) {
                return now.camera.project(figure.position +
                                          figure.turn * glm::vec3{side, 0, -0.78F - back} * figure.size);
            };
            const auto nozzle = end(0);
            painter.streak(Shape::bolt, {nozzle.place, nozzle.scale * 1.4F, flame * 0.8F},
                           {end(length).place, nozzle.scale, inks::none});
            painter.streak(Shape::stroke, {nozzle.place, nozzle.scale * 0.3F, whitened(flame, 1)},
                           {end(length * 0.7F).place, 1, inks::none});
        }
    }
    if (ship.safe) {
        const auto at = now.camera.project(figure.position);
        painter.arc(at.place, glm::vec2{1.5F, 1.1F} * figure.size * at.scale, 0, full_turn,
                    as_light(figure.colour) * (0.35F * figure.opacity));
    }
}

void WorldPainter::gather(const Moment& now) {
    figures_.clear();
    wrecks_.add_to(figures_, sculptures_, now);
    for (const auto& wreck : figures_) {
        if (wreck.position.y > 0) {
            effects_.particles().burn(wreck.position, std::min(wreck.size * 0.35F, 10.0F), 0.4F);
        }
    }
    effects_.add_sinking(figures_);
    add_scenery(figures_, sculptures_, now);

    turns_.clear();
    // `sorting_depth` takes a thing and its true depth.
    const auto enlist = [&](const auto& items, Turn::Kind kind, const auto& sorting_depth) {
        for (std::size_t i = 0; i < items.size(); ++i) {
            if (const float depth = now.camera.depth_of(items[i].position); depth >= 0) {
                turns_.push_back({sorting_depth(items[i], depth), kind, i});
            }
        }
    };
    const auto true_depth = [](const auto& /*item*/, float depth) { return depth; };
    // A large mesh is sorted by its back, so that the parts mounted on it come after it.
    constexpr float back = 0.3F;
    enlist(figures_, Turn::Kind::figure, [](const Figure& each, float depth) { return depth + each.size * back; });
    enlist(now.scene.hostiles, Turn::Kind::hostile, [&](const HostileView& each, float depth) {
        return depth + now.content[each.kind].model.size.as_float() * back;
    });
    // A shot is never hidden by a teammate or a cloud of smoke at about its depth.
    enlist(now.scene.shots, Turn::Kind::shot, [](const ShotView& /*shot*/, float depth) { return depth * 0.5F - 40; });
    enlist(now.scene.rounds, Turn::Kind::round, true_depth);
    enlist(effects_.particles().all(), Turn::Kind::particle, true_depth);
    for (const auto seat : all_seats) {
        const float depth = now.camera.depth_of(now.place_of(seat));
        if (now.scene.ships[seat] && !now.is_own(seat) && depth > near_clip) {
            turns_.push_back({depth, Turn::Kind::teammate, static_cast<std::size_t>(seat)});
        }
    }
    // Ties go the same way in every frame, or things at one depth would flicker.
    std::ranges::sort(turns_, {}, [](const Turn& turn) { return std::tuple{-turn.depth, turn.kind, turn.index}; });
}

void WorldPainter::draw(Painter& painter, const Moment& now) {
    effects_.update(sculptures_, now);
    tunnel_ = saturate(tunnel_ + (now.boss() != nullptr && now.boss()->tunnel ? 2.0F : -2.0F) * now.step);

    backdrop_.draw(painter, now);
    if (now.camera.facing) {
        draw_survey_lines(painter, now, tunnel_);
    } else if (tunnel_ < 1) {
        draw_ground(painter, now);
    }
    draw_air(painter, now);
    if (tunnel_ > 0 && !now.camera.facing) {
        draw_tunnel(painter, now, tunnel_);
    }
    if (now.warp > 0) {
        painter.sprite(Shape::star, now.camera.on_sky({}), glm::vec2{520, 200} * now.warp,
                       as_light(ink(0x90c8ff)) * now.warp, now.camera.right);
    }
    gather(now);
    for (const auto& turn : turns_) {
        switch (turn.kind) {
            case Turn::Kind::figure:
                draw_figure(painter, now, figures_[turn.index]);
                break;
            case Turn::Kind::hostile:
                draw_hostile(painter, now, now.scene.hostiles[turn.index]);
                break;
            case Turn::Kind::teammate:
                draw_teammate(painter, now, all_seats[turn.index]);
                break;
            case Turn::Kind::shot:
                draw_shot(painter, now, now.scene.shots[turn.index]);
                break;
            case Turn::Kind::round:
                draw_round(painter, now, now.scene.rounds[turn.index]);
                break;
            case Turn::Kind::particle:
                draw_particle(painter, now, effects_.particles().all()[turn.index]);
                break;
        }
    }
    if (const auto flash = reactions().flash; flash.r + flash.g + flash.b > 0.03F) {
        painter.layer().use(nullptr);
        const auto tint = packed(flash);
        painter.layer().quad({{0, 0}, tint}, {{now.size.x, 0}, tint}, {now.size, tint}, {{0, now.size.y}, tint});
    }
}

}  // namespace sz
