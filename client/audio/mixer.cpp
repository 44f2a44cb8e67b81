#include "client/audio/mixer.hpp"

namespace sz {
namespace {

constexpr float music_level = 0.32F;
constexpr float music_under_warning = 0.4F;
constexpr float music_under_fanfare = 0.25F;
constexpr float effects_under_alert = 0.55F;
constexpr float cross_fade_seconds = 1.2F;

/// Squared, so that a slider feels even to the ear.
GainRamp follow_slider(Fader& fader, float slider) {
    const float place = slider > 0 ? std::min(slider, 1.F) : 0;
    return fader.toward(place * place, 0.02F);
}

/// Down at once, and back gently.
GainRamp duck(Fader& fader, float target) {
    return fader.toward(target, target < fader.level ? 0.03F : 0.7F);
}

}  // namespace

void Mixer::obey(Orders& orders) {
    volumes_ = orders.volumes;
    music_ = orders.music;
    for (auto& effect : orders.effects) {
        (effect.urgency >= Urgency::fanfare ? alerts_ : effects_).start_sparingly(std::move(effect));
    }
    orders.effects.clear();
}

Bus Mixer::render_music() {
    const auto wanted = [&](const Deck& deck) { return deck.band && deck.band->choice() == music_; };
    Bus sum;
    for (auto& deck : decks_) {
        // With both decks busy, a third song waits until one has faded out.
        if (!deck.band && music_.content && std::ranges::none_of(decks_, wanted)) {
            deck.band.emplace(music_);
        }
        if (deck.band) {
            // The square root keeps the power of two unrelated songs steady as they cross.
            const auto fade = deck.fader.toward(wanted(deck) ? 1 : 0, cross_fade_seconds);
            mix_into(sum, deck.band->render(), {std::sqrt(fade.from), std::sqrt(fade.to)});
            if (fade.to == 0) {
                deck.band.reset();
            }
        }
    }
    return sum;
}

StereoBlock Mixer::render_block() {
    // Nothing needs to make way for an alert that cannot be heard.
    const bool warning = volumes_.effects > 0 && alerts_.prominent(Urgency::warning);
    const bool fanfare = volumes_.effects > 0 && alerts_.prominent(Urgency::fanfare);
    const auto music_duck = duck(music_duck_, fanfare ? music_under_fanfare : (warning ? music_under_warning : 1));
    const auto effects_duck = duck(effects_duck_, warning || fanfare ? effects_under_alert : 1);
    const auto effects_volume = follow_slider(effects_volume_, volumes_.effects);
    const auto music_volume = follow_slider(music_volume_, volumes_.music);
    const auto master_volume = follow_slider(master_volume_, volumes_.master);

    Bus effects;
    effects_.render(effects);
    Bus alerts;
    alerts_.render(alerts);
    Bus mix;
    mix_into(mix, effects, effects_volume * effects_duck);
    mix_into(mix, alerts, effects_volume);
    if (music_volume.from > 0 || music_volume.to > 0) {
        mix_into(mix, render_music(), music_volume * music_duck * music_level);
    }
    reverb_.add(mix.reverb, mix.dry);

    const auto limited = limiter_.process(mix.dry);
    StereoBlock out;
    mix_into(out.left, limited.left, master_volume);
    mix_into(out.right, limited.right, master_volume);
    return out;
}

void Mixer::render(std::span<float> interleaved) {
    for (std::size_t i = 0; i + 1 < interleaved.size(); i += 2) {
        if (block_place_ == block_frames) {
            block_ = render_block();
            block_place_ = 0;
        }
        interleaved[i] = block_.left[block_place_];
        interleaved[i + 1] = block_.right[block_place_];
        ++block_place_;
    }
}

}  // namespace sz
