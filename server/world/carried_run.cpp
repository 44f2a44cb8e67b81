#include "server/world/carried_run.hpp"

#include "server/world/run_flow.hpp"

namespace sz {

CarriedRun carried_run(const World& world) {
    const auto& content = *world.content;
    const auto& run = world.state.run;
    const auto& steps = content[run.setup.stage].steps;
    CarriedRun carried{
        .mode = content.name(run.setup.mode),
        .difficulty = content.name(run.setup.difficulty),
        .first_stage = content.name(run.setup.stage),
        .bookmark = run.setup.step > 0 && run.setup.step < std::ssize(steps) ? steps[run.setup.step].bookmark : "",
        .wingmates = run.setup.wingmates,
        .tick = world.state.tick,
        .phase = run.phase,
        .stage = content.name(run.stage),
        .level = run.level,
        .stages_cleared = stages_cleared(run, content),
        .score = run.score,
        .hull = run.hull,
        .max_hull = run.max_hull,
        .spare_ships = run.spare_ships,
        .medals = run.medals};
    for (const auto seat : all_seats) {
        if (const auto& ship = world.state.crew[seat]) {
            // An upgrade that was picked less than a horizon ago is not in the ship yet, so it is picked again.
            const auto on_the_way = std::ranges::count_if(world.state.grants, [&](const Grant& grant) {
                return grant.seat == seat && grant.change == Change::upgrade && grant.due > world.state.tick;
            });
            carried.pilots[seat] = {ship->boosts, world.notes[seat].picks_owed + static_cast<int>(on_the_way),
                                    ship->record};
        }
    }
    return carried;
}

std::optional<Setup> setup_of(const CarriedRun& carried, const Content& content) {
    const auto start = fmt::format("{}/{}", carried.mode, carried.first_stage);
    auto setup = setup_named(carried.bookmark.empty() ? start : fmt::format("{}:{}", start, carried.bookmark), content);
    const auto difficulty = content.find<Table::difficulty>(carried.difficulty);
    if (!setup || !difficulty) {
        return std::nullopt;
    }
    setup->difficulty = *difficulty;
    setup->wingmates = carried.wingmates;
    return *setup;
}

bool continue_run(World& world, const CarriedRun& carried) {
    const auto& content = *world.content;
    const auto setup = setup_of(carried, content);
    auto stage = content.find<Table::stage>(carried.stage);
    if (setup && stage && carried.phase == Phase::interlude) {
        stage = stage_after(*stage, content[setup->mode]);
    }
    if (!setup || !stage || (stage != setup->stage && std::ranges::count(content[setup->mode].stages, stage) == 0)) {
        return false;
    }
    world.state.run = {.score = carried.score,
                       .hull = std::min(carried.hull, carried.max_hull),
                       .max_hull = carried.max_hull,
                       .spare_ships = carried.spare_ships,
                       .setup = *setup,
                       .level = carried.level,
                       .medals = carried.medals};
    for (const auto seat : all_seats) {
        auto& ship = world.state.crew[seat];
        if (const auto& pilot = carried.pilots[seat]; ship && pilot) {
            ship->boosts = pilot->boosts;
            ship->record = pilot->record;
            ship->shield = max_shield(*ship, content.rules);
            world.notes[seat].picks_owed = world.mode().upgrades ? pilot->picks_owed : 0;
        }
    }
    begin_stage(world, *stage, 0);
    return true;
}

}  // namespace sz
