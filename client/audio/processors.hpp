#pragma once

// What is done to a whole mix.

#include <vector>

#include "client/audio/block.hpp"

namespace sz {

class DelayLine {
public:
    explicit DelayLine(int frames) : samples_(static_cast<std::size_t>(frames)) {}

    /// The oldest sample, with its treble dulled a little more on each trip, as air and tape do.
    float read_dulled() { return dulled_ += 0.55F * (samples_[place_] - dulled_); }
    [[nodiscard]] float read() const { return samples_[place_]; }
    void write(float sample) {
        samples_[place_] = sample + denormal_guard;
        place_ = place_ + 1 == samples_.size() ? 0 : place_ + 1;
    }

private:
    std::vector<float> samples_;
    std::size_t place_ = 0;
    float dulled_ = 0;
};

/// Takes away what is below a frequency.
class LowCut {
public:
    explicit LowCut(float hertz);
    float operator()(float sample) { return sample - (low_ += rate_ * (sample - low_ + denormal_guard)); }

private:
    float rate_;
    float low_ = 0;
};

/// Repeats that bounce from side to side.
class Echo {
public:
    explicit Echo(int frames) : left_{frames}, right_{frames} {}
    void add(const Samples& input, StereoBlock& out);

private:
    DelayLine left_;
    DelayLine right_;
};

/// A hall: all-pass diffusers, and then four delays that feed each other. The lengths are primes, so that the
/// reflections do not line up and ring.
class Reverb {
public:
    void add(const Samples& input, StereoBlock& out);

private:
    LowCut low_cut_{400};  ///< Reverberant bass is mud.
    std::array<DelayLine, 3> diffusers_{DelayLine{149}, DelayLine{379}, DelayLine{613}};
    std::array<DelayLine, 4> walls_{DelayLine{1777}, DelayLine{2311}, DelayLine{2903}, DelayLine{3571}};
};

/// Keeps every sample within `ceiling`. It delays the sound by one block, so that the gain is down before a peak comes.
class Limiter {
public:
    static constexpr float ceiling = 0.89F;  ///< -1 dB, which leaves room for a device's resampling.

    [[nodiscard]] StereoBlock process(StereoBlock next);

private:
    LowCut left_cut_{25};
    LowCut right_cut_{25};
    StereoBlock waiting_;
    float waiting_allows_ = 1;
    float gain_ = 1;
};

}  // namespace sz
