#include "client/view/effects.hpp"

#include <fmt/core.h>

#include "client/view/poses.hpp"

namespace sz {
namespace {

using Happened = Happening::Kind;

constexpr float least_flash_gap = 0.4F;
constexpr float sinking_seconds = 3.2F;
constexpr std::size_t max_sinking = 12;
constexpr std::size_t max_pop_ups = 10;
constexpr std::size_t max_impacts = 6;

template <class T>
void push_bounded(std::vector<T>& items, T item, std::size_t most) {
    if (items.size() == most) {
        items.erase(items.begin());
    }
    items.push_back(std::move(item));
}

template <class T>
void grow_older(std::vector<T>& items, float step, float life) {
    for (auto& item : items) {
        item.age += step;
    }
    std::erase_if(items, [&](const T& item) { return item.age >= life; });
}

Particle shock_ring(glm::vec3 place, Ink colour, float radius, float life = 0.5F) {
    return {Particle::Kind::shock, place, {}, colour, radius, life, {0, 1, 0}};
}

Particle flare_at(glm::vec3 place, Ink colour, float radius, float life = 0.25F) {
    return {Particle::Kind::flare, place, {}, colour, radius, life};
}

}  // namespace

void Effects::update(Sculptures& sculptures, const Moment& now) {
    fade(now);
    smoulder(now);
    for (const auto& happening : now.scene.happenings) {
        show_in_world(sculptures, now, happening);
        show_to_crew(now, happening);
        if (now.is_own(happening.seat)) {
            show_to_pilot(now, happening);
        }
    }
}

void Effects::fade(const Moment& now) {
    const auto run_down = [&](float& value, float seconds) { value = std::max(value - now.step / seconds, 0.0F); };
    run_down(reactions_.shake, 0.55F);
    run_down(reactions_.recoil, 0.35F);
    run_down(reactions_.hit_mark, 0.35F);
    run_down(reactions_.kill_mark, 0.4F);
    run_down(reactions_.lock_mark, 0.3F);
    run_down(reactions_.hurt, 0.8F);
    run_down(reactions_.breach, 1.2F);
    run_down(reactions_.notice_seconds, 1);
    reactions_.flash *= std::exp(-5 * now.step);
    since_flash_ += now.step;
    for (auto& [id, light] : hit_flashes_) {
        run_down(light, 0.3F);
    }
    std::erase_if(hit_flashes_, [](const auto& entry) { return entry.second <= 0; });
    grow_older(reactions_.impacts, now.step, Impact::life);
    grow_older(reactions_.pop_ups, now.step, PopUp::life);
    grow_older(sinking_, now.step, sinking_seconds);
    particles_.advance(now);
}

/// Whatever is damaged, doomed or moving through water leaves a trail.
void Effects::smoulder(const Moment& now) {
    for (const auto& hostile : now.scene.hostiles) {
        const auto& enemy = now.content[hostile.kind];
        const float size = std::min(enemy.model.size.as_float(), 70.0F);
        const auto bearing = now.content[enemy.model.mesh].bearing;
        if (hostile.burning) {
            particles_.burn(hostile.position, std::min(size * 0.8F, 20.0F), 1.5F);
        } else if (hostile.health < 0.7F && (bearing == Bearing::vessel || hostile.part) && !under_water(hostile)) {
            particles_.burn(hostile.position + glm::vec3{size * 0.2F, size * 0.2F, -size * 0.3F}, size * 0.2F,
                            1 - hostile.health);
        }
        if (bearing == Bearing::swimmer && std::abs(hostile.position.y) < size * 0.6F &&
            now.sky().ground != Ground::space && particles_.now_and_then(1.2F)) {
            particles_.splash(hostile.position, size);
        }
    }
    for (auto& [figure, age] : sinking_) {
        figure.position += glm::vec3{0, -figure.size * 0.06F * age, -18} * now.step;
        figure.turn = figure.turn * rotation(MeshAxis::z, 0.24F * now.step);
        figure.opacity = ease(sinking_seconds, sinking_seconds - 0.7F, age);
        particles_.burn(figure.position + figure.turn * glm::vec3{0.3F, 0.15F, 0} * figure.size, figure.size * 0.22F,
                        figure.opacity);
    }
    for (const auto seat : all_seats) {
        if (now.scene.ships[seat] && now.scene.ships[seat]->ship.down() && !now.is_own(seat)) {
            particles_.burn(now.place_of(seat), 2.5F, 0.7F);
        }
    }
    for (const auto& orb : now.scene.orbs) {
        if (particles_.now_and_then(24)) {
            particles_.add(flare_at(orb.position + glm::vec3{0, 0, 6}, now.tint(inks::cyan) * 0.6F, 13, 0.5F));
        }
    }
}

void Effects::destroy(Sculptures& sculptures, const Moment& now, const Happening& happening) {
    if (!happening.enemy || now.content[*happening.enemy].is_pickup()) {
        return;
    }
    const auto place = happening.position;
    auto figure = hostile_figure(
        sculptures, now,
        {.id = happening.id, .kind = *happening.enemy, .part = happening.part, .position = place, .age = 1});
    const bool vessel = figure.sculpture->mesh->bearing == Bearing::vessel;
    const float radius = std::min(figure.size * (vessel ? 0.4F : 1), 42.0F);
    particles_.explosion(place + glm::vec3{0, vessel ? radius / 2 : 0, -radius / 2}, radius, figure.colour);
    particles_.shatter(figure, {0, 0, -60});
    if (happening.part || vessel) {
        for (int i = 1; i <= (happening.part ? 4 : 2); ++i) {
            const auto offset = particles_.jitter() * glm::vec3{1.1F, vessel ? 0.1F : 0.7F, 0.2F} * figure.size;
            particles_.explosion(place + offset, radius * 0.7F, figure.colour, 0.2F * static_cast<float>(i));
        }
        jolt(happening.part ? 0.8F : 0.4F);
    }
    if (vessel) {
        particles_.splash(place, figure.size * 0.8F);
        figure.power = 0.55F;
        figure.lamps = 0;
        push_bounded(sinking_, {figure}, max_sinking);
    }
    if (happening.amount > 0 && (now.is_own(happening.seat) || happening.part)) {
        pop_up(fmt::format("+{}", happening.amount), place + glm::vec3{0, radius, 0}, now.tint(inks::yellow));
    }
}

void Effects::show_in_world(Sculptures& sculptures, const Moment& now, const Happening& happening) {
    const auto place = happening.position;
    const auto pilot = happening.seat ? now.tint(*happening.seat) : inks::white;
    const auto ship = happening.seat ? now.place_of(*happening.seat) : place;
    const auto* enemy = happening.enemy ? &now.content[*happening.enemy] : nullptr;
    const auto colour = enemy != nullptr ? now.tint(enemy->model.colour) : inks::white;
    const float size = enemy != nullptr ? std::min(enemy->radius.as_float(), 50.0F) : 12;
    const auto front = place - glm::vec3{0, 0, size};
    switch (happening.kind) {
        case Happened::crossfire:
            particles_.sparks(front, pilot, 6, 190);
            [[fallthrough]];
        case Happened::hit:
            hit_flashes_[happening.id] = 1;
            particles_.sparks(front, colour, 5, 110);
            break;
        case Happened::blocked:
            particles_.sparks(front, ink(0xc0d0e0), 4, 150);
            break;
        case Happened::destroyed:
            destroy(sculptures, now, happening);
            break;
        case Happened::bomb_landed:
            particles_.splash(place, static_cast<float>(happening.amount));
            particles_.add(flare_at(place, now.tint(inks::orange), static_cast<float>(happening.amount) * 1.4F, 0.4F));
            break;
        case Happened::arrived:
            particles_.add(flare_at(place, colour, size * 2.5F, 0.5F));
            break;
        case Happened::hunting:
            if (now.is_own(happening.seat)) {
                particles_.add(shock_ring(place, now.tint(inks::red), size * 2.2F));
            }
            break;
        case Happened::shot:
            particles_.add(flare_at(front, now.tint(inks::red), 13, 0.18F));
            break;
        case Happened::healed:
            particles_.add(
                {Particle::Kind::beam, happening.from, {}, now.tint(ink(0x70ffa0)), 1, 0.6F, place - happening.from});
            particles_.add(shock_ring(place, now.tint(ink(0x70ffa0)), size * 1.6F));
            break;
        case Happened::struck:
        case Happened::drained:
            particles_.sparks(ship, now.tint(inks::orange), 8, 50);
            break;
        case Happened::downed:
            particles_.explosion(ship, 7, pilot);
            break;
        case Happened::rolled:
        case Happened::deflected:
        case Happened::rescued:
        case Happened::picked_up:
            particles_.add(shock_ring(ship, enemy != nullptr ? colour : pilot, 17));
            break;
        case Happened::nova:
            for (const float depth : {120.0F, 260.0F, 480.0F, 800.0F}) {
                auto ring = shock_ring({ship.x, ship.y, depth}, whitened(pilot, 0.5F), depth * 0.9F, 0.8F);
                ring.age = -depth / 2200;
                particles_.add(ring);
            }
            flash(now, ink(0xb0e0ff) * 0.55F);
            jolt(0.7F);
            break;
        case Happened::orb_returned:
            particles_.add(shock_ring({place.x, place.y, std::max(place.z, teammate_depth)}, pilot, 42));
            break;
        case Happened::orb_scored:
            hit_flashes_[happening.id] = 1;
            particles_.explosion(place, 34, now.tint(inks::magenta));
            jolt(0.5F);
            break;
        case Happened::pinged:
            particles_.add(shock_ring(place, pilot, std::max(place.z, 100.0F) * 0.1F));
            break;
        default:
            break;
    }
}

void Effects::show_to_pilot(const Moment& now, const Happening& happening) {
    switch (happening.kind) {
        case Happened::fired_bolt:
            reactions_.recoil = 1;
            break;
        case Happened::fired_bomb:
        case Happened::fired_missile:
        case Happened::orb_returned:
            jolt(0.3F);
            break;
        case Happened::locked:
            reactions_.lock_mark = 1;
            break;
        case Happened::hit:
        case Happened::crossfire:
            reactions_.hit_mark = 1;
            break;
        case Happened::destroyed:
            reactions_.kill_mark = 1;
            jolt(0.22F);
            break;
        case Happened::struck:
            reactions_.hurt = 1;
            jolt(0.55F + static_cast<float>(happening.amount) / 50);
            [[fallthrough]];
        case Happened::deflected: {
            const glm::vec2 side{happening.from.x, 0.01F - happening.from.y};
            push_bounded(reactions_.impacts, {direction_of(side), happening.kind == Happened::deflected}, max_impacts);
            break;
        }
        case Happened::drained:
            reactions_.hurt = std::max(reactions_.hurt, 0.6F);
            jolt(0.3F);
            break;
        case Happened::downed:
            flash(now, now.tint(inks::red) * 0.3F);
            jolt(1);
            break;
        case Happened::picked_up:
            if (happening.enemy) {
                const auto& cell = now.content[*happening.enemy];
                announce(cell.title, whitened(now.tint(cell.model.colour), 0.3F));
                flash(now, now.tint(cell.model.colour) * 0.14F);
            }
            break;
        default:
            break;
    }
}

void Effects::show_to_crew(const Moment& now, const Happening& happening) {
    const auto name = [&] {
        return happening.seat && now.scene.ships[*happening.seat] ? now.scene.ships[*happening.seat]->name : "A pilot";
    };
    switch (happening.kind) {
        case Happened::downed:
            if (!now.is_own(happening.seat)) {
                announce(name() + " is down: fly close to rescue", now.tint(inks::orange));
            }
            break;
        case Happened::rescued:
            announce(name() + " is flying again", now.tint(inks::cyan));
            break;
        case Happened::breach:
            reactions_.breach = 1;
            jolt(0.35F);
            break;
        case Happened::boss_arrived:
            jolt(0.9F);
            break;
        case Happened::boss_phase:
            flash(now, now.tint(inks::magenta) * 0.22F);
            jolt(0.8F);
            break;
        case Happened::stage_began:
            sinking_.clear();
            break;
        case Happened::stage_cleared:
            flash(now, ink(0xb0e0ff) * 0.35F);
            break;
        case Happened::run_won:
            for (int i = 0; i < 16; ++i) {
                const auto place =
                    glm::vec3{now.camera.eye.x, 190, 600} + particles_.jitter() * glm::vec3{380, 80, 100};
                particles_.explosion(place, 22, now.tint(all_seats[i % max_seats]), 0.36F * static_cast<float>(i));
            }
            break;
        case Happened::run_lost:
            flash(now, now.tint(inks::red) * 0.45F);
            jolt(1);
            break;
        default:
            break;
    }
}

void Effects::flash(const Moment& now, Ink colour) {
    if (now.options.flashes && since_flash_ >= least_flash_gap) {
        reactions_.flash = as_light(colour);
        since_flash_ = 0;
    }
}

void Effects::announce(std::string words, Ink colour) {
    reactions_.notice = std::move(words);
    reactions_.notice_colour = colour;
    reactions_.notice_seconds = 2.5F;
}

void Effects::pop_up(std::string words, glm::vec3 place, Ink colour) {
    push_bounded(reactions_.pop_ups, {std::move(words), place, colour}, max_pop_ups);
}

float Effects::hit_flash(EntityId id) const {
    const auto found = hit_flashes_.find(id);
    return found == hit_flashes_.end() ? 0 : ease(0, 0.65F, found->second);
}

void Effects::add_sinking(std::vector<Figure>& figures) const {
    for (const auto& each : sinking_) {
        figures.push_back(each.figure);
    }
}

}  // namespace sz
