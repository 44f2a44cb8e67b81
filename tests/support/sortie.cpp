#include "tests/support/sortie.hpp"

#include "server/world/spawning.hpp"

namespace sz {

Sortie::Sortie(const Content& content, const SortieOptions& options) : world{content, options.seed} {
    auto setup = setup_named(options.stage, content).value();
    setup.difficulty = content.find<Table::difficulty>(options.difficulty).value();
    orders.emplace_back(SetupOrder{setup});
    for (const auto seat : std::span{all_seats}.first(options.pilots)) {
        orders.emplace_back(SeatOrder{seat, Presence::here});
        if (options.skill) {
            autopilots[seat].emplace(options.seed * max_seats + to_raw(seat), *options.skill);
        }
    }
    orders.emplace_back(ReadyOrder{Readiness::all});
    play_for(content.rules.horizon + Ticks{2});
}

void Sortie::tick() {
    for (const auto seat : all_seats) {
        if (const auto& each = world.state.crew[seat]; each && autopilots[seat]) {
            inputs[seat] = autopilots[seat]->decide(world.state, seat, *world.content);
            if (each->offer[0]) {
                orders.emplace_back(PickOrder{seat, *each->offer[0]});
            }
        }
    }
    step(world, orders, inputs);
    orders.clear();
    if (each_tick) {
        each_tick();
    }
}

void Sortie::play_for(Ticks time) {
    for (; time > Ticks{}; --time) {
        tick();
    }
}

bool Sortie::play_until(const std::function<bool()>& done, Ticks at_most) {
    for (; at_most > Ticks{} && !done(); --at_most) {
        tick();
    }
    return done();
}

EntityId Sortie::send(std::string_view enemy, Waypoint at) {
    spawn(world, {.what = world.content->find<Table::enemy>(enemy).value(), .at = at});
    const auto id = world.next_id;
    play_for(world.rules().horizon + Ticks{1});
    return id;
}

const Hostile* Sortie::find(std::string_view enemy) const {
    const auto found =
        std::ranges::find(world.state.hostiles, world.content->find<Table::enemy>(enemy).value(), &Hostile::kind);
    return found == world.state.hostiles.end() ? nullptr : &*found;
}

int Sortie::count(std::string_view enemy) const {
    return static_cast<int>(
        std::ranges::count(world.state.hostiles, world.content->find<Table::enemy>(enemy).value(), &Hostile::kind));
}

void Sortie::place(int seat, int x, int y) {
    ship(seat).flight = {.position = {units(x), units(y)}};
}

void Sortie::aim_at(int seat, EntityId target) {
    if (const auto* hostile = state().find(target)) {
        const auto aim = sz::aim_at(ship(seat).flight.position, hostile->at);
        input(seat).aim = {std::clamp(aim.x, -max_aim, max_aim), std::clamp(aim.y, -max_aim, max_aim)};
    }
}

}  // namespace sz
