#include "client/audio/listener.hpp"

#include <glm/geometric.hpp>

#include "client/audio/happenings.hpp"

namespace sz {
namespace {

constexpr int low_percent = 30;
constexpr float widest_pan = 0.85F;  ///< Sound in only one ear is tiring on headphones.
constexpr float half_gain_distance = 600;

const ShipView* ship_in(const Scene& scene, std::optional<Seat> seat) {
    return seat && scene.ships[*seat] ? &*scene.ships[*seat] : nullptr;
}

glm::vec3 from_cockpit(const Scene& scene, glm::vec3 position) {
    const auto* cockpit = ship_in(scene, scene.seat);
    return cockpit != nullptr ? position - glm::vec3{cockpit->position, 0} : position;
}

/// The edge of the view is about as far to the side as a sound goes. The added depth keeps things that pass close by
/// from jumping between the ears.
float pan_toward(glm::vec3 offset) {
    return std::clamp(1.6F * offset.x / (std::abs(offset.z) + 120), -widest_pan, widest_pan);
}

void place_at(glm::vec3 offset, Playing& playing) {
    playing.pan = pan_toward(offset);
    playing.gain /= 1 + glm::length(offset) / half_gain_distance;
}

std::optional<int> if_low(int amount, int most) {
    return amount > 0 && amount * 100 <= most * low_percent ? std::optional{amount} : std::nullopt;
}

}  // namespace

void Listener::hear(const Scene& scene, Orders& orders) {
    if (!content_ || scene.content != content_.get()) {
        return;
    }
    choose_music(scene.run, orders);
    for (const auto& happening : scene.happenings) {
        hear(happening, scene, orders);
    }
    if (scene.run.phase == Phase::flying) {
        warn(scene, orders);
    }
}

void Listener::play_title(Orders& orders) const {
    orders.music = {content_, content_ ? content_->sounds.title : SongRef{}};
}

void Listener::play(MenuSound sound, Orders& orders) const {
    order(named(name_of(sound)), {.urgency = Urgency::own}, orders);
}

void Listener::choose_music(const Run& run, Orders& orders) const {
    if (!run.under_way()) {
        play_title(orders);
        return;
    }
    const auto song = (*content_)[run.stage].song;
    orders.music = {content_, song, run.phase == Phase::flying && run.boss && (*content_)[song].boss};
}

void Listener::hear(const Happening& happening, const Scene& scene, Orders& orders) const {
    const auto hearing = hearing_of(happening.kind);
    const bool own = happening.seat && happening.seat == scene.seat;
    Playing playing{
        .urgency = own ? std::max(hearing.urgency, Urgency::own) : hearing.urgency,
        .gain = happening.seat && !own ? hearing.others : 1,
        .semitones = semitones_for(happening, scene.run, *content_),
    };
    if (hearing.source == Source::ship && own) {
        // Only an impact has a `from`, and it is heard on the side of the ship that it struck.
        playing.pan = std::clamp(happening.from.x / content_->rules.ship.radius.as_float(), -1.F, 1.F) * widest_pan;
    } else if (hearing.source != Source::everywhere) {
        const auto* ship = hearing.source == Source::ship ? ship_in(scene, happening.seat) : nullptr;
        place_at(from_cockpit(scene, ship != nullptr ? glm::vec3{ship->position, 0} : happening.position), playing);
    }
    const auto sound = own_sound(happening, *content_);
    order(sound ? sound : named(hearing.sound), playing, orders);
    if (sound && own && happening.kind == Happening::Kind::hunting) {
        // The voice says what it is, and this says that it is coming for this pilot.
        order(named(hearing.sound), playing, orders);
    }
}

void Listener::warn(const Scene& scene, Orders& orders) {
    if (hull_alarm_.due(if_low(scene.run.hull, scene.run.max_hull), scene.seconds)) {
        order(named("warn_hull"), {.urgency = Urgency::warning}, orders);
    }
    const auto* cockpit = ship_in(scene, scene.seat);
    if (cockpit == nullptr || scene.spectating) {
        return;
    }
    const auto& ship = cockpit->ship;
    if (shield_alarm_.due(if_low(ship.shield, max_shield(ship, content_->rules)), scene.seconds)) {
        order(named("warn_shield"), {.urgency = Urgency::warning}, orders);
    }
    if (const auto threat = ship.down() ? std::nullopt : threat_alarm_.due(scene)) {
        const float pan = pan_toward(from_cockpit(scene, threat->position));
        order(named("warn_threat"), {.urgency = Urgency::warning, .pan = pan, .semitones = -3 * threat->seconds},
              orders);
    }
}

void Listener::order(std::optional<SoundRef> sound, Playing playing, Orders& orders) const {
    // One number that is not finite would stay in the reverb for good.
    if (sound && playing.gain > 0 && std::isfinite(playing.pan)) {
        playing.sound = {content_, &(*content_)[*sound]};
        orders.add(std::move(playing));
    }
}

std::optional<SoundRef> Listener::named(std::string_view name) const {
    return content_ ? content_->find<Table::sound>(name) : std::nullopt;
}

}  // namespace sz
