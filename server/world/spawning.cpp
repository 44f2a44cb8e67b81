#include "server/world/spawning.hpp"

#include "common/base/maths.hpp"
#include "server/world/crew.hpp"

namespace sz {
namespace {

/// The first of `count` unused ids in a row, if there is such a run.
std::optional<EntityId> take_ids(World& world, int count) {
    auto first = world.next_id;
    int found = 0;
    for (int tried = 0; tried < entity_id_count + count && found < count; ++tried) {
        const bool used = world.ids_in_use[to_raw(world.next_id)];
        world.next_id = following(world.next_id);
        first = used ? world.next_id : first;
        found = used ? 0 : found + 1;
    }
    return found == count ? std::optional{first} : std::nullopt;
}

Mind mind_for(World& world, const Hostile& hostile) {
    const auto& content = *world.content;
    const auto& enemy = content[hostile.kind];
    Mind mind{.id = hostile.id, .wakes = hostile.born};
    mind.pace = percent_of(100 + world.random.plus_or_minus(enemy.pace_spread), world.difficulty().pace);
    // Pace climbs on after numbers have stopped, until no crew can keep up.
    mind.pace = percent_of(mind.pace, 100 + std::min(world.mode().ramp * world.state.run.level / 2, 500));
    mind.pace = percent_of(mind.pace, hostile.part ? 100 : haste(world));
    mind.pace = enemy.is_pickup() ? 100 : mind.pace;  // As easy to catch in any run.
    if (const auto* on_path = std::get_if<OnPath>(&hostile.plan.motion); on_path != nullptr && !hostile.part) {
        mind.wakes += time_on_path(enemy, content[on_path->route.path]);
    }
    for (std::size_t i = 0; i < enemy.weapons.size(); ++i) {
        mind.weapon_ready[i] = hostile.born + world.random.between(Ticks{}, content[enemy.weapons[i]].period);
    }
    return mind;
}

void send_one(World& world, const Sending& sending, bool mirrored) {
    const auto& wave = sending.wave;
    auto place = entry_of(wave);
    auto scatter = wave.scatter;
    if (sending.total > wave.count) {
        // The extra ones must not fly in single file, and have a wider arena to fill.
        scatter.x = std::max(scatter.x, units(50)) + arena_half_width(world) - world.rules().arena.half_width;
    }
    place.x = (mirrored ? -place.x : place.x) + world.random.plus_or_minus(scatter.x);
    place.y += world.random.plus_or_minus(scatter.y);

    Spawned what{.at = waypoint(place)};
    what.what = wave.enemy ? decltype(what.what){*wave.enemy} : *wave.formation;
    what.route = wave.path ? std::optional{Route{*wave.path, mirrored}} : std::nullopt;
    spawn(world, what);
}

}  // namespace

Position entry_of(const Wave& wave) {
    constexpr Position usual_entry{{}, units(90), units(1000)};
    return wave.at.value_or(wave.path ? Position{} : usual_entry);
}

Ticks time_on_path(const Enemy& enemy, const Path& path) {
    // With no moves of its own it flies straight on from the path's end, which may well take it out of play.
    return path.duration + (enemy.moves.empty() ? 10s : 0s);
}

void spawn(World& world, const Spawned& what) {
    world.births.push_back(what);
}

void deliver_births(World& world) {
    const auto& hostiles = world.state.hostiles;
    for (auto& birth : world.births) {
        const auto* formation = std::get_if<FormationRef>(&birth.what);
        const auto count = formation != nullptr ? static_cast<int>(members_of((*world.content)[*formation]).size()) : 1;
        // Room is always kept for a boss.
        const bool fits = std::ssize(hostiles) + count <= max_hostiles - (birth.part ? 0 : max_boss_parts);
        if (const auto id = fits ? take_ids(world, count) : std::nullopt) {
            birth.id = *id;
            birth.health_percent =
                std::clamp(percent_of(birth.health_percent, world.difficulty().health), 1, max_health_percent);
            world.publish(birth);
            while (world.minds.size() < hostiles.size()) {
                world.minds.push_back(mind_for(world, hostiles[world.minds.size()]));
                world.ids_in_use[to_raw(world.minds.back().id)] = true;
            }
        }
    }
    world.births.clear();
}

void start_wave(World& world, const Wave& wave) {
    int percent = 100;
    if (wave.scales) {
        percent =
            percent_of(percent_of(crowding(world), world.difficulty().enemies), ramp(world.state.run, *world.content));
    }
    const int total = std::max(1, (wave.count * percent + world.random.between(0, 99)) / 100);
    if (std::ssize(world.cursor.sendings) < max_sendings) {
        world.cursor.sendings.push_back({wave, world.state.tick, 0, total});
    }
}

void send_waves(World& world) {
    for (auto& sending : world.cursor.sendings) {
        const auto& wave = sending.wave;
        for (; sending.sent < sending.total &&
               world.state.tick >= sending.began + wave.every * wave.count * sending.sent / sending.total;
             ++sending.sent) {
            send_one(world, sending,
                     wave.mirror == Mirror::yes || (wave.mirror == Mirror::alternate && sending.sent % 2 == 1));
            if (wave.mirror == Mirror::both) {
                send_one(world, sending, true);
            }
        }
    }
    std::erase_if(world.cursor.sendings, [](const Sending& sending) { return sending.sent == sending.total; });
}

void clear_sky(World& world) {
    world.cursor.sendings.clear();
    std::erase_if(world.births, [&](const Spawned& birth) {
        const auto* enemy = std::get_if<EnemyRef>(&birth.what);
        return enemy == nullptr || !(*world.content)[*enemy].is_pickup();
    });
    for (const auto& hostile : world.state.hostiles) {
        if (!hostile.ends && (hostile.part || !(*world.content)[hostile.kind].is_pickup())) {
            world.publish(Judged{hostile.id, hostile.max_health});
        }
    }
}

bool sky_is_clear(const World& world) {
    return world.cursor.sendings.empty() && world.births.empty() &&
           std::ranges::all_of(world.state.hostiles,
                               [&](const Hostile& hostile) { return (*world.content)[hostile.kind].is_pickup(); });
}

}  // namespace sz
