#include "server/world/score.hpp"

#include "server/world/spoils.hpp"

namespace sz {
namespace {

void tally(int& figure, int amount = 1) {
    figure = static_cast<int>(std::min<std::int64_t>(std::int64_t{figure} + amount, Record::limit));
}

void reach(World& world, Goal goal) {
    world.cursor.goals_met[to_raw(goal)] = true;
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
        reach(world, hit.round->kind == RoundKind::bomb ? Goal::bomb : Goal::missile);
    } else if (hit.blow == Blow::touch && enemy.is_orb()) {
        tally(record.returns);
    } else if (hit.blow == Blow::touch && enemy.is_pickup()) {
        tally(record.pickups);
        reach(world, Goal::pickup);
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
    for (const auto& ship : world.state.crew.each) {
        if (ship && ship->rolled == world.state.tick) {
            reach(world, Goal::roll);
        }
        if (ship && ship->flight.velocity.x.magnitude() > world.rules().ship.speed / 2) {
            reach(world, Goal::steer);
        }
    }
    if (world.state.tick >= world.chain_breaks) {
        world.state.run.chain = 0;
    }
}

void credit_kills(World& world) {
    auto& run = world.state.run;
    for (std::size_t i = 0; i < world.minds.size(); ++i) {
        const auto& hostile = world.state.hostiles[i];
        // The orb kills a boss's parts on the whole crew's behalf, and `rally` scores those.
        if (!hostile.ends || std::exchange(world.minds[i].mourned, true) || !hostile.killer) {
            continue;
        }
        const auto& enemy = (*world.content)[hostile.kind];
        if (enemy.is_pickup()) {
            share_out(world, *enemy.touch);
            continue;
        }
        const int points = points_for(enemy, run, *world.content);
        auto& record = world.state.crew[*hostile.killer]->record;
        tally(record.kills);
        tally(record.score, points);
        add_score(world, points);
        run.chain = std::min(run.chain + 1, 10000);
        world.chain_breaks = world.state.tick + world.rules().crew.chain;
        reach(world, Goal::kill);
        let_drop(world, hostile);
    }
}

void add_score(World& world, std::int64_t points) {
    if (auto& run = world.state.run; run.under_way()) {
        run.score = std::min(run.score + points, score_limit);
    }
}

}  // namespace sz
