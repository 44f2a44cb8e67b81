#pragma once

#include <vector>

#include "client/audio/orders.hpp"
#include "client/audio/tone.hpp"
#include "common/base/random.hpp"

namespace sz {

/// A limited number of sounds, playing at once. It allocates only when it is made.
class Voices {
public:
    explicit Voices(int limit);

    /// If every voice is busy, the least important one fades out for it, unless that would be this sound itself.
    void start(Playing playing);
    /// The same, but it keeps to the recipe's gap, and one recipe gets only a few voices, however often it is asked
    /// for.
    void start_sparingly(Playing playing);

    /// Adds one block. `beat_dip` is 1 where a pumping voice should be at its quietest.
    void render(Bus& bus, GainRamp beat_dip = {0, 0});

    [[nodiscard]] int sounding() const;
    /// Whether a sound of this urgency is in its loud part, before its tail.
    [[nodiscard]] bool prominent(Urgency urgency) const;

private:
    struct Voice {
        Playing playing;
        std::array<Tone, max_sound_layers> tones{};
        std::array<std::array<float, 2>, max_sound_layers> speakers{};  ///< Each layer's gain, left and right.
        float age = 0;
        float duration = 0;
        Fader fader;
        bool stolen = false;

        [[nodiscard]] std::pair<Urgency, float> importance() const;
        void render(Bus& bus, GainRamp beat_dip);
    };

    /// Sees that fewer than `limit` voices play this recipe (or any, if it is null), if `playing` deserves one.
    bool make_room(const Playing& playing, const Sound* recipe, int limit);

    int limit_;
    std::vector<Voice> voices_;
    Random random_;
};

}  // namespace sz
