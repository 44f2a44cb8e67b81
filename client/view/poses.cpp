#include "client/view/poses.hpp"

#include "client/view/noise.hpp"

namespace sz {
namespace {

constexpr float scenery_depth = 2200;
constexpr std::size_t max_scenery = 48;

glm::mat3 attitude(float yaw, float pitch, float bank) {
    return rotation(MeshAxis::y, yaw) * rotation(MeshAxis::x, pitch) * rotation(MeshAxis::z, bank);
}

/// Turns a mesh's nose, which is at -z, along a direction.
glm::mat3 pointing(glm::vec3 way, float bank = 0) {
    return attitude(std::atan2(-way.x, -way.z), std::atan2(way.y, std::hypot(way.x, way.z)), bank);
}

/// `serial` gives each one a manner of its own.
Figure posed(Sculptures& sculptures, const Moment& now, const Model& model, int serial, glm::vec3 position,
             glm::vec3 velocity) {
    Figure figure{.sculpture = &sculptures[model.mesh],
                  .position = position,
                  .size = model.size.as_float(),
                  .colour = now.tint(model.colour),
                  .clock = now.time + scatter(serial) * 9};
    const float clock = figure.clock;
    switch (figure.sculpture->mesh->bearing) {
        case Bearing::flyer: {
            const auto toward =
                direction_of(glm::vec3{glm::vec2{now.camera.eye}, 0} - position) * 0.6F + glm::vec3{0, -0.2F, -0.5F};
            figure.turn = pointing(toward + glm::clamp(velocity / 420.0F, -0.45F, 0.45F) * glm::vec3{1, 1, 0},
                                   std::clamp(-velocity.x / 220, -0.7F, 0.7F) + 0.12F * std::sin(clock * 2.1F));
            break;
        }
        case Bearing::vessel:
            figure.turn = attitude(serial % 2 == 0 ? 0.42F : half_turn - 0.42F, 0.06F * std::sin(clock * 1.3F),
                                   0.025F * std::sin(clock));
            break;
        case Bearing::swimmer:
            figure.turn = pointing(velocity + glm::vec3{0, 0, -45});
            break;
        case Bearing::tumbler: {
            const float pace = std::min(1.0F, 14 / figure.size);
            figure.turn =
                attitude(clock * 0.9F * pace + scatter(serial, 1) * 6, clock * 0.6F * pace, scatter(serial, 2) * 6);
            break;
        }
        case Bearing::token:
            figure.turn = attitude(0.55F * std::sin(clock * 2.4F), 0, 0);
            break;
        case Bearing::fixed:
            figure.clock = now.time;  // So that a boss's parts, and a marching grid, keep time.
            break;
    }
    figure.afloat = now.sky().ground != Ground::space && position.y < figure.size;
    return figure;
}

void flip_if_mirrored(Figure& figure, const BossPart& part) {
    if (part.mirrored) {
        figure.turn[0] = -figure.turn[0];
    }
}

/// Whether it is a part that will be a target, but is not yet. A hull never is, so it keeps its lights.
bool is_sealed(const Moment& now, const HostileView& hostile) {
    if (hostile.stance != Stance::guarded || part_of(now, hostile) == nullptr ||
        !now.content[hostile.kind].moves.empty()) {
        return false;
    }
    return std::ranges::any_of(now.boss()->phases, [&](const BossPhase& phase) {
        return std::ranges::count(phase.targets, now.boss()->parts[*hostile.part].name) > 0;
    });
}

/// An orb that a pilot has returned waits in the ships' plane, so it is shown in front of that ship.
glm::vec3 orb_place(const Moment& now, glm::vec3 position) {
    for (const auto& orb : now.scene.orbs) {
        if (orb.held_by && now.scene.ships[*orb.held_by] && orb.position == position) {
            return {now.scene.ships[*orb.held_by]->position, ships_depth(now.camera) * 1.5F};
        }
    }
    return position;
}

}  // namespace

const BossPart* part_of(const Moment& now, const HostileView& hostile) {
    const auto* boss = now.boss();
    return boss != nullptr && hostile.part && *hostile.part < std::ssize(boss->parts)
               ? &boss->parts[*hostile.part].value
               : nullptr;
}

Figure hostile_figure(Sculptures& sculptures, const Moment& now, const HostileView& hostile) {
    const auto& enemy = now.content[hostile.kind];
    auto figure = posed(sculptures, now, enemy.model, static_cast<int>(hostile.id), hostile.position, hostile.velocity);
    if (const auto* part = part_of(now, hostile)) {
        flip_if_mirrored(figure, *part);
    }
    if (hostile.rearing > 0) {
        figure.turn = figure.turn * rotation(MeshAxis::x, 0.7F * std::sin(hostile.rearing * half_turn));
        figure.size *= 1 + 0.25F * std::sin(hostile.rearing * half_turn);
        figure.clock += hostile.rearing;
    }
    if (figure.sculpture->mesh->bearing == Bearing::vessel) {
        figure.turn = figure.turn * attitude(0, 0.22F * (1 - hostile.health), 0.05F * (1 - hostile.health));
    }
    const auto quarry = hostile.target && now.scene.ships[*hostile.target]
                            ? glm::vec3{now.scene.ships[*hostile.target]->position, 0}
                            : now.camera.eye;
    figure.gaze = glm::transpose(figure.turn) * (quarry - hostile.position);
    if (is_sealed(now, hostile)) {
        figure.power = 0.82F;
        figure.lamps = 0.2F;
    }
    if (enemy.is_orb()) {
        figure.position = orb_place(now, hostile.position);
    }
    figure.opacity = saturate(hostile.age * 4 + 0.1F) * ease(8, 42, now.camera.depth_of(figure.position));
    if (under_water(hostile) && figure.afloat) {
        // Pressed flat onto the surface, it is its own shadow.
        figure.position.y = 0;
        for (int axis = 0; axis < 3; ++axis) {
            figure.turn[axis].y *= 0.05F;
        }
        figure.power *= 0.6F;
        figure.lamps = 0;
        figure.opacity *= 0.8F;
    }
    return figure;
}

Figure teammate_figure(Sculptures& sculptures, const Moment& now, Seat seat) {
    const auto& ship = *now.scene.ships[seat];
    const auto lean = ship.velocity / 150.0F;
    const float spin = ease(0, 1, ship.roll) * full_turn * (lean.x < 0 ? 1.0F : -1.0F);
    const bool adrift = ship.ship.down() || ship.away;
    const float drift = ship.ship.down() ? 0.5F + 0.25F * std::sin(now.time * 1.6F) : 0;
    Figure figure{
        .sculpture = &sculptures[now.content.looks.ship],
        .position = now.place_of(seat),
        .turn = attitude(lean.x * 0.2F + ship.aim.x * 0.6F, -0.2F - lean.y * 0.25F - ship.aim.y * 0.5F + drift * 0.6F,
                         -lean.x * 0.6F + spin + drift),
        .size = 9,
        .colour = now.tint(seat),
        .clock = now.time,
        .power = adrift ? 0.45F : 1,
        .lamps = adrift ? 0.0F : 1.0F};
    const float from_reticle = glm::distance(now.camera.project(figure.position).place, now.reticle);
    figure.opacity = (now.options.instruments ? 0.14F + 0.86F * ease(50, 190, from_reticle) : 1) *
                     (ship.away || !now.scene.orbs.empty() ? 0.5F : 1);
    return figure;
}

void add_scenery(std::vector<Figure>& figures, Sculptures& sculptures, const Moment& now) {
    const auto limit = figures.size() + max_scenery;
    for (const auto& cue : now.scene.cues) {
        const auto& scenery = now.content[cue.stage].steps[cue.step].scenery;
        if (!scenery || cue.stage != now.scene.run.stage) {
            continue;
        }
        for (int i = 0; i < scenery->count * 2 && figures.size() < limit; ++i) {
            const int serial = cue.step * 512 + i;
            const float age = now.seconds_since(cue.tick) - in_seconds(scenery->every) * static_cast<float>(i) / 2;
            const glm::vec3 place{
                (scenery->at.x.as_float() + scenery->scatter.x.as_float() * signed_scatter(serial, 3)) *
                    (i % 2 == 0 ? 1.0F : -1.0F),
                scenery->at.y.as_float() + scenery->scatter.y.as_float() * signed_scatter(serial, 4),
                scenery_depth - age * now.scroll()};
            if (age < 0 || place.z < -scenery_depth || now.camera.depth_of(place) < near_clip) {
                continue;
            }
            auto& figure = figures.emplace_back(posed(sculptures, now, scenery->model, serial, place, {}));
            figure.turn = figure.turn * rotation(MeshAxis::y, signed_scatter(serial, 5) * 0.9F);
            figure.size *= 0.75F + 0.5F * scatter(serial, 6);
            figure.power = 0.58F;
            figure.opacity = ease(scenery_depth, scenery_depth - 400, place.z) *
                             ease(figure.size, figure.size * 2, now.camera.depth_of(place)) * (1 - now.warp);
        }
    }
}

Figure wreck_figure(Sculptures& sculptures, const Moment& now, const BossPart& part, int serial, glm::vec3 position,
                    glm::vec3 velocity) {
    auto figure = posed(sculptures, now, *part.wreck, serial, position, velocity);
    flip_if_mirrored(figure, part);
    figure.power = 0.45F;
    figure.lamps = 0;
    return figure;
}

}  // namespace sz
