#include "client/screens/piloting.hpp"

namespace sz {
namespace {

// These are slopes.
constexpr float aim_reach = static_cast<float>(max_aim) / aim_depth;
constexpr glm::vec2 steering_lead{0.14F, 0.10F};
constexpr float lean_reach = 0.2F;
constexpr float ping_reach = 0.08F;

ShipView own_ship(const Scene& scene) {
    return scene.seat ? scene.ships[*scene.seat].value_or(ShipView{}) : ShipView{};
}

bool is_shootable(const Scene& scene, const HostileView& hostile) {
    const auto& enemy = (*scene.content)[hostile.kind];
    const bool on_own_canopy = hostile.stance == Stance::latched && hostile.target == scene.seat;
    return enemy.tags.any_of(scene.content->rules.laser.hits) && !enemy.is_pickup() && !hostile.burning &&
           hostile.stance != Stance::guarded && !on_own_canopy;
}

struct Sighted {
    const HostileView* hostile;
    glm::vec2 slope;
};

/// The hostile nearest to a ray. For a shot, only what lasers can hurt counts, and where a bolt would meet it.
std::optional<Sighted> nearest_to(glm::vec2 ray, float reach, const Scene& scene, bool for_shot) {
    const auto& laser = scene.content->rules.laser;
    const auto origin = own_ship(scene).position;
    std::optional<Sighted> nearest;
    for (const auto& hostile : scene.hostiles) {
        const auto place =
            hostile.position + hostile.velocity * (for_shot ? hostile.position.z / laser.speed.as_float() : 0);
        if (place.z < 20 || (for_shot && (place.z > laser.range.as_float() || !is_shootable(scene, hostile)))) {
            continue;
        }
        const auto slope = (glm::vec2{place} - origin) / place.z;
        if (const float off = glm::distance(slope, ray); off < reach) {
            reach = off;
            nearest = {&hostile, slope};
        }
    }
    return nearest;
}

glm::vec2 leaning(glm::vec2 ray, const Scene& scene) {
    const auto target = nearest_to(ray, lean_reach, scene, true);
    return target ? glm::mix(ray, target->slope, ease(lean_reach, lean_reach * 0.6F, glm::distance(ray, target->slope)))
                  : ray;
}

glm::vec2 aim_gain(const Handling& handling) {
    return glm::vec2{1, handling.invert_aim ? -1 : 1} * (static_cast<float>(handling.sensitivity) / 100);
}

Vec2<int> rounded_within(glm::vec2 value, int limit) {
    const glm::ivec2 whole{glm::round(glm::clamp(value, static_cast<float>(-limit), static_cast<float>(limit)))};
    return {whole.x, whole.y};
}

}  // namespace

void Piloting::choose_device(const Input& input, Seconds elapsed) {
    const bool mouse_used = input.pointer_moved || input.dragging || input.clicked;
    mouse_rest_ = mouse_used ? Seconds{} : mouse_rest_ + elapsed;
    // A nudge of the desk must not leave someone who flies on keys with a reticle stuck in a corner.
    const bool put_down = mouse_rest_ > 3s && input.device == Device::keyboard;
    by_mouse_ = mouse_used || (by_mouse_ && !put_down && input.device != Device::gamepad);
}

PilotInput Piloting::steer(const Input& input, const Handling& handling, const Scene& scene, const CockpitView& view,
                           Seconds elapsed) {
    using enum Action;
    choose_device(input, elapsed);
    const auto& held = input.held;
    glm::vec2 steering{held[right] - held[left], (held[up] - held[down]) * (handling.invert_steering ? -1.0F : 1.0F)};
    const glm::vec2 stick{held[aim_right] - held[aim_left], held[aim_up] - held[aim_down]};
    const auto gain = aim_gain(handling);

    if (by_mouse_ && stick == glm::vec2{}) {
        const auto centre = view.point_of({});
        aim_ = view.aim_through(centre + (input.pointer - centre) * gain);
        if (handling.mouse_steers && steering == glm::vec2{}) {
            steering = direction_of(aim_) * ease(0.04F, aim_reach * 0.7F, glm::length(aim_));
        }
    } else {
        const auto goal = stick != glm::vec2{} ? stick * gain * aim_reach : leaning(steering * steering_lead, scene);
        constexpr double quickness = 14;
        aim_ = glm::mix(goal, aim_, static_cast<float>(std::exp(-quickness * elapsed.count())));
    }
    aim_ = glm::clamp(aim_, -aim_reach, aim_reach);

    const auto down_now = [&](Action action) { return held[action] > 0.3F; };
    auto result = idle();
    result.steer = rounded_within(steering * static_cast<float>(max_steer), max_steer);
    result.fire = down_now(fire) || (handling.auto_fire && nearest_to(aim_, lean_reach, scene, true));
    result.lock = down_now(lock);
    result.bomb = down_now(bomb);
    result.roll = down_now(roll);
    return result;
}

PilotInput Piloting::idle() const {
    return {.aim = rounded_within(aim_ * static_cast<float>(aim_depth), max_aim)};
}

PointerHome Piloting::pointer_home(const Handling& handling, const CockpitView& view) const {
    // Without the mouse, the reticle is on its way back to the middle.
    const auto centre = view.point_of({});
    return {by_mouse_ ? centre + (view.point_of(aim_) - centre) / aim_gain(handling) : centre, by_mouse_};
}

Ping ping_at_reticle(const Scene& scene) {
    constexpr float depth = 500;
    const auto ship = own_ship(scene);
    const auto target = nearest_to(ship.aim, ping_reach, scene, false);
    const auto place = target ? target->hostile->position : glm::vec3{ship.position + ship.aim * depth, depth};
    const auto at = glm::clamp(glm::ivec3{place}, -waypoint_limit, waypoint_limit);
    return {{at.x, at.y, at.z}, target ? std::optional{target->hostile->id} : std::nullopt};
}

float rumble_of(const Scene& scene) {
    using enum Happening::Kind;
    constexpr std::array<std::pair<Happening::Kind, float>, 10> strengths{{{downed, 1},
                                                                           {struck, 0.7F},
                                                                           {nova, 0.8F},
                                                                           {breach, 0.5F},
                                                                           {boss_arrived, 0.6F},
                                                                           {orb_returned, 0.5F},
                                                                           {deflected, 0.35F},
                                                                           {drained, 0.3F},
                                                                           {bomb_landed, 0.3F},
                                                                           {fired_missile, 0.25F}}};
    float strongest = 0;
    for (const auto& happening : scene.happenings) {
        for (const auto& [kind, strength] : strengths) {
            const bool felt = happening.seat == scene.seat || kind == breach || kind == boss_arrived;
            if (happening.kind == kind && felt && !scene.spectating) {
                strongest = std::max(strongest, strength);
            }
        }
    }
    return strongest;
}

}  // namespace sz
