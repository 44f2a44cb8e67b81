#include "tests/client/view/scenes.hpp"

#include "client/view/noise.hpp"

namespace sz {

Scene quiet_scene(const Content& content, int pilots) {
    constexpr std::array names{"Ace", "Vega", "Okapi", "Moth", "Juno", "Kite", "Lynx", "Nova"};
    Scene scene{.content = &content, .tick = Tick{10s}, .seconds = 10, .seat = Seat{0}};
    scene.run = {
        .hull = 80, .max_hull = 100, .spare_ships = 2, .phase = Phase::flying, .setup = default_setup(content)};
    scene.run.stage = scene.run.setup.stage;
    for (int i = 0; i < pilots; ++i) {
        auto& pilot = scene.ships[all_seats[i]].emplace();
        pilot.name = names[i];
        pilot.position = i == 0 ? glm::vec2{0, 80} : glm::vec2{signed_scatter(i, 3) * 190, 40 + scatter(i, 4) * 70};
        pilot.ship.flight.position = {units(0), units(80)};
        pilot.ship.half_width = content.rules.arena.half_width;
        refit(pilot.ship, content.rules);
    }
    return scene;
}

HostileView hostile_at(const Content& content, std::string_view name, glm::vec3 position, int id) {
    return {
        .id = from_raw<EntityId>(id), .kind = content.find<Table::enemy>(name).value(), .position = position, .age = 5};
}

Scene busy_scene(const Content& content, double seconds) {
    auto scene = quiet_scene(content, max_seats);
    scene.seconds = seconds;
    scene.tick = Tick{std::chrono::duration_cast<Ticks>(Seconds{seconds})};
    const auto coming = [&](int i, float period, glm::vec2 spread) {
        const float left = 1 - glm::fract(static_cast<float>(seconds) / period + scatter(i, 1));
        return glm::vec3{signed_scatter(i, 2) * spread.x * (0.3F + left), 110 + signed_scatter(i, 3) * spread.y,
                         40 + std::sqrt(left) * 950};
    };
    for (int i = 0; i < 70; ++i) {
        auto hostile = hostile_at(content,
                                  i < 4    ? "swarm_battleship"
                                  : i < 36 ? "swarm_bug"
                                  : i < 50 ? "swarm_diver"
                                           : "swarm_dart",
                                  coming(i, 9, {300, 85}), i);
        hostile.position.y *= i < 4 ? 0 : 1;
        hostile.crossfire = i % 9 == 0;
        hostile.locks = i % 23 == 0 ? 1 : 0;
        hostile.charge = i % 7 == 0 ? 0.6F : 0;
        scene.hostiles.push_back(hostile);
    }
    for (int i = 0; i < 150; ++i) {
        scene.shots.push_back({.weapon = *content.find<Table::weapon>("swarm_sting"),
                               .position = coming(i + 100, 3, {200, 70}),
                               .velocity = {0, 0, -220},
                               .threat = i % 50 == 0 ? std::optional{1.0F} : std::nullopt});
    }
    for (int i = 0; i < 7 * max_seats; ++i) {
        const auto seat = all_seats[i / 7];
        const auto origin = scene.ships[seat]->position;
        const float depth = 1050 * glm::fract(static_cast<float>(seconds) / 0.7F + static_cast<float>(i) / 7);
        scene.rounds.push_back({seat, RoundKind::bolt, origin, {origin, depth}, {0, 0, 1500}});
    }
    return scene;
}

}  // namespace sz
