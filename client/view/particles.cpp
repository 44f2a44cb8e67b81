#include "client/view/particles.hpp"

namespace sz {
namespace {

using ParticleKind = Particle::Kind;

void draw_debris(Painter& painter, const Moment& now, const Particle& particle, float left) {
    const auto span = rotation(MeshAxis::z, particle.twist * particle.age * 2) * particle.span * (0.4F + 0.6F * left);
    const auto from = now.camera.project(particle.position - span).place;
    const auto to = now.camera.project(particle.position + span).place;
    const auto colour = whitened(particle.colour, ease(0.75F, 1, left) * 0.6F) * saturate(left * 2.5F);
    if (particle.kind == ParticleKind::shard) {
        const std::array corners{from, to,
                                 from + perpendicular(to - from) * std::cos(particle.age * 7 + particle.twist)};
        painter.polygon(corners, shaded(colour, 0.4F), shaded(colour, 0.1F));
        painter.outline(corners, colour, 1.3F);
    } else {
        painter.streak(Shape::bolt, {from, 4, colour}, {to, 4, colour * 0.6F});
    }
}

/// Yellow, then red, and at last only soot.
Ink flame_ink(float left) {
    const auto hot = glm::mix(ink(0xff3008), ink(0xffa848), ease(0.35F, 1.05F, left));
    return (as_light(hot) * ease(0.1F, 0.55F, left) + ink(0x20061a) * (0.8F - 0.35F * left)) * saturate(left * 3);
}

}  // namespace

void draw_particle(Painter& painter, const Moment& now, const Particle& particle) {
    const auto at = now.camera.project(particle.position);
    const float done = particle.age / particle.life;
    const float left = 1 - done;
    const float grown = 1 - left * left * left;
    const float size = particle.size * at.scale;
    // Whatever is about to pass the canopy fades, or it would blind the pilot.
    const float clear = ease(12, 70, now.camera.depth_of(particle.position));
    const auto cloud = [&](float radius, Ink colour) {
        painter.sprite(Shape::puff, at.place, glm::vec2{std::min(radius, now.detail.widest_glow * 0.6F)},
                       colour * clear, heading(particle.twist + done));
    };
    if (particle.age < 0 || (particle.kind != ParticleKind::beam && !now.in_view(at.place, size * 2 + 30))) {
        return;
    }
    switch (particle.kind) {
        case ParticleKind::spark:
        case ParticleKind::spray:
            painter.streak(Shape::stroke,
                           {at.place, std::max(std::clamp(size, 1.2F, 2.6F), painter.pixel()),
                            as_light(particle.colour) * saturate(left * 2)},
                           {now.camera.project(particle.position - particle.velocity * 0.075F).place, painter.pixel(),
                            inks::none});
            break;
        case ParticleKind::edge:
        case ParticleKind::shard:
            if (clear > 0.3F) {
                draw_debris(painter, now, particle, left);
            }
            break;
        case ParticleKind::fire:
            cloud(size * (0.5F + 0.7F * grown), flame_ink(left));
            break;
        case ParticleKind::smoke:
            cloud(size * (0.6F + done), particle.colour * (saturate(done * 6) * left));
            break;
        case ParticleKind::flare: {
            const auto colour = particle.colour * (left * left * clear * (now.options.flashes ? 1.0F : 0.3F));
            draw_glow(painter, now, at.place, size, colour);
            painter.sprite(Shape::star, at.place, glm::vec2{1.7F, 0.35F} * std::min(size, now.detail.widest_glow),
                           as_light(whitened(colour, 0.7F)), now.camera.right);
            break;
        }
        case ParticleKind::shock: {
            const auto radii = glm::vec2{1, particle.span.y} * std::min(size * grown, 900.0F);
            const auto colour = as_light(particle.colour) * (left * clear);
            if (now.detail.edge_glow) {
                painter.neon_arc(at.place, radii, 0, full_turn, colour, 0.8F + 1.4F * left);
            } else {
                painter.arc(at.place, radii, 0, full_turn, whitened(colour, 0.3F), 1 + 2 * left);
            }
            break;
        }
        case ParticleKind::ripple:
            draw_sea_ring(painter, now, particle.position, glm::vec2{particle.size * grown},
                          as_light(particle.colour) * left, 1 + 2 * left);
            break;
        case ParticleKind::beam: {
            const auto to = now.camera.project(particle.position + particle.span).place;
            painter.neon(at.place, to, particle.colour * left, 2.5F);
            painter.sprite(Shape::star, glm::mix(at.place, to, grown), {26, 26}, as_light(inks::white) * left);
            break;
        }
    }
}

void Particles::advance(const Moment& now) {
    step_ = now.step;
    foam_ = now.foam();
    camera_ = now.camera;
    flash_limit_.advance(step_);
    // A crowded sky gets leaner effects, so that every kill still has one.
    share_ = now.detail.particles *
             (1 - 0.75F * ease(0.1F, 0.7F, static_cast<float>(particles_.size()) / (capacity * now.detail.particles)));
    const float drag = std::exp(-2.2F * step_);
    for (auto& particle : particles_) {
        particle.age += step_;
        if (particle.age > 0) {
            particle.position += particle.velocity * step_;
            if (particle.kind == ParticleKind::spray || particle.kind == ParticleKind::shard) {
                particle.velocity.y -= 150 * step_;
            } else if (particle.kind != ParticleKind::smoke) {
                particle.velocity *= drag;
            }
        }
    }
    std::erase_if(particles_, [&](const Particle& each) {
        return each.age >= each.life || camera_.depth_of(each.position) < near_clip ||
               (each.kind == ParticleKind::spray && each.position.y < 0);
    });
}

glm::vec3 Particles::jitter() {
    const float x = random_.uniform(-1, 1);
    const float y = random_.uniform(-1, 1);
    return {x, y, random_.uniform(-1, 1)};
}

int Particles::thinned(int count) const {
    return static_cast<int>(std::ceil(static_cast<float>(count) * share_));
}

float Particles::allowed_share(glm::vec3 place, float radius, float delay) {
    const auto at = camera_.project(place);
    const float wanted = std::max(radius * at.scale, 1.0F);
    return flash_limit_.allowed_radius(at.place, wanted, delay) / wanted;
}

void Particles::add(Particle particle) {
    if (particles_.size() < capacity) {
        particle.twist = random_.uniform(-half_turn, half_turn);
        particles_.push_back(particle);
    }
}

void Particles::sparks(glm::vec3 place, Ink colour, int count, float speed) {
    for (int i = thinned(count); i > 0; --i) {
        const auto velocity = jitter() * speed;
        add({ParticleKind::spark, place, velocity, i % 2 == 0 ? colour : whitened(colour, 0.6F), 0.7F,
             random_.uniform(0.25F, 0.6F)});
    }
}

void Particles::flare(glm::vec3 place, float radius, Ink colour, float life) {
    add({ParticleKind::flare, place, {}, colour, radius * allowed_share(place, radius), life});
}

float Particles::explosion(glm::vec3 place, float radius, Ink colour, float delay) {
    constexpr float fireball_reach = 1.6F;
    const float share = allowed_share(place, radius * fireball_reach, delay);
    radius *= share;
    const auto first = particles_.size();
    add({ParticleKind::flare, place - glm::vec3{0, 0, radius}, {}, ink(0xff7828), radius * 4, 0.6F});
    add({ParticleKind::shock,
         place,
         {},
         glm::mix(colour, ink(0xff9050), 0.6F) * 0.8F,
         radius * 2.6F,
         0.55F,
         {0, 0.32F, 0}});
    for (int i = thinned(9); i > 0; --i) {
        const auto way = jitter();
        add({ParticleKind::fire,
             place + way * radius * 0.3F,
             way * radius * 2.5F,
             {},
             radius * (1.15F - 0.4F * glm::length(way)),
             1.05F - 0.38F * glm::length(way)});
    }
    for (int i = thinned(4); i > 0; --i) {
        const auto way = jitter();
        add({ParticleKind::shard, place, way * radius * 5.0F, colour, 1, 0.9F,
             jitter() * std::min(radius * 0.2F, 5.0F)});
    }
    sparks(place, ink(0xffc060), 28, radius * 11);
    for (auto& particle : std::span{particles_}.subspan(first)) {
        particle.age = -delay;
    }
    return share;
}

void Particles::splash(glm::vec3 place, float radius) {
    place.y = 0;
    add({ParticleKind::ripple, place, {0, 0, -40}, foam_, radius, 0.8F});
    add({ParticleKind::ripple, place, {0, 0, -40}, foam_ * 0.6F, radius * 1.5F, 1.3F});
    for (int i = thinned(30); i > 0; --i) {
        const auto way = jitter();
        add({ParticleKind::spray, place + glm::vec3{way.x, 0, way.z} * radius * 0.3F,
             glm::vec3{way.x * 0.8F, 2.3F + way.y, way.z * 0.8F} * std::min(radius, 45.0F), foam_, 1, 1.3F});
    }
    for (int i = thinned(3); i > 0; --i) {
        add({ParticleKind::smoke,
             place,
             {0, radius * 0.4F * static_cast<float>(i), -20},
             as_light(foam_) * 0.6F,
             radius * 0.4F,
             0.9F});
    }
}

void Particles::shatter(const Figure& figure, float share) {
    constexpr glm::vec3 drift{0, 0, -24};
    const auto& sculpture = *figure.sculpture;
    std::size_t edges = 0;
    for (const auto& solid : sculpture.solids) {
        edges += sculpture.hulls[solid.hull].edges.size();
    }
    const float kept = share * share_ *
                       std::clamp(figure.size * 1500 / std::max(figure.position.z, 100.0F), 18.0F, 110.0F) /
                       static_cast<float>(edges + 1);
    for (const auto& solid : sculpture.solids) {
        const auto& hull = sculpture.hulls[solid.hull];
        const auto placed = placement_of(figure, solid);
        for (const auto& edge : hull.edges) {
            if (random_.uniform() < kept) {
                const auto from = placed.axes * hull.points[edge.ends[0]];
                const auto to = placed.axes * hull.points[edge.ends[1]];
                const auto middle = placed.origin + (from + to) / 2.0F;
                const auto outward = (middle - figure.position) * 3.4F + jitter() * figure.size * 1.6F;
                add({ParticleKind::edge, middle, outward + drift, figure.colour, 1, random_.uniform(0.6F, 1.1F),
                     (to - from) * std::min(0.5F, 9 / glm::distance(from, to))});
            }
        }
    }
}

void Particles::burn(glm::vec3 place, float radius, float fierceness) {
    if (now_and_then(22 * fierceness)) {
        add({ParticleKind::fire, place + jitter() * radius * 0.4F, {0, radius * 3, -10}, {}, radius * 0.65F, 0.7F});
    }
    if (now_and_then(6 * fierceness)) {
        add({ParticleKind::smoke,
             place + jitter() * radius * 0.4F,
             {radius * 0.5F, radius * 2.6F, 12},
             ink(0x241c30) * 0.8F,
             radius,
             1.5F});
    }
}

}  // namespace sz
