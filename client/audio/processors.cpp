#include "client/audio/processors.hpp"

#include <numbers>
#include <utility>

namespace sz {

LowCut::LowCut(float hertz) : rate_{2 * std::numbers::pi_v<float> * hertz / sample_rate} {}

void Echo::add(const Samples& input, StereoBlock& out) {
    constexpr float feedback = 0.55F;
    for (int i = 0; i < block_frames; ++i) {
        const float left = left_.read_dulled();
        const float right = right_.read_dulled();
        left_.write(input[i] + feedback * right);
        right_.write(feedback * left);
        out.left[i] += left;
        out.right[i] += right;
    }
}

void Reverb::add(const Samples& input, StereoBlock& out) {
    constexpr float diffusion = 0.65F;
    constexpr float feedback = 0.79F / 2;  // The mixing matrix below doubles the level.
    for (int i = 0; i < block_frames; ++i) {
        float sample = low_cut_(input[i]);
        for (auto& diffuser : diffusers_) {
            const float delayed = diffuser.read();
            const float stored = sample + diffusion * delayed;
            diffuser.write(stored);
            sample = delayed - diffusion * stored;
        }
        const float a = walls_[0].read_dulled();
        const float b = walls_[1].read_dulled();
        const float c = walls_[2].read_dulled();
        const float d = walls_[3].read_dulled();
        walls_[0].write(feedback * (a + b + c + d) + sample);
        walls_[1].write(feedback * (a - b + c - d) + sample);
        walls_[2].write(feedback * (a + b - c - d) - sample);
        walls_[3].write(feedback * (a - b - c + d) + sample);
        out.left[i] += 0.4F * (a + d);
        out.right[i] += 0.4F * (b - c);
    }
}

StereoBlock Limiter::process(StereoBlock next) {
    constexpr float recovery = block_seconds / 0.25F;
    float peak = ceiling;
    for (int i = 0; i < block_frames; ++i) {
        next.left[i] = left_cut_(next.left[i]);
        next.right[i] = right_cut_(next.right[i]);
        peak = std::max({peak, std::abs(next.left[i]), std::abs(next.right[i])});
    }
    // Both ends of the ramp are within what the waiting block allows, and so is everything between.
    const float next_allows = ceiling / peak;
    const GainRamp gain{gain_, std::min({gain_ + (1 - gain_) * recovery, waiting_allows_, next_allows})};
    StereoBlock out;
    mix_into(out.left, waiting_.left, gain);
    mix_into(out.right, waiting_.right, gain);
    waiting_ = next;
    waiting_allows_ = next_allows;
    gain_ = gain.to;
    return out;
}

}  // namespace sz
