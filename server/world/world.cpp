#include "server/world/world.hpp"

#include "common/base/overloaded.hpp"
#include "common/sim/pilot.hpp"
#include "server/world/carrier.hpp"
#include "server/world/crew.hpp"
#include "server/world/hostiles.hpp"
#include "server/world/run_flow.hpp"
#include "server/world/score.hpp"
#include "server/world/spawning.hpp"
#include "server/world/spoils.hpp"
#include "server/world/upgrades.hpp"

namespace sz {
namespace {

void obey(World& world, const Order& order) {
    std::visit(Overloaded{
                   [&](const SeatOrder& seating) { set_presence(world, seating.seat, seating.presence); },
                   [&](const SetupOrder& choice) { enter_lobby(world, choice.setup); },
                   [&](const ReadyOrder& ready) { note_readiness(world, ready.readiness); },
                   [&](const PickOrder& pick) { pick_upgrade(world, pick.seat, pick.upgrade); },
                   [&](const SkipOrder& /*skip*/) { world.cursor.skipping = world.state.run.lesson; },
               },
               order);
}

}  // namespace

World::World(const Content& definitions, std::uint64_t seed, Tick start)
    : Timeline{.content = &definitions}, WorldMemory{.random = Random{seed}} {
    state.tick = start;
    enter_lobby(*this, default_setup(definitions));
}

World::World(const Content& definitions, WorldImage image)
    : Timeline{.content = &definitions, .state = std::move(image.state)}, WorldMemory{std::move(image.memory)} {}

bool can_run(const WorldImage& image, const Content& content) {
    const auto& [state, memory] = image;
    const auto& run = state.run;
    const auto* boss = run.boss ? &content[*run.boss] : nullptr;
    const auto& mode = content[run.setup.mode];
    const auto fits_boss = [&](const Hostile& hostile) {
        return !hostile.part || hostile.ends || boss == nullptr || *hostile.part < std::ssize(boss->parts);
    };
    const auto fits_seat = [&](Seat seat) {
        const auto& notes = memory.notes[seat];
        return state.crew[seat].has_value() == (notes.presence != Presence::gone) &&
               (notes.picks_owed == 0 || mode.upgrades);
    };
    const auto is_sendable = [](const Sending& sending) {
        return (sending.wave.enemy || sending.wave.formation) && sending.sent <= sending.total;
    };
    return std::ranges::equal(state.hostiles, memory.minds, {}, &Hostile::id, &Mind::id) &&
           memory.ids_in_use.count() == memory.minds.size() && std::ranges::all_of(state.hostiles, fits_boss) &&
           (boss == nullptr || run.boss_phase < std::ssize(boss->phases)) &&
           std::ranges::all_of(all_seats, fits_seat) && std::ranges::all_of(memory.cursor.sendings, is_sendable) &&
           run.max_hull > 0 && run.hull <= run.max_hull &&
           (run.phase != Phase::flying ||
            memory.cursor.step + (run.lesson ? 1 : 0) <= std::ssize(content[run.stage].steps)) &&
           (run.phase != Phase::interlude || (run.deadline && stage_after(run.stage, mode)));
}

void step(World& world, std::span<const Order> orders, const CrewInputs& inputs) {
    world.begin_tick();
    see_off_departed(world);
    for (const auto seat : all_seats) {
        step_pilot(world, seat, inputs[seat]);
    }
    // The rest is the server's alone, so whatever it does to the world takes effect one horizon from now.
    keep_records(world);
    credit_kills(world);
    drop_from_doomed(world);
    for (const auto& order : orders) {
        obey(world, order);
    }
    tend_crew(world, inputs);
    offer_upgrades(world);
    advance_run(world);
    plan_hostiles(world);
    deliver_births(world);
}

}  // namespace sz
