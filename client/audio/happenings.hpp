#pragma once

#include <string_view>

#include "client/audio/orders.hpp"
#include "client/link/scene.hpp"

namespace sz {

/// Where a sound seems to come from.
enum class Source {
    place,       ///< The happening's position.
    ship,        ///< The ship of the happening's seat.
    everywhere,  ///< The cockpit's own speakers.
};

/// How one kind of happening is heard.
struct Hearing {
    std::string_view sound;  ///< Its name in the content, for when no enemy or weapon gives one.
    Source source = Source::place;
    Urgency urgency = Urgency::world;  ///< The pilot's own deeds and misfortunes are at least `own`.
    float others = 1;                  ///< The gain when its seat is a teammate's.
};

[[nodiscard]] Hearing hearing_of(Happening::Kind kind);

/// The sound that the happening's enemy or weapon has for it, if any.
[[nodiscard]] std::optional<SoundRef> own_sound(const Happening& happening, const Content& content);

/// Pitch that carries news: it climbs with each lock, and with the chain's multiplier.
[[nodiscard]] float semitones_for(const Happening& happening, const Run& run, const Content& content);

}  // namespace sz
