#include "client/view/figure.hpp"
#include "client/view/instruments.hpp"

namespace sz {
namespace {

constexpr Ink reticle_ink = ink(0xa0f8ff);
constexpr Ink mark_shadow = inks::black * 0.75F;
constexpr float threat_warning_seconds = 2.2F;
constexpr int max_threat_marks = 10;
constexpr float ping_seconds = 4;

/// A place on the glass: the place itself, or if that is out of sight, the nearest on the way to it.
struct Sighting {
    glm::vec2 place;
    std::optional<glm::vec2> beyond;  ///< The way to it, if it is out of sight.
};

Sighting sight(const CockpitLayout& layout, glm::vec2 place) {
    const auto glass = layout.glass.grown(-14);
    const auto offset = place - glass.centre();
    const auto share = glm::abs(offset) / glm::vec2{glass.width / 2, glass.height / 2};
    // The last term cuts off the corners, as the struts do.
    const float overshoot = std::max({share.x, share.y, (share.x + share.y) / 1.7F});
    return overshoot <= 1 ? Sighting{place} : Sighting{glass.centre() + offset / overshoot, direction_of(offset)};
}

float screen_radius(const Moment& now, const HostileView& hostile) {
    return std::clamp(now.content[hostile.kind].radius.as_float() * now.camera.project(hostile.position).scale, 9.0F,
                      120.0F);
}

/// Four corners of a square, which stands on a corner if `turn` is an eighth of a turn.
void draw_brackets(Painter& painter, glm::vec2 centre, float radius, float turn, Ink colour, float width) {
    auto across = heading(turn);
    for (int i = 0; i < 4; ++i) {
        const auto along = perpendicular(across);
        const auto corner = centre + (across + along) * radius;
        const float arm = std::min(radius * 0.5F, 12.0F);
        painter.path(std::array{corner - across * arm, corner, corner - along * arm}, colour, width);
        across = along;
    }
}

void draw_reticle(Painter& painter, const Moment& now, const Reactions& reactions) {
    const auto at = now.reticle;
    const float radius = 30 + reactions.recoil * 3;
    if (const float heat = now.heat(); heat > 0.4F) {
        const float reach = 0.5F * heat;
        for (const float side : {0.0F, half_turn}) {
            painter.arc(at, glm::vec2{radius + 29}, side - reach, side + reach,
                        now.tint(heat > 0.85F ? inks::red : inks::orange) * (0.8F * ease(0.4F, 0.7F, heat)), 2);
        }
    }
    for (const bool shadow : {true, false}) {
        const auto colour = shadow ? mark_shadow : reticle_ink;
        const float width = shadow ? 4.6F : 1.9F;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const float angle = half_turn / 2 * static_cast<float>(quarter);
            painter.line(at + heading(angle) * (radius - 5), at + heading(angle) * (radius + 13), colour, width);
            painter.arc(at, glm::vec2{radius}, angle + 0.36F, angle + half_turn / 2 - 0.36F, colour, width);
        }
        painter.disc(at, width * 0.5F + 1, colour);
    }
    if (const float told = std::max(reactions.hit_mark, reactions.kill_mark); told > 0) {
        const auto colour = glm::mix(inks::white, now.tint(inks::yellow), reactions.kill_mark) * ease(0, 0.6F, told);
        for (const glm::vec2 way : {glm::vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            painter.line(at + way * 8.0F, at + way * (15 + 14 * reactions.kill_mark), colour, 2.2F);
        }
    }
    const int locks = lock_count(now.own->ship);
    const int capacity = lock_capacity(now.own->ship, now.content.rules);
    for (int i = 0; locks > 0 && i < capacity; ++i) {
        const float share = full_turn / static_cast<float>(capacity);
        const float from = share * static_cast<float>(i) - half_turn / 2;
        painter.arc(at, glm::vec2{50 + reactions.lock_mark * 5}, from + 0.1F, from + share - 0.1F,
                    now.tint(inks::cyan) * (i < locks ? 1 : 0.2F), 3);
    }
}

void draw_bomb_ring(Painter& painter, const Moment& now) {
    const auto& rules = now.content.rules;
    const auto& ship = now.own->ship;
    const auto landing = bomb_landing(ship.flight.position, rules);
    const glm::vec3 place{now.own->position.x, 0, landing.place.z.as_float()};
    const float blast = blast_radius(ship, rules).as_float();
    bool wanted = false;
    bool on_target = false;
    for (const auto& hostile : now.scene.hostiles) {
        const auto& enemy = now.content[hostile.kind];
        if (enemy.tags.any_of(rules.bomb.hits) && hostile.stance != Stance::guarded) {
            wanted = true;
            on_target |= glm::distance(hostile.position + hostile.velocity * in_seconds(landing.fall), place) <
                         blast + enemy.radius.as_float();
        }
    }
    if (!wanted) {
        return;
    }
    const bool ready = ship.bombs > 0 && now.scene.tick >= ship.bomb_ready;
    const auto colour = whitened(now.tint(inks::orange), on_target ? 0.6F : 0.15F) * (ready ? 1 : 0.35F);
    draw_sea_ring(painter, now, place, glm::vec2{blast * 0.7F}, colour, on_target ? 3.2F : 1.7F);
    if (on_target) {
        draw_sea_ring(painter, now, place, glm::vec2{blast * 0.4F}, colour, 1.7F);
    }
    for (const auto arm : {glm::vec3{6, 0, 0}, glm::vec3{0, 0, 11}}) {
        painter.line(now.camera.project(place - arm).place, now.camera.project(place + arm).place, colour, 1.6F);
    }
}

/// A ring that closes as the moment of impact nears, or an arrow if the thing is out of sight.
void draw_threat(Painter& painter, const Moment& now, const CockpitLayout& layout, glm::vec3 position, float radius,
                 float seconds) {
    const float urgency = 1 - seconds / threat_warning_seconds;
    const auto colour = whitened(now.tint(inks::red), 0.15F) * saturate(0.3F + urgency);
    const auto seen = sight(layout, now.camera.project(position).place);
    if (seen.beyond) {
        draw_arrow(painter, seen.place, *seen.beyond, 11 + 8 * urgency, colour);
        return;
    }
    const glm::vec2 radii{std::min(radius, 90.0F) + 7 + 22 * (1 - urgency)};
    for (int third = 0; third < 3; ++third) {
        const float from = now.time * 2.5F + full_turn * static_cast<float>(third) / 3;
        painter.arc(seen.place, radii, from, from + 1.3F + 0.7F * urgency, colour, 1.6F + 1.6F * urgency);
    }
}

void draw_threats(Painter& painter, const Moment& now, const CockpitLayout& layout) {
    int room = max_threat_marks;
    const auto mark = [&](const auto& thing, float radius) {
        if (thing.threat && *thing.threat < threat_warning_seconds && room-- > 0) {
            draw_threat(painter, now, layout, thing.position, radius, *thing.threat);
        }
    };
    for (const auto& hostile : now.scene.hostiles) {
        mark(hostile, screen_radius(now, hostile));
    }
    for (const auto& shot : now.scene.shots) {
        mark(shot, now.content[shot.weapon].radius.as_float() * now.camera.project(shot.position).scale);
    }
}

bool is_boss_target(const Moment& now, const HostileView& hostile) {
    return hostile.part && hostile.stance != Stance::guarded && !hostile.burning &&
           !now.content[hostile.kind].is_orb() && hostile.position.z < now.content.rules.laser.range.as_float();
}

void draw_hostile_marks(Painter& painter, const Moment& now, const CockpitLayout& layout, const HostileView& hostile) {
    const auto& enemy = now.content[hostile.kind];
    const auto seen = sight(
        layout, now.camera.project({hostile.position.x, std::max(hostile.position.y, 0.0F), hostile.position.z}).place);
    const float radius = screen_radius(now, hostile);
    if (seen.beyond) {
        if ((is_boss_target(now, hostile) || enemy.is_pickup() || enemy.is_orb()) && hostile.position.z > 40) {
            draw_arrow(painter, seen.place, *seen.beyond, 9, now.tint(enemy.model.colour));
        }
        return;
    }
    if (is_boss_target(now, hostile)) {
        const bool for_bombs = enemy.tags.any_of(now.content.rules.bomb.hits) &&
                               (under_water(hostile) || !enemy.tags.any_of(now.content.rules.laser.hits));
        const auto colour = now.tint(for_bombs ? inks::orange : inks::yellow);
        const float reach = std::min(radius * 0.8F, 46.0F) + 3 * now.throb(1);
        for (int i = 0; i < 4; ++i) {
            const auto way = heading(half_turn / 2 * (static_cast<float>(i) + 0.5F));
            draw_arrow(painter, seen.place + way * (reach + 6), -way, 5, colour * 0.9F);
        }
        draw_meter(painter, {seen.place.x - 17, seen.place.y + reach + 4, 34, 3}, hostile.health, colour);
    }
    if (hostile.crossfire && !hostile.burning && glm::distance(seen.place, now.reticle) < 260) {
        draw_brackets(painter, seen.place, radius + 5, 0, inks::white * 0.85F, 1.5F);
    }
    for (int lock = 0; lock < std::min(hostile.locks, 3); ++lock) {
        draw_brackets(painter, seen.place, radius * 0.8F + 4 + 5 * static_cast<float>(lock), half_turn / 4,
                      now.tint(inks::cyan), 2.2F);
    }
}

/// The arrival is in the ships' own plane, so it is shown where teammates are: fly until it rings the small cross.
void draw_arrival(Painter& painter, const Moment& now, const CockpitLayout& layout, const OrbView& orb) {
    const float reach = now.content.rules.ship.radius.as_float() + 8;
    const auto at = now.camera.project({*orb.arrival, teammate_depth * 2});
    const auto seen = sight(layout, at.place);
    const bool covered = glm::distance(*orb.arrival, glm::vec2{now.camera.eye}) < reach;
    const auto colour = now.tint(covered ? inks::green : inks::yellow);
    painter.line(now.camera.centre, seen.place, colour * 0.35F, 1.5F);
    draw_brackets(painter, now.camera.centre, 7, half_turn / 4, colour, 2);
    if (seen.beyond) {
        draw_arrow(painter, seen.place, *seen.beyond, 17, colour);
        return;
    }
    painter.neon_arc(at.place, glm::vec2{reach * at.scale}, 0, full_turn, colour, covered ? 3.4F : 2);
    draw_brackets(painter, at.place, reach * at.scale * (0.75F + saturate(orb.position.z / 600)), 0, colour * 0.7F, 2);
}

/// Draws a label centred over a place, a little higher if other text is in the way, or else not at all.
std::optional<Box> draw_label(Painter& painter, const CockpitLayout& layout, std::string_view words, glm::vec2 foot,
                              float size, Ink colour) {
    const TextStyle style{size, colour, Align::left, size * 11, true};
    auto box = painter.text_box(words, {}, style);
    box.x = std::max(std::min(foot.x - box.width / 2, layout.glass.right() - box.width), layout.glass.x);
    for (const float lift : {1.0F, 2.2F}) {
        box.y = std::min(foot.y, layout.glass.bottom()) - box.height * lift;
        if (box.y >= layout.glass.y && std::ranges::none_of(painter.texts(), [&](const TextBox& other) {
                return other.box.overlaps(box.grown(2));
            })) {
            return painter.text(words, {box.x, box.y}, style);
        }
    }
    return std::nullopt;
}

void draw_teammate_label(Painter& painter, const Moment& now, const CockpitLayout& layout, Seat seat) {
    const auto& pilot = *now.scene.ships[seat];
    const bool down = pilot.ship.down();
    const auto seen = sight(layout, now.camera.project(now.place_of(seat)).place);
    const float shown = down ? 1 : 0.25F + 0.75F * ease(50, 190, glm::distance(seen.place, now.reticle));
    const auto colour = (down ? now.tint(inks::orange) : now.tint(seat)) * shown;
    auto foot = seen.place - glm::vec2{0, 48};
    if (seen.beyond) {
        draw_arrow(painter, seen.place, *seen.beyond, down ? 11 + 3 * now.throb(1.5F) : 9, colour);
        foot = seen.place - *seen.beyond * glm::vec2{48, 28} + glm::vec2{0, 8};
    } else if (down) {
        painter.circle(seen.place, 44, colour * 0.5F, 1.5F);
        painter.neon_arc(seen.place, {44, 44}, -half_turn / 2,
                         full_turn * share_of(pilot.ship.rescue, 100) - half_turn / 2, now.tint(inks::green), 3);
    }
    const float size = (seen.beyond ? 12.0F : 14.0F) * now.options.text_scale;
    const auto name = painter.fit(pilot.name, size, size * 7) + (pilot.away ? " AWAY" : down ? " DOWN" : "");
    if (const auto box = draw_label(painter, layout, name, foot, size, colour); box && !down && !seen.beyond) {
        draw_meter(painter, {box->centre().x - 18, box->bottom(), 36, 3},
                   share_of(pilot.ship.shield, max_shield(pilot.ship, now.content.rules)), colour);
    }
}

}  // namespace

void draw_marks(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions) {
    if (now.own == nullptr || now.scene.run.phase != Phase::flying) {
        return;
    }
    draw_bomb_ring(painter, now);
    for (const auto& hostile : now.scene.hostiles) {
        draw_hostile_marks(painter, now, layout, hostile);
    }
    for (const auto& orb : now.scene.orbs) {
        if (orb.arrival) {
            draw_arrival(painter, now, layout, orb);
        }
    }
    for (const auto& ping : now.scene.pings) {
        const auto seen = sight(layout, now.camera.project(ping.position).place);
        const auto colour = now.tint(ping.seat) * ease(ping_seconds, ping_seconds - 1, ping.age);
        painter.circle(seen.place, 8 + 22 * glm::fract(ping.age), colour * (1 - glm::fract(ping.age)), 2);
        draw_arrow(painter, seen.place - glm::vec2{0, seen.beyond ? 0 : 22}, seen.beyond.value_or(glm::vec2{0, 1}), 11,
                   colour);
    }
    draw_threats(painter, now, layout);
    draw_reticle(painter, now, reactions);
}

void draw_labels(Painter& painter, const Moment& now, const CockpitLayout& layout, const Reactions& reactions) {
    if (now.scene.run.phase != Phase::flying) {
        return;
    }
    const float scale = now.options.text_scale;
    for (const auto seat : all_seats) {
        if (now.scene.ships[seat] && !now.is_own(seat)) {
            draw_teammate_label(painter, now, layout, seat);
        }
    }
    for (const auto& pop_up : reactions.pop_ups) {
        if (const auto seen = sight(layout, now.camera.project(pop_up.position).place); !seen.beyond) {
            draw_label(painter, layout, pop_up.text, seen.place - glm::vec2{0, 12 + 34 * pop_up.age}, 16 * scale,
                       pop_up.colour * ease(PopUp::life, 0.6F, pop_up.age));
        }
    }
    // Only the crossfire target nearest to the reticle is named.
    std::optional<glm::vec2> foot;
    float nearest = 260;
    for (const auto& hostile : now.scene.hostiles) {
        const auto place = now.camera.project(hostile.position).place;
        if (hostile.crossfire && !hostile.burning && glm::distance(place, now.reticle) < nearest) {
            nearest = glm::distance(place, now.reticle);
            foot = place - glm::vec2{0, std::max(screen_radius(now, hostile) + 8, 46 - nearest)};
        }
    }
    if (foot) {
        draw_label(painter, layout, "CROSSFIRE x2", *foot, 13 * scale, inks::white);
    }
}

}  // namespace sz
