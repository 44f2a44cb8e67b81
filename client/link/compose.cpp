#include "client/link/compose.hpp"

#include <glm/geometric.hpp>

#include "common/sim/pilot.hpp"

namespace sz {
namespace {

constexpr float warning_seconds = 1.6F;

struct Moving {
    glm::vec3 position;
    glm::vec3 velocity;
};

/// Between the two ticks around a time.
template <class Place>
Moving between_ticks(TickTime time, Place place) {
    const auto tick = std::chrono::floor<Ticks>(time);
    const auto from = to_glm(place(tick));
    const auto step = to_glm(place(tick + Ticks{1})) - from;
    return {from + step * static_cast<float>((time - tick).count()), step * float{ticks_per_second}};
}

float seconds_between(TickTime from, Tick to) {
    return static_cast<float>(Seconds{to - from}.count());
}

/// The seconds until something crosses the ships' plane, if it will do so soon and on top of the cockpit's ship.
std::optional<float> threat_of(const Scene& scene, glm::vec2 crossing, float seconds, Length radius) {
    const auto* own = scene.seat && scene.ships[*scene.seat] ? &*scene.ships[*scene.seat] : nullptr;
    constexpr float near_miss = 2;
    const bool on_course =
        own != nullptr && !own->ship.down() && seconds >= 0 && seconds < warning_seconds &&
        glm::distance(crossing, own->position) < (radius + scene.content->rules.ship.radius).as_float() + near_miss;
    return on_course ? std::optional{seconds} : std::nullopt;
}

/// How far a countdown of this length has come.
float progress(TickTime time, Tick ends, Ticks length) {
    return time > ends ? 0 : std::clamp(1 - static_cast<float>((ends - time) / length), 0.F, 1.F);
}

void add_telegraphs(HostileView& view, const Hostile& hostile, const Timeline& world, TickTime time) {
    const auto horizon = world.rules().horizon;
    for (const auto& volley : world.state.volleys) {
        if (volley.shooter == hostile.id) {
            view.charge =
                std::max(view.charge, progress(time, volley.fires, horizon + (*world.content)[volley.weapon].warning));
        }
    }
    if (hostile.next && hostile.next->stance == Stance::hunting && hostile.plan.stance != Stance::hunting) {
        view.rearing = progress(time, hostile.next->start, horizon);
    }
}

}  // namespace

void add_hostiles(Scene& scene, const Timeline& world, TickTime time) {
    const auto& content = *world.content;
    const auto& state = world.state;
    for (const auto& hostile : state.hostiles) {
        const auto& enemy = content[hostile.kind];
        if (state.tick < hostile.born || (scene.seat && hostile.dead_for[*scene.seat])) {
            continue;
        }
        // A served orb starts somewhere else, and must not be drawn on its way there.
        const auto moving = between_ticks(time, [&](Tick tick) {
            return enemy.is_orb() ? position_at(hostile.plan.motion, tick - hostile.plan.start, content)
                                  : position_at(hostile, tick, content);
        });
        HostileView view{
            .id = hostile.id,
            .kind = hostile.kind,
            .part = hostile.part,
            .position = moving.position,
            .velocity = moving.velocity,
            .age = -seconds_between(time, hostile.born),
            .stance = hostile.plan.stance,
            .target = hostile.plan.target,
            .burning = hostile.ends && !enemy.is_pickup(),
            .shielded = hostile.plan.target && shielded_from(hostile, *hostile.plan.target, state, content)};
        int health = hostile.health;
        if (scene.seat && scene.ships[*scene.seat]) {
            health -= hostile.fresh[*scene.seat];
            view.crossfire = in_crossfire(hostile, *scene.seat, state.tick, content.rules);
            view.locks = static_cast<int>(std::ranges::count(scene.ships[*scene.seat]->ship.locks, hostile.id));
        }
        view.health = std::clamp(static_cast<float>(health) / static_cast<float>(hostile.max_health), 0.F, 1.F);
        if (moving.velocity.z < -1 && enemy.has_touch(Effect::damage)) {
            const float seconds = moving.position.z / -moving.velocity.z;
            view.threat = threat_of(scene, moving.position + moving.velocity * seconds, seconds, enemy.radius);
        }
        add_telegraphs(view, hostile, world, time);
        scene.hostiles.push_back(view);
    }
}

void add_shots(Scene& scene, const Timeline& world, TickTime time) {
    const auto cleared = scene.seat && scene.ships[*scene.seat] ? scene.ships[*scene.seat]->ship.cleared : Tick{};
    for (const auto& volley : world.state.volleys) {
        const auto& weapon = (*world.content)[volley.weapon];
        for (int i = 0; i < shot_count(weapon); ++i) {
            const auto shot = shot_of(volley, weapon, i);
            if (time > shot.arrives || shot.leaves < cleared) {
                continue;
            }
            const auto moving =
                between_ticks(std::max<TickTime>(time, shot.leaves), [&](Tick tick) { return shot.position_at(tick); });
            const glm::vec2 target = to_glm(in_plane(shot.target));
            scene.shots.push_back({volley.weapon, moving.position, moving.velocity, target,
                                   std::max(0.F, seconds_between(time, shot.leaves)),
                                   threat_of(scene, target, seconds_between(time, shot.arrives), weapon.radius)});
        }
    }
}

void add_rounds(Scene& scene, const Timeline& world, TickTime time, Seat seat) {
    for (const auto& round : world.state.rounds) {
        if (round.seat != seat) {
            continue;
        }
        const auto* quarry = round.quarry ? world.state.find(*round.quarry) : nullptr;
        const bool missile = round.key.kind == RoundKind::missile;
        const auto moving = between_ticks(time, [&](Tick tick) {
            return missile && quarry != nullptr ? missile_position(round, tick, quarry->at, world.rules())
                                                : position_at(round, tick, world.rules());
        });
        // A missile whose quarry is gone burns out.
        if (moving.position.y >= 0 && (!missile || (quarry != nullptr && moving.velocity.z > 0))) {
            scene.rounds.push_back(
                {seat, round.key.kind, {round.origin.x, round.origin.y}, moving.position, moving.velocity, round.key});
        }
    }
}

std::optional<glm::vec2> arrival_of(const Hostile& orb, const Timeline& world) {
    const auto* rebound = std::get_if<Rebound>(&orb.plan.motion);
    if (rebound == nullptr || rebound->start.z >= Speed{} || orb.at.z <= Length{}) {
        return std::nullopt;
    }
    return to_glm(position_at(orb.plan.motion, rebound->from.z / -rebound->start.z + Ticks{1}, *world.content));
}

}  // namespace sz
