#pragma once

// Sound is made in short blocks. Envelopes and fades are worked out once a block, and ramp straight across it.

#include <algorithm>
#include <array>
#include <cmath>

namespace sz {

inline constexpr int sample_rate = 44100;
inline constexpr int block_frames = 64;
inline constexpr float block_seconds = float{block_frames} / sample_rate;

/// Added to feedback loops, which would otherwise decay into denormal numbers, and those are slow.
inline constexpr float denormal_guard = 1e-15F;

using Samples = std::array<float, block_frames>;

struct StereoBlock {
    Samples left{};
    Samples right{};
};

/// What voices add themselves to.
struct Bus {
    StereoBlock dry;
    Samples reverb{};
    Samples echo{};
};

/// A gain's values at the start and the end of a block.
struct GainRamp {
    float from = 1;
    float to = 1;

    [[nodiscard]] float at(int frame) const { return from + (to - from) * static_cast<float>(frame) / block_frames; }
    GainRamp operator*(GainRamp other) const { return {from * other.from, to * other.to}; }
    GainRamp operator*(float factor) const { return {from * factor, to * factor}; }
};

/// A gain that never jumps, since a jump is a click.
struct Fader {
    float level = 1;

    /// Moves for one block, at a pace that would go from 0 to 1 in `seconds`.
    GainRamp toward(float target, float seconds) {
        const float before = level;
        const float step = block_seconds / seconds;
        level = std::clamp(target, level - step, level + step);
        return {before, level};
    }
};

/// Taking the source by value tells the compiler that the two cannot overlap, so it uses vector instructions.
inline void mix_into(Samples& sum, const Samples source, GainRamp gain) {
    for (int i = 0; i < block_frames; ++i) {
        sum[i] += source[i] * gain.at(i);
    }
}

/// Adds all but the echo, which belongs to one song.
inline void mix_into(Bus& sum, const Bus& source, GainRamp gain) {
    mix_into(sum.dry.left, source.dry.left, gain);
    mix_into(sum.dry.right, source.dry.right, gain);
    mix_into(sum.reverb, source.reverb, gain);
}

[[nodiscard]] inline float pitch_ratio(float semitones) {
    return std::exp2(semitones / 12);
}

}  // namespace sz
