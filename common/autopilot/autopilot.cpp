#include "common/autopilot/autopilot.hpp"

#include "common/autopilot/tactics.hpp"
#include "common/sim/pilot.hpp"

namespace sz {
namespace {

/// A lesson may ask for a roll or a missile when nothing else would.
bool in_lesson(const Outlook& outlook) {
    return outlook.state.run.lesson;
}

bool has_leech(const Outlook& outlook) {
    return std::ranges::any_of(outlook.state.hostiles, [&](const Hostile& hostile) {
        return hostile.plan.stance == Stance::latched && hostile.plan.target == outlook.seat && !hostile.ends;
    });
}

}  // namespace

PilotInput Autopilot::decide(const State& state, Seat seat, const Content& content) {
    if (!state.crew[seat]) {
        return {};
    }
    const Outlook outlook{state, content, seat, *state.crew[seat], skill_};
    if (--thinks_in_ <= 0 || (target_ && state.find(*target_) == nullptr)) {
        think(outlook);
    }
    aim(outlook);

    constexpr int steering_interval = 3;
    input_.roll = input_.bomb = false;
    if (thinks_in_ % steering_interval == 0) {
        const auto evasion = steer_safely(outlook, goal_);
        input_.steer = evasion.steer;
        input_.roll =
            attentive_ && (evasion.cornered || has_leech(outlook) || (in_lesson(outlook) && random_.chance(3)));
        input_.bomb = attentive_ && bomb_would_hit(outlook);
    }

    const bool racks_full = lock_count(outlook.ship) == lock_capacity(outlook.ship, content.rules);
    locking_for_ = racks_full ? 0 : std::max(locking_for_ - 1, 0);
    input_.lock = locking_for_ > 0;
    return input_;
}

void Autopilot::think(const Outlook& outlook) {
    thinks_in_ = static_cast<int>(skill_.reaction.count());
    attentive_ = random_.chance(skill_.attention);
    error_.x = random_.plus_or_minus(skill_.aim_error);
    error_.y = random_.plus_or_minus(skill_.aim_error);
    if (random_.chance(30)) {
        wander_.x = random_.plus_or_minus(units(45));
        wander_.y = random_.plus_or_minus(units(40));
    }

    const auto* target = choose_target(outlook, target_);
    target_ = target != nullptr ? std::optional{target->id} : std::nullopt;
    goal_ = station(outlook) + wander_;
    if (target != nullptr) {
        // Move only as far as it takes to bring the target well inside the reticle's travel.
        const auto slack = target->at.z.scaled(max_aim * 2 / 3, aim_depth).magnitude();
        goal_.x = std::clamp(goal_.x, target->at.x - slack, target->at.x + slack);
        goal_.y = std::clamp(goal_.y, target->at.y - slack, target->at.y + slack);

        const bool worth_missiles = in_lesson(outlook) || target->health > 2 * outlook.content.rules.laser.damage;
        if (worth_missiles && locking_for_ == 0 && outlook.state.tick >= outlook.ship.lock_ready &&
            lock_count(outlook.ship) == 0 && random_.chance(skill_.attention * skill_.attention / 200)) {
            locking_for_ = 70;
        }
    }
    goal_ = errand(outlook).value_or(goal_);
}

void Autopilot::aim(const Outlook& outlook) {
    const auto* target = target_ ? outlook.state.find(*target_) : nullptr;
    const auto wanted = (target != nullptr ? lead(outlook, *target) : Aim{}) + error_;
    const auto toward = [&](int from, int to) {
        const int step = std::clamp((to - from) / 2, -skill_.aim_speed, skill_.aim_speed);
        return std::clamp(from + step, -max_aim, max_aim);
    };
    input_.aim = {toward(input_.aim.x, wanted.x), toward(input_.aim.y, wanted.y)};
    input_.fire = target != nullptr;
    if (target != nullptr && (target->ends || !exposed_to(*target, outlook.seat, outlook.state.tick))) {
        thinks_in_ = std::min(thinks_in_, static_cast<int>(skill_.reaction.count()) / 2);
    }
}

}  // namespace sz
