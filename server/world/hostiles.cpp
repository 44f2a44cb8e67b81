#include "server/world/hostiles.hpp"

#include "server/world/crew.hpp"

namespace sz {
namespace {

/// Every list of moves ends with this, so that nothing stays for ever.
constexpr Cruise for_the_carrier{.speed = units_per_second(130)};

void plan_motion(const Planner& planner) {
    auto& mind = planner.mind;
    // Clients have already predicted that it leaves, so it must.
    if (!planner.hostile.part && out_of_play(planner.place())) {
        return;
    }
    const auto& moves = planner.enemy.moves;
    for (; mind.move < std::ssize(moves); ++mind.move, mind.legs = 0) {
        if (std::visit([&](const auto& move) { return plan_leg(planner, move); }, moves[mind.move])) {
            return;
        }
    }
    mind.legs = 0;
    if (planner.hostile.part) {
        mind.move = 0;  // A boss's part goes through its moves again and again.
        mind.wakes += planner.leg();
    } else {
        std::ignore = plan_leg(planner, for_the_carrier);
    }
}

}  // namespace

void plan_hostiles(World& world) {
    const auto horizon = world.horizon();
    for (std::size_t i = 0; i < world.minds.size(); ++i) {
        const auto& hostile = world.state.hostiles[i];
        if (hostile.ends || horizon < hostile.born) {
            continue;
        }
        const Planner planner{world, hostile, (*world.content)[hostile.kind], world.minds[i]};
        if (horizon >= planner.mind.wakes && !hostile.next) {
            plan_motion(planner);
        }
        use_hostile_weapons(planner);  // After steering, so that a shot leaves from where the shooter will really be.
        if (planner.enemy.heal) {
            heal_others(planner, *planner.enemy.heal);
        }
    }
}

Position Planner::place() const {
    return position_at(hostile, world.horizon(), *world.content);
}

Velocity Planner::velocity() const {
    return velocity_at(hostile.plan.motion, world.horizon() - hostile.plan.start, *world.content);
}

Speed Planner::paced(Speed speed) const {
    return std::clamp(speed.scaled(mind.pace, 100), Speed{2}, course_speed_limit);
}

std::optional<Seat> Planner::victim() const {
    if (!mind.victim || !fair_game(world, *mind.victim)) {
        std::vector<Seat> choices;
        std::ranges::copy_if(all_seats, std::back_inserter(choices), [&](Seat seat) { return fair_game(world, seat); });
        mind.victim = choices.empty() ? std::nullopt : std::optional{world.random.pick(choices)};
    }
    return mind.victim;
}

Ticks Planner::leg() const {
    return std::max(world.rules().horizon, Ticks{24});
}

void Planner::steer(const Course& course, Ticks lasting, Stance stance) const {
    const bool faces_someone = enemy.shield || stance == Stance::hunting || stance == Stance::latched;
    world.publish(Steered{hostile.id, course, faces_someone ? victim() : std::nullopt, stance});
    mind.wakes = world.horizon() + std::max(lasting, world.rules().horizon);
    ++mind.legs;
}

void Planner::glide(Position to, Ticks taking, Ticks rest, Stance stance) const {
    taking = std::clamp(taking, leg(), Ticks{leg_range.high});
    steer(Stop{waypoint(to), taking}, taking + rest, stance);
}

void Planner::turn(Velocity to, Ticks lasting, Stance stance) const {
    steer(Turn{to, leg()}, lasting, stance);
}

}  // namespace sz
