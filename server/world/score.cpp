#include "server/world/score.hpp"

namespace sz {
namespace {

void tally(int& figure, int amount = 1) {
    figure = static_cast<int>(std::min<std::int64_t>(std::int64_t{figure} + amount, Record::limit));
}

/// A wingmate cannot do a person's lesson.
void reach(World& world, Goal goal, Seat seat) {
    if (!world.state.run.lesson || world.notes[seat].presence != Presence::bot) {
        world.cursor.goals_met[to_raw(goal)] = true;
    }
}

void note(World& world, const Fired& fired) {
    if (fired.round.key.kind == RoundKind::bomb) {
        tally(world.state.crew[fired.round.seat]->record.bombs_dropped);
    }
}

void note(World& world, const Hit& hit) {
    auto& record = world.state.crew[hit.seat]->record;
    const auto& enemy = (*world.content)[world.state.find(hit.target)->kind];
    tally(record.crossfires, hit.blow == Blow::crossfire ? 1 : 0);
    if (hit.round && hit.round->kind != RoundKind::bolt) {
        reach(world, hit.round->kind == RoundKind::bomb ? Goal::bomb : Goal::missile, hit.seat);
    } else if (hit.blow == Blow::touch && enemy.is_orb()) {
        tally(record.returns);
    } else if (hit.blow == Blow::touch && enemy.is_pickup()) {
        tally(record.pickups);
        reach(world, Goal::pickup, hit.seat);
    }
}

void note(World& world, const Struck& struck) {
    auto& record = world.state.crew[struck.seat]->record;
    tally(struck.damage > 0 ? record.hits_taken : record.deflections);
    world.state.run.chain /= struck.damage > 0 ? 2 : 1;
}

void note(World& /*world*/, const auto& /*other*/) {}

}  // namespace

void keep_records(World& world) {
    for (const auto& event : world.events) {
        std::visit([&](const auto& what) { note(world, what); }, event);
    }
    for (const auto seat : all_seats) {
        const auto& ship = world.state.crew[seat];
        if (ship && ship->rolled == world.state.tick) {
            reach(world, Goal::roll, seat);
        }
        if (ship && std::max(ship->flight.velocity.x.magnitude(), ship->flight.velocity.y.magnitude()) >
                        world.rules().ship.speed / 2) {
            reach(world, Goal::steer, seat);
        }
    }
    if (world.state.tick >= world.chain_breaks) {
        world.state.run.chain = 0;
    }
}

void credit_kills(World& world) {
    auto& run = world.state.run;
    const auto now = world.state.tick;
    for (const auto& kill : world.kills) {
        const int points = points_for((*world.content)[kill.kind], run, now, *world.content);
        if (auto& ship = world.state.crew[kill.seat]) {
            tally(ship->record.kills);
            tally(ship->record.score, points);
        }
        if (kill.first) {
            add_score(world, points);
            run.chain = std::min(run.chain + 1, 10000);
            world.chain_breaks = now + world.rules().crew.chain;
        }
        reach(world, Goal::kill, kill.seat);
    }
    if (const int earned = earned_multiplier(run, world.rules());
        earned != run.multiplier.after && now >= run.multiplier.changes) {
        run.multiplier = {run.multiplier.after, earned, world.horizon()};
    }
}

void add_score(World& world, std::int64_t points) {
    if (auto& run = world.state.run; run.under_way()) {
        run.score = std::min(run.score + points, score_limit);
    }
}

}  // namespace sz
