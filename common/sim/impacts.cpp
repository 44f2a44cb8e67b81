// What a pilot's bolts, bombs and missiles hit.

#include "common/base/maths.hpp"
#include "common/sim/pilot.hpp"

namespace sz {
namespace {

Hit damaging(const PilotTurn& turn, const Hostile& hostile, const Round& round, int damage) {
    const bool doubled = in_crossfire(hostile, turn.seat, turn.state.tick, turn.rules);
    return {turn.seat, hostile.id, doubled ? Blow::crossfire : Blow::plain, damage * (doubled ? 2 : 1), round.key};
}

/// The test is swept for both the bolt and the target, so no speed lets one through the other.
std::optional<Hit> bolt_hit(const PilotTurn& turn, const Round& bolt) {
    const auto& laser = turn.rules.laser;
    const auto now = turn.state.tick;
    const auto from = position_at(bolt, now - Ticks{1}, turn.rules);
    const auto to = position_at(bolt, now, turn.rules);
    if (from.y < Length{}) {
        return std::nullopt;
    }
    const auto radius = laser.radius + to.z.scaled(laser.growth.raw, decimal(1).raw);
    const Survey::Extent swept{from.z - radius, to.z + radius, std::min(from.x, to.x) - radius,
                               std::max(from.x, to.x) + radius};
    const auto& extents = turn.timeline.survey.extents;
    const Hostile* nearest = nullptr;
    for (const auto& extent : extents) {
        if (!extent.overlaps(swept)) {
            continue;
        }
        const auto& hostile = turn.state.hostiles[&extent - extents.data()];
        const auto& enemy = turn.content[hostile.kind];
        if (enemy.tags.any_of({laser.hits.raw | laser.stopped_by.raw}) && exposed_to(hostile, turn.seat, now) &&
            !hostile.submerged() && passes_within(from - hostile.was, to - hostile.at, radius + enemy.radius) &&
            (nearest == nullptr || hostile.at.z < nearest->at.z)) {
            nearest = &hostile;
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    if (!turn.content[nearest->kind].tags.any_of(laser.hits) ||
        shielded_from(*nearest, turn.seat, turn.state, turn.content)) {
        return Hit{turn.seat, nearest->id, Blow::blocked, 0, bolt.key};
    }
    return damaging(turn, *nearest, bolt, turn.ship.boosted(Stat::damage, laser.damage));
}

std::optional<Hit> missile_hit(const PilotTurn& turn, const Round& missile) {
    const auto* quarry = missile.quarry ? turn.state.find(*missile.quarry) : nullptr;
    const auto now = turn.state.tick;
    if (quarry == nullptr || !exposed_to(*quarry, turn.seat, now) || quarry->submerged()) {
        return std::nullopt;
    }
    const auto speed = turn.rules.missile.speed;
    const auto depth = speed * (now - missile.key.fired);
    if (depth < quarry->at.z || depth - speed * Ticks{1} >= quarry->was.z) {
        return std::nullopt;
    }
    return damaging(turn, *quarry, missile, turn.rules.missile.damage);
}

/// A blast reaches straight down through the sea, so it finds what has dived.
void explode(const PilotTurn& turn, const Round& bomb) {
    const auto now = turn.state.tick;
    const auto centre = position_at(bomb, now, turn.rules);
    for (const auto& hostile : turn.state.hostiles) {
        const auto& enemy = turn.content[hostile.kind];
        auto offset = hostile.at - centre;
        offset.y = std::max(offset.y, Length{});
        if (enemy.tags.any_of(turn.rules.bomb.hits) && exposed_to(hostile, turn.seat, now) &&
            within(offset, blast_radius(turn.ship, turn.rules) + enemy.radius)) {
            turn.timeline.publish(
                damaging(turn, hostile, bomb, turn.ship.boosted(Stat::blast, turn.rules.bomb.damage)));
        }
    }
}

}  // namespace

void resolve_rounds(const PilotTurn& turn) {
    const auto& rounds = turn.state.rounds;
    for (std::size_t i = 0; i < rounds.size();) {
        const auto& round = rounds[i];
        std::optional<Hit> hit;
        if (round.seat == turn.seat) {
            if (round.key.kind == RoundKind::bolt) {
                hit = bolt_hit(turn, round);
            } else if (round.key.kind == RoundKind::missile) {
                hit = missile_hit(turn, round);
            } else if (turn.state.tick == last_tick(round, turn.rules)) {
                explode(turn, round);
            }
        }
        if (hit) {
            turn.timeline.publish(*hit);  // This removes the round, and the next takes its place.
        } else {
            ++i;
        }
    }
}

}  // namespace sz
