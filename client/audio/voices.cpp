#include "client/audio/voices.hpp"

namespace sz {
namespace {

constexpr int voices_per_recipe = 4;
constexpr float steal_seconds = 0.012F;

/// From -1 to 1, and seldom near either end.
float bell_curve(Random& random) {
    constexpr int draws = 3;
    float sum = 0;
    for (int i = 0; i < draws; ++i) {
        sum += random.uniform(-1, 1);
    }
    return sum / draws;
}

}  // namespace

Voices::Voices(int limit) : limit_{limit} {
    voices_.reserve(2 * static_cast<std::size_t>(limit));  // Stolen voices linger while they fade.
}

std::pair<Urgency, float> Voices::Voice::importance() const {
    return {playing.urgency, playing.gain * (1 - age / duration)};
}

bool Voices::make_room(const Playing& playing, const Sound* recipe, int limit) {
    Voice* least = nullptr;
    int count = 0;
    for (auto& voice : voices_) {
        if (!voice.stolen && (recipe == nullptr || voice.playing.sound.get() == recipe)) {
            ++count;
            least = least == nullptr || voice.importance() < least->importance() ? &voice : least;
        }
    }
    if (least == nullptr || count < limit) {
        return true;
    }
    least->stolen = least->importance() < std::pair{playing.urgency, playing.gain};
    return least->stolen;
}

void Voices::start(Playing playing) {
    // A voice that was stolen before its first block has nothing to fade.
    std::erase_if(voices_, [](const Voice& voice) { return voice.stolen && voice.age == 0; });
    const auto& sound = *playing.sound;
    if (sound.layers.empty() || voices_.size() == voices_.capacity() || !make_room(playing, nullptr, limit_)) {
        return;
    }
    Voice voice;
    const float semitones = playing.semitones + sound.vary.as_float() * bell_curve(random_);
    for (std::size_t i = 0; i < sound.layers.size(); ++i) {
        const auto& layer = sound.layers[i];
        voice.tones[i] = {layer, semitones, playing.length, static_cast<std::uint32_t>(random_.next())};
        voice.duration = std::max(voice.duration, voice.tones[i].duration());
        const float gain = playing.gain * sound.volume.as_float() * layer.volume.as_float();
        const float pan = std::clamp(playing.pan + layer.pan.as_float(), -1.F, 1.F);
        voice.speakers[i] = {gain * std::sqrt((1 - pan) / 2), gain * std::sqrt((1 + pan) / 2)};
    }
    voice.playing = std::move(playing);
    voices_.push_back(std::move(voice));
}

void Voices::start_sparingly(Playing playing) {
    const auto masks = [&](const Voice& voice) {
        return voice.playing.sound == playing.sound && voice.age < playing.sound->gap.as_float() &&
               voice.playing.urgency >= playing.urgency && voice.playing.gain * 1.5F >= playing.gain;
    };
    if (std::ranges::none_of(voices_, masks) && make_room(playing, playing.sound.get(), voices_per_recipe)) {
        start(std::move(playing));
    }
}

void Voices::Voice::render(Bus& bus, GainRamp beat_dip) {
    age += block_seconds;
    const GainRamp pumping{1 - playing.pump * beat_dip.from, 1 - playing.pump * beat_dip.to};
    const auto gain = fader.toward(stolen ? 0 : 1, steal_seconds) * pumping;
    Samples samples;
    for (std::size_t i = 0; i < playing.sound->layers.size(); ++i) {
        if (tones[i].render(age, samples)) {
            const auto [left, right] = speakers[i];
            const auto centre = gain * ((left + right) / 2);
            mix_into(bus.dry.left, samples, gain * left);
            mix_into(bus.dry.right, samples, gain * right);
            mix_into(bus.reverb, samples, centre * playing.sound->reverb.as_float());
            if (playing.echo > 0) {
                mix_into(bus.echo, samples, centre * playing.echo);
            }
        }
    }
}

void Voices::render(Bus& bus, GainRamp beat_dip) {
    for (auto& voice : voices_) {
        voice.render(bus, beat_dip);
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.age >= voice.duration || voice.fader.level == 0; });
}

int Voices::sounding() const {
    return static_cast<int>(std::ranges::count(voices_, false, &Voice::stolen));
}

bool Voices::prominent(Urgency urgency) const {
    return std::ranges::any_of(voices_, [&](const Voice& voice) {
        return voice.playing.urgency == urgency && voice.age < 0.8F * voice.duration;
    });
}

}  // namespace sz
