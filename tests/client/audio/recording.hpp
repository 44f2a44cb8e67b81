#pragma once

#include <functional>

#include "client/audio/listener.hpp"
#include "client/audio/mixer.hpp"

namespace sz {

/// Left and right samples in turn.
struct Recording {
    std::vector<float> samples;

    [[nodiscard]] Recording between(double from_seconds, double to_seconds) const;
    /// One side, 0 for the left, in both channels.
    [[nodiscard]] Recording side(std::size_t channel) const;
    /// Infinite if any sample is not a number.
    [[nodiscard]] float peak() const;
    /// The mean power, from full scale.
    [[nodiscard]] double decibels() const;
    /// The largest difference between one sample and the next, which a click makes large.
    [[nodiscard]] float steepest() const;
    [[nodiscard]] int zero_crossings() const;
};

/// A listener and a mixer with no device, in the first of eight ships in flight.
struct Booth {
    explicit Booth(Content heard, Volumes volumes = {});

    /// Hears the scene sixty times a second, calling `direct` before each. A happening is heard once.
    Recording record(double seconds, const std::function<void(int frame)>& direct = {});
    /// Renders without hearing the scene.
    Recording wait(double seconds);
    void play(std::string_view sound, float semitones = 0);
    [[nodiscard]] ShipView& ship(int seat = 0) { return *scene.ships[from_raw<Seat>(seat)]; }

    std::shared_ptr<const Content> content;
    Scene scene;
    Listener listener{content};
    Orders orders;
    Mixer mixer;
};

inline constexpr Volumes effects_only{.music = 0};

/// Adds one frame of the reference load: eight pilots firing seven times a second, forty hostile shots a second, and
/// the hits and kills that go with them.
void add_battle(Scene& scene, int frame, Random& random);

}  // namespace sz
