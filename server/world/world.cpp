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
    : Timeline{.content = &definitions}, random{seed} {
    state.tick = start;
    enter_lobby(*this, default_setup(definitions));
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
