#include "client/view/effects.hpp"

#include <fmt/core.h>

#include "client/view/fleeting.hpp"
#include "client/view/poses.hpp"

namespace sz {
namespace {

constexpr float hit_flash_seconds = 0.3F;
constexpr float sinking_seconds = 3.2F;
constexpr std::size_t max_sinking = 12;

Particle shock_ring(glm::vec3 place, Ink colour, float radius, float life = 0.5F) {
    return {Particle::Kind::shock, place, {}, colour, radius, life, {0, 1, 0}};
}

/// Rings that race away from a ship.
void add_nova(Particles& particles, glm::vec3 ship, Ink colour) {
    for (const float depth : {120.0F, 260.0F, 480.0F, 800.0F}) {
        auto ring = shock_ring({ship.x, ship.y, depth}, colour, depth * 0.9F, 0.8F);
        ring.age = -depth / 2200;
        particles.add(ring);
    }
}

void add_fireworks(Particles& particles, const Moment& now) {
    for (int i = 0; i < 16; ++i) {
        const auto place = glm::vec3{now.camera.eye.x, 190, 600} + particles.jitter() * glm::vec3{380, 80, 100};
        particles.explosion(place, 22, now.tint(all_seats[i % max_seats]), 0.36F * static_cast<float>(i));
    }
}

}  // namespace

void Effects::update(Sculptures& sculptures, const Moment& now) {
    fade(now);
    smoulder(now);
    for (const auto& happening : now.scene.happenings) {
        show(sculptures, now, happening);
        reactions_.react(now, happening, particles_.flash_limit());
    }
    for (const auto& kill : now.scene.kills) {
        reactions_.mark_kill(now, kill);
    }
}

void Effects::fade(const Moment& now) {
    reactions_.fade(now.step);
    for (auto& [id, light] : hit_flashes_) {
        light -= now.step / hit_flash_seconds;
    }
    std::erase_if(hit_flashes_, [](const auto& entry) { return entry.second <= 0; });
    grow_older(sinking_, now.step, sinking_seconds);
    particles_.advance(now);
}

/// Whatever is damaged, doomed or moving through water leaves a trail.
void Effects::smoulder(const Moment& now) {
    for (const auto& hostile : now.scene.hostiles) {
        const auto& enemy = now.content[hostile.kind];
        const float size = std::min(enemy.model.size.as_float(), 70.0F);
        const auto bearing = now.content[enemy.model.mesh].bearing;
        if (hostile.burning) {
            particles_.burn(hostile.position, std::min(size * 0.8F, 20.0F), 1.5F);
        } else if (hostile.health < 0.7F && (bearing == Bearing::vessel || hostile.part) && !under_water(hostile)) {
            particles_.burn(hostile.position + glm::vec3{size * 0.2F, size * 0.2F, -size * 0.3F}, size * 0.2F,
                            1 - hostile.health);
        }
        if (bearing == Bearing::swimmer && std::abs(hostile.position.y) < size * 0.6F &&
            now.sky().ground != Ground::space && particles_.now_and_then(1.2F)) {
            particles_.splash(hostile.position, size);
        }
    }
    for (auto& [figure, age] : sinking_) {
        figure.position += glm::vec3{0, -figure.size * 0.06F * age, -18} * now.step;
        figure.turn = figure.turn * rotation(MeshAxis::z, 0.24F * now.step);
        figure.opacity = ease(sinking_seconds, sinking_seconds - 0.7F, age);
        particles_.burn(figure.position + figure.turn * glm::vec3{0.3F, 0.15F, 0} * figure.size, figure.size * 0.22F,
                        figure.opacity);
    }
    for (const auto seat : all_seats) {
        if (now.scene.ships[seat] && now.scene.ships[seat]->ship.down() && !now.is_own(seat)) {
            particles_.burn(now.place_of(seat), 2.5F, 0.7F);
        }
    }
    for (const auto& orb : now.scene.orbs) {
        if (particles_.now_and_then(24)) {
            particles_.add(
                {Particle::Kind::flare, orb.position + glm::vec3{0, 0, 6}, {}, now.tint(inks::cyan) * 0.6F, 13, 0.5F});
        }
    }
}

void Effects::destroy(Sculptures& sculptures, const Moment& now, const Happening& happening) {
    if (!happening.enemy || now.content[*happening.enemy].is_pickup()) {
        return;
    }
    const auto place = happening.position;
    auto figure = hostile_figure(
        sculptures, now,
        {.id = happening.id, .kind = *happening.enemy, .part = happening.part, .position = place, .age = 1});
    const bool vessel = figure.sculpture->mesh->bearing == Bearing::vessel;
    const float radius = std::min(figure.size * (vessel ? 0.4F : 1), 42.0F);
    const float share =
        particles_.explosion(place + glm::vec3{0, vessel ? radius / 2 : 0, -radius / 2}, radius, figure.colour);
    particles_.shatter(figure, share);
    if (happening.part || vessel) {
        for (int i = 1; i <= (happening.part ? 3 : 2); ++i) {
            const auto offset = particles_.jitter() * glm::vec3{1.1F, vessel ? 0.1F : 0.7F, 0.2F} * figure.size;
            particles_.explosion(place + offset, radius * 0.7F, figure.colour, FlashLimit::gap * static_cast<float>(i));
        }
        reactions_.jolt(happening.part ? 0.8F : 0.4F);
    }
    if (vessel) {
        particles_.splash(place, figure.size * 0.8F);
        figure.power = 0.55F;
        figure.lamps = 0;
        push_bounded(sinking_, {figure}, max_sinking);
    }
}

void Effects::show(Sculptures& sculptures, const Moment& now, const Happening& happening) {
    using enum Happening::Kind;
    const auto place = happening.position;
    const auto pilot = happening.seat ? now.tint(*happening.seat) : inks::white;
    const auto ship = happening.seat ? now.place_of(*happening.seat) : place;
    const auto* enemy = happening.enemy ? &now.content[*happening.enemy] : nullptr;
    const auto colour = enemy != nullptr ? now.tint(enemy->model.colour) : inks::white;
    const float size = enemy != nullptr ? std::min(enemy->radius.as_float(), 50.0F) : 12;
    const auto front = place - glm::vec3{0, 0, size};
    switch (happening.kind) {
        case crossfire:
            particles_.sparks(front, pilot, 6, 190);
            [[fallthrough]];
        case hit:
            hit_flashes_[happening.id] = 1;
            particles_.sparks(front, colour, 5, 110);
            break;
        case blocked:
            particles_.sparks(front, ink(0xc0d0e0), 4, 150);
            break;
        case destroyed:
            destroy(sculptures, now, happening);
            break;
        case bomb_landed:
            particles_.splash(place, static_cast<float>(happening.amount));
            particles_.flare(place, static_cast<float>(happening.amount) * 1.4F, now.tint(inks::orange), 0.4F);
            break;
        case arrived:
            particles_.flare(place, size * 2.5F, colour, 0.5F);
            break;
        case hunting:
            if (now.is_own(happening.seat)) {
                particles_.add(shock_ring(place, now.tint(inks::red), size * 2.2F));
            }
            break;
        case shot:
            particles_.flare(front, 13, now.tint(inks::red), 0.18F);
            break;
        case healed:
            particles_.add(
                {Particle::Kind::beam, happening.from, {}, now.tint(ink(0x70ffa0)), 1, 0.6F, place - happening.from});
            particles_.add(shock_ring(place, now.tint(ink(0x70ffa0)), size * 1.6F));
            break;
        case struck:
        case drained:
            particles_.sparks(ship, now.tint(inks::orange), 8, 50);
            break;
        case downed:
            particles_.explosion(ship, 7, pilot);
            break;
        case rolled:
        case deflected:
        case rescued:
        case picked_up:
            particles_.add(shock_ring(ship, enemy != nullptr ? colour : pilot, 17));
            break;
        case nova:
            add_nova(particles_, ship, whitened(pilot, 0.5F));
            break;
        case orb_returned:
            particles_.add(shock_ring({place.x, place.y, std::max(place.z, ships_depth(now.camera))}, pilot, 42));
            break;
        case orb_scored:
            hit_flashes_[happening.id] = 1;
            particles_.explosion(place, 34, now.tint(inks::magenta));
            break;
        case pinged:
            particles_.add(shock_ring(place, pilot, std::max(place.z, 100.0F) * 0.1F));
            break;
        case stage_began:
            sinking_.clear();
            break;
        case run_won:
            add_fireworks(particles_, now);
            break;
        default:
            break;
    }
}

float Effects::hit_flash(EntityId id) const {
    const auto found = hit_flashes_.find(id);
    return found == hit_flashes_.end() ? 0 : ease(0, 0.65F, found->second);
}

void Effects::add_sinking(std::vector<Figure>& figures) const {
    for (const auto& each : sinking_) {
        figures.push_back(each.figure);
    }
}

}  // namespace sz
