#include "client/audio/band.hpp"

#include "common/content/content.hpp"

namespace sz {

Band::Band(MusicChoice choice)
    : choice_{std::move(choice)},
      arrangement_{(*choice_.content)[choice_.song], choice_.boss},
      echo_{static_cast<int>(3 * arrangement_.sixteenth_seconds() * sample_rate)} {}  // A dotted eighth.

void Band::strike_notes() {
    for (const auto& [name, track] : arrangement_.song().tracks) {
        const auto note = arrangement_.note_at(track, next_sixteenth_);
        if (!note) {
            continue;
        }
        for (const int above : track.stack) {
            voices_.start({
                .sound = {choice_.content, &(*choice_.content)[track.sound]},
                .gain = track.volume.as_float() * note->gain,
                .pan = track.pan.as_float(),
                .semitones =
                    note->degree ? static_cast<float>(arrangement_.semitones(track, *note->degree + above)) : 0,
                .length = static_cast<float>((note->sixteenths - 0.2) * arrangement_.sixteenth_seconds()),
                .echo = track.echo.as_float(),
                .pump = track.pump.as_float(),
            });
        }
    }
}

Bus Band::render() {
    const double sixteenth = arrangement_.sixteenth_seconds();
    if (until_next_ <= 0) {
        strike_notes();
        next_sixteenth_ = (next_sixteenth_ + 1) % arrangement_.sixteenths();
        until_next_ += sixteenth;
    }
    until_next_ -= block_seconds;

    const bool on_beat = next_sixteenth_ % sixteenths_per_beat == 1 && until_next_ > 0.7 * sixteenth;
    Bus bus;
    voices_.render(bus, on_beat ? beat_dip_.toward(1, 0.012F) : beat_dip_.toward(0, static_cast<float>(2 * sixteenth)));
    echo_.add(bus.echo, bus.dry);
    return bus;
}

}  // namespace sz
