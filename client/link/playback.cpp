#include "client/link/playback.hpp"

#include <glm/common.hpp>

namespace sz {
namespace {

template <class T>
glm::vec2 to_glm(Vec2<T> vector) {
    return {vector.x.as_float(), vector.y.as_float()};
}

}  // namespace

ShipView view_of(const Ship& ship, const Flight& next, float share, TickTime time, const Rules& rules) {
    const auto& flight = ship.flight;
    const auto tick = std::chrono::floor<Ticks>(time);
    return {.position = glm::mix(to_glm(flight.position), to_glm(next.position), share),
            .velocity = glm::mix(to_glm(flight.velocity), to_glm(next.velocity), share),
            .aim = glm::mix(slope_of(flight.aim), slope_of(next.aim), share),
            .roll = rolling(ship, tick, rules)
                        ? std::max(0.F, static_cast<float>((time - ship.rolled) / rules.ship.roll))
                        : 0,
            .safe = tick < ship.safe_until,
            .ship = ship};
}

void Playback::restart(const State& state, const Content& content) {
    timeline_ = {.content = &content, .state = state};
    samples_ = {{state.tick, state.run, state.crew}};
    events_.clear();
}

void Playback::add(const Delta& delta) {
    const auto had = newest().tick;
    std::ranges::copy_if(delta.events, std::back_inserter(events_),
                         [&](const auto& entry) { return entry.first > had; });
    const auto place = std::ranges::lower_bound(samples_, delta.sample.tick, {}, &Sample::tick);
    // A late snapshot still fills a gap in the teammates' flight.
    if (place == samples_.end() || (place->tick != delta.sample.tick && delta.sample.tick > timeline_.state.tick)) {
        samples_.insert(place, delta.sample);
    }
}

void Playback::play_to(TickTime time, const std::function<void(const Timeline&)>& each_tick) {
    auto& state = timeline_.state;
    while (state.tick < std::min(std::chrono::floor<Ticks>(time), newest().tick)) {
        timeline_.begin_tick();
        for (; !events_.empty() && events_.front().first <= state.tick; events_.pop_front()) {
            timeline_.publish(events_.front().second);
        }
        if (samples_.size() > 1 && samples_[1].tick <= state.tick) {
            samples_.pop_front();
            state.run = samples_.front().run;
            state.crew = samples_.front().crew;
        }
        each_tick(timeline_);
    }
}

std::optional<ShipView> Playback::ship_at(Seat seat, TickTime time) const {
    const auto after = std::ranges::find_if(samples_, [&](const Sample& sample) { return sample.tick > time; });
    const auto& before = after == samples_.begin() ? *after : *std::prev(after);
    if (!before.crew[seat]) {
        return std::nullopt;
    }
    const auto& ship = *before.crew[seat];
    if (after != samples_.begin() && after != samples_.end() && after->crew[seat]) {
        const auto share = static_cast<float>((time - before.tick) / (after->tick - before.tick));
        return view_of(ship, after->crew[seat]->flight, share, time, timeline_.rules());
    }
    auto view = view_of(ship, ship.flight, 0, time, timeline_.rules());
    view.position += view.velocity * static_cast<float>(std::clamp(Seconds{time - before.tick}.count(), 0.0, 0.15));
    return view;
}

}  // namespace sz
