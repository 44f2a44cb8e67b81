#include "client/audio/tone.hpp"

#include <numbers>

namespace sz {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr float highest_hertz = 0.4F * sample_rate;
constexpr float fastest_fall_seconds = 0.008F;

/// For numbers that are not negative. Unlike `std::floor`, it needs no call on any processor.
float fraction_of(float turns) {
    return turns - static_cast<float>(static_cast<int>(turns));
}

/// A corrected parabola, within about 0.1% of the real thing.
float quick_sine(float turns) {
    const float x = 1 - 2 * fraction_of(turns);
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// Its jump is rounded over two samples (a PolyBLEP), or its high harmonics would fold back as inharmonic whistles.
float smooth_saw(float phase, float step) {
    const float naive = 2 * phase - 1;
    if (phase < step) {
        const float nearness = 1 - phase / step;
        return naive + nearness * nearness;
    }
    if (phase > 1 - step) {
        const float nearness = 1 - (1 - phase) / step;
        return naive - nearness * nearness;
    }
    return naive;
}

/// Passes through evenly spaced frequencies, at a steady pace to the ear.
float glide_through(const std::vector<Decimal>& points, float progress) {
    const float place = std::min(progress, 1.F) * static_cast<float>(points.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    const float from = points[index].as_float();
    return index + 1 == points.size() ? from : from * std::pow(points[index + 1].as_float() / from, fraction_of(place));
}

/// From -1 to 1.
float swing_of(const Wobble& wobble, float seconds) {
    return quick_sine(wobble[0].as_float() * seconds);
}

}  // namespace

Tone::Tone(const SoundLayer& layer, float semitones, float note_seconds, std::uint32_t seed)
    : layer_{&layer},
      semitones_{semitones},
      hold_{std::max(layer.hold.as_float(), layer.sustain ? note_seconds - layer.attack.as_float() : 0)},
      note_duration_{layer.attack.as_float() + hold_ + layer.decay.as_float()},
      noise_{seed} {}

float Tone::duration() const {
    return layer_->delay.as_float() + layer_->every.as_float() * static_cast<float>(layer_->notes.size() - 1) +
           note_duration_;
}

float Tone::envelope(float seconds) const {
    const float rise = std::min(seconds / layer_->attack.as_float(), 1.F);
    // A cube dies away much as an exponential does, but it reaches zero.
    const float left = std::clamp((note_duration_ - seconds) / layer_->decay.as_float(), 0.F, 1.F);
    const float dip = std::min(layer_->tremolo[1].as_float(), 1.F) * (1 - swing_of(layer_->tremolo, seconds)) / 2;
    return rise * left * left * left * (1 - dip);
}

bool Tone::render(float seconds, Samples& out) {
    const auto& layer = *layer_;
    seconds -= layer.delay.as_float();
    if (seconds <= 0) {
        return false;
    }
    const auto note = std::min(static_cast<std::size_t>(seconds / layer.every.as_float()), layer.notes.size() - 1);
    seconds = std::max(seconds - static_cast<float>(note) * layer.every.as_float(), 0.F);
    // A note that is struck again while it rings would click if it first dropped to silence.
    const GainRamp loudness{level_, std::max(envelope(seconds), level_ - block_seconds / fastest_fall_seconds)};
    level_ = loudness.to;
    if (loudness.from == 0 && loudness.to == 0) {
        return false;
    }

    const float progress = seconds / (layer.glide ? layer.glide->as_float() : note_duration_);
    const float vibrato = layer.vibrato[1].as_float() * swing_of(layer.vibrato, seconds);
    const float ratio = pitch_ratio(semitones_ + static_cast<float>(layer.notes[note]) + vibrato);
    oscillate(glide_through(layer.pitch, progress) * ratio, out);
    if (!layer.cutoff.empty()) {
        // Noise has no pitch but its filter's.
        filter(glide_through(layer.cutoff, progress) * (layer.wave == Waveform::noise ? ratio : 1), out);
    }
    if (const float drive = layer.drive.as_float(); drive > 0) {
        for (float& sample : out) {
            sample *= (1 + drive) / std::sqrt(1 + drive * (2 + drive) * sample * sample);
        }
    }
    for (int i = 0; i < block_frames; ++i) {
        out[i] *= loudness.at(i);
    }
    return true;
}

void Tone::oscillate(float hertz, Samples& out) {
    if (layer_->wave == Waveform::noise) {
        for (float& sample : out) {
            noise_ = noise_ * 1664525 + 1013904223;
            sample = static_cast<float>(static_cast<std::int32_t>(noise_)) * 0x1p-31F;
        }
        return;
    }
    const float step = std::clamp(hertz, 1.F, highest_hertz) / sample_rate;
    // The sum of a step that changes evenly across the block, so that no sample waits for the one before.
    const float first = phase_step_ > 0 ? phase_step_ : step;
    const auto travelled = [&](int frame) {
        const auto time = static_cast<float>(frame);
        return time * (first + (step - first) * time / (2 * block_frames));
    };
    const float multiple = layer_->fm[0].as_float();
    const float index = layer_->fm[1].as_float() * level_ / (2 * half_turn);
    constexpr float lead = 2;  // Whole turns, more than the deepest modulation takes away.
    for (int i = 0; i < block_frames; ++i) {
        const float modulation = index * quick_sine(modulator_phase_ + multiple * travelled(i));
        out[i] = fraction_of(lead + phase_ + travelled(i) + modulation);
    }
    phase_ = fraction_of(phase_ + travelled(block_frames));
    modulator_phase_ = fraction_of(modulator_phase_ + multiple * travelled(block_frames));
    phase_step_ = step;

    const auto shape = [&](auto wave) { std::ranges::transform(out, out.begin(), wave); };
    switch (layer_->wave) {
        case Waveform::triangle:
            return shape([](float phase) { return 1 - 4 * std::abs(fraction_of(phase + 0.25F) - 0.5F); });
        case Waveform::saw:
            return shape([=](float phase) { return smooth_saw(phase, step); });
        case Waveform::square:
            return shape(
                [=](float phase) { return smooth_saw(phase, step) - smooth_saw(fraction_of(phase + 0.5F), step); });
        default:
            return shape([](float phase) { return quick_sine(phase); });
    }
}

/// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
void Tone::filter(float hertz, Samples& samples) {
    const float gain = std::tan(half_turn * std::clamp(hertz, 20.F, highest_hertz) / sample_rate);
    const float damping = 1.4F - 1.25F * layer_->resonance.as_float();
    const float scale = 1 / (1 + gain * (gain + damping));
    const auto passband = layer_->filter;
    float band_state = band_state_;
    float low_state = low_state_;
    for (float& sample : samples) {
        const float high = (sample - low_state - (gain + damping) * band_state) * scale;
        const float band = band_state + gain * high;
        const float low = low_state + gain * band;
        band_state = band + gain * high;
        low_state = low + gain * band;
        sample = passband == Passband::low ? low : (passband == Passband::band ? band : high);
    }
    band_state_ = band_state;
    low_state_ = low_state;
}

}  // namespace sz
