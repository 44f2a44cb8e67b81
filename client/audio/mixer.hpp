#pragma once

#include <optional>
#include <span>

#include "client/audio/band.hpp"

namespace sz {

/// Turns orders into samples. It knows no device, thread or clock, so the same orders always give the same sound.
class Mixer {
public:
    static constexpr int max_effect_voices = 20;

    /// Follows the orders from now on, and takes their effects away.
    void obey(Orders& orders);
    /// Fills a buffer of any length with left and right samples in turn.
    void render(std::span<float> interleaved);

    [[nodiscard]] int effect_voices() const { return effects_.sounding(); }

private:
    struct Deck {
        std::optional<Band> band;
        Fader fader{0};
    };

    [[nodiscard]] Bus render_music();
    [[nodiscard]] StereoBlock render_block();

    Volumes volumes_;
    MusicChoice music_;
    std::array<Deck, 2> decks_;  ///< While one fades out, the other fades in.
    Voices effects_{max_effect_voices};
    Voices alerts_{6};  ///< Warnings and fanfares, for which the rest is ducked.
    Fader master_volume_{0};
    Fader effects_volume_{0};
    Fader music_volume_{0};
    Fader music_duck_;
    Fader effects_duck_;
    Reverb reverb_;
    Limiter limiter_;
    StereoBlock block_;
    int block_place_ = block_frames;
};

}  // namespace sz
