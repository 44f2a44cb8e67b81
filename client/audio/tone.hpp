#pragma once

#include <cstdint>

#include "client/audio/block.hpp"
#include "common/content/sound.hpp"

namespace sz {

/// One layer of a sound, as it plays. The layer must outlive it.
class Tone {
public:
    Tone() = default;
    Tone(const SoundLayer& layer, float semitones, float note_seconds, std::uint32_t seed);

    /// The seconds from its start until it is silent for good.
    [[nodiscard]] float duration() const;

    /// Makes the block that ends `seconds` after its start. Returns false, and makes nothing, if that is silent.
    bool render(float seconds, Samples& out);

private:
    [[nodiscard]] float envelope(float seconds) const;
    void oscillate(float hertz, Samples& out);
    void filter(float hertz, Samples& samples);

    const SoundLayer* layer_ = nullptr;
    float semitones_ = 0;
    float hold_ = 0;
    float note_duration_ = 0;
    float level_ = 0;
    float phase_ = 0;  ///< In turns, as are the next two.
    float modulator_phase_ = 0;
    float phase_step_ = 0;
    float band_state_ = 0;
    float low_state_ = 0;
    std::uint32_t noise_ = 0;
};

}  // namespace sz
