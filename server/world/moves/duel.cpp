// The orb and the paddle. A returned orb flies again one horizon after the touch, so everyone sees the same flight.

#include "common/base/maths.hpp"
#include "server/world/boss.hpp"
#include "server/world/carrier.hpp"
#include "server/world/crew.hpp"
#include "server/world/hostiles.hpp"
#include "server/world/score.hpp"

namespace sz {
namespace {

constexpr Ticks pause_before_serve = 2s;

template <class Kind>
const Hostile* find_part_that(const World& world, auto wanted) {
    const auto& hostiles = world.state.hostiles;
    const auto found = std::ranges::find_if(hostiles, [&](const Hostile& hostile) {
        return hostile.part && !hostile.ends && (*world.content)[hostile.kind].template move<Kind>() != nullptr &&
               wanted(hostile);
    });
    return found == hostiles.end() ? nullptr : &*found;
}

Ticks time_to_cover(Length distance, Speed speed) {
    return Ticks{(distance.raw + speed.raw - 1) / speed.raw};
}

/// The orb's `legs` count the returns of this rally, and it wakes when the next verdict is due.
void fling(const Planner& planner, const Rally& move, Position from, Vec2<Speed> sideways, Vec2<int> curve,
           Length far_end) {
    const auto speed = planner.paced(move.speed + move.quickening * std::min(planner.mind.legs, 40));
    const auto limit = speed / 3;
    const bool inbound = from.z > Length{};
    const Velocity velocity{std::clamp(sideways.x, -limit, limit), std::clamp(sideways.y, -limit, limit),
                            inbound ? -speed : speed};
    // The paddle's verdict is published ahead. A pilot's cannot be known until the orb arrives.
    const auto flight = time_to_cover(inbound ? from.z : far_end, speed);
    planner.steer(Rebound{from, velocity, curve, arena_half_width(planner.world)},
                  inbound ? flight + planner.world.rules().horizon : flight);
}

void serve_from(const Planner& planner, const Rally& move, Position from) {
    auto& random = planner.world.random;
    const auto across = random.plus_or_minus(planner.paced(move.speed) / 4);
    const auto up = random.plus_or_minus(planner.paced(move.speed) / 8);
    const int curve = planner.mind.legs > 0 ? random.plus_or_minus(60) : 0;
    fling(planner, move, {from.x, from.y, std::max(from.z, units(100))}, {across, up}, {curve, 0}, {});
}

void end_rally(const Planner& planner) {
    planner.mind.legs = 0;
    planner.mind.returned_by = {};
    planner.mind.wakes = planner.world.horizon() + pause_before_serve;
}

void meet_ships(const Planner& planner, const Rally& move, Length far_end) {
    auto& world = planner.world;
    const auto& orb = planner.hostile;
    const auto touch = std::ranges::find_if(world.events, [&](const Event& event) {
        const auto* hit = std::get_if<Hit>(&event);
        return hit != nullptr && hit->target == orb.id && hit->blow == Blow::touch && world.state.crew[hit->seat];
    });
    if (touch == world.events.end()) {
        damage_carrier(world, planner.enemy.breach);
        end_rally(planner);
        return;
    }
    const auto seat = std::get<Hit>(*touch).seat;
    const auto& flight = world.state.crew[seat]->flight;
    planner.mind.returned_by[seat] = true;
    add_score(world, points_for(planner.enemy, world.state.run, world.state.tick, *world.content));
    // Off-centre contact angles it, and the ship's sideways speed curves it.
    const auto off = orb.at.xy() - flight.position;
    const auto incoming = (orb.at - orb.was) / Ticks{2};
    fling(planner, move, in_plane(orb.at.xy()), {incoming.x + off.x / Ticks{24}, incoming.y + off.y / Ticks{32}},
          {flight.velocity.x.raw * 3 / 4, flight.velocity.y.raw / 2}, far_end);
}

void meet_paddle(const Planner& planner, const Rally& move, const Hostile& paddle) {
    auto& world = planner.world;
    const auto& content = *world.content;
    const auto place = planner.place();
    const auto guard = position_at(paddle, world.horizon(), content);
    if (within(in_plane(place.xy() - guard.xy()), content[paddle.kind].radius + planner.enemy.radius)) {
        serve_from(planner, move, place);
        return;
    }
    if (const auto* target = first_target(world)) {
        const auto multiplier = std::max(1, static_cast<int>(std::ranges::count(planner.mind.returned_by.each, true)));
        world.publish(Judged{target->id, move.damage * multiplier, planner.hostile.id});
        add_score(world,
                  target->ends ? points_for(content[target->kind], world.state.run, world.state.tick, content) : 0);
    }
    end_rally(planner);
}

}  // namespace

bool plan_leg(const Planner& planner, const Rally& move) {
    const auto* paddle = find_part_that<Paddle>(planner.world, [](const Hostile& /*any*/) { return true; });
    if (paddle == nullptr) {
        end_rally(planner);
        return true;
    }
    const auto guard = position_at(*paddle, planner.world.horizon(), *planner.world.content);
    if (planner.mind.legs == 0 && planner.world.state.tick < planner.hostile.born + pause_before_serve) {
        end_rally(planner);
    } else if (planner.mind.legs == 0) {
        serve_from(planner, move, guard);
    } else if (planner.velocity().z > Speed{}) {
        meet_paddle(planner, move, *paddle);
    } else {
        meet_ships(planner, move, std::max(guard.z, units(100)));
    }
    return true;
}

bool plan_leg(const Planner& planner, const Paddle& move) {
    auto& world = planner.world;
    const auto& arena = world.rules().arena;
    const auto from = planner.place();
    // It goes by where the orb will be when this plan takes effect, or a fast orb would arrive before it had stirred.
    const auto ahead = [&](const Hostile& orb, Ticks more = {}) {
        return position_at(orb, world.horizon() + more, *world.content);
    };
    const auto* orb = find_part_that<Rally>(world, [&](const Hostile& each) {
        const auto* flight = std::get_if<Rebound>(&each.latest_plan().motion);
        return flight != nullptr && flight->start.z > Speed{} && ahead(each).z < from.z;
    });
    Position goal{{}, (arena.floor + arena.ceiling) / 2, from.z};
    if (orb != nullptr) {
        // It allows for the walls but not for the curve, which is how a pilot beats it.
        auto straight = std::get<Rebound>(orb->latest_plan().motion);
        straight.from = ahead(*orb);
        straight.start = (ahead(*orb, Ticks{1}) - straight.from) / Ticks{1};
        straight.curve = {};
        goal = position_at(straight, (from.z - straight.from.z) / std::max(straight.start.z, Speed{1}), *world.content);
        goal.z = from.z;
    }
    // Its pace counts twice, since once would only keep up with the orb's.
    const auto reach = planner.paced(planner.paced(move.speed)) * planner.leg();
    planner.glide(within(goal - from, reach) ? goal : from + along(goal - from, reach), planner.leg());
    return true;
}

}  // namespace sz
