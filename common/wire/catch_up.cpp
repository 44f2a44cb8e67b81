#include "common/wire/catch_up.hpp"

namespace sz {

void catch_up(Timeline& timeline, const Delta& delta, const std::function<void()>& each_tick) {
    auto& state = timeline.state;
    auto event = std::ranges::find_if(delta.events, [&](const auto& entry) { return entry.first > state.tick; });
    state.run = delta.sample.run;
    state.crew = delta.sample.crew;
    while (state.tick < delta.sample.tick) {
        timeline.begin_tick();
        for (; event != delta.events.end() && event->first == state.tick; ++event) {
            timeline.publish(event->second);
        }
        each_tick();
    }
}

}  // namespace sz
