#pragma once

// Recipes for sounds and music. docs/sound.md explains the keys to authors.

#include "common/content/refs.hpp"

namespace sz {

inline constexpr Range hertz_range = between(decimal(20), decimal(16000));
inline constexpr Range seconds_range = between(decimal(0), decimal(4));
inline constexpr Range share_range = between(decimal(0), decimal(1));
inline constexpr Range gain_range = between(decimal(0), decimal(2));

enum class Waveform { sine, triangle, saw, square, noise };
constexpr auto names_of(Waveform /*wave*/) {
    return words("sine", "triangle", "saw", "square", "noise");
}

/// The frequencies that a filter lets through.
enum class Passband { low, band, high };
constexpr auto names_of(Passband /*band*/) {
    return words("low", "band", "high");
}

/// Files write [rate, depth].
using Wobble = std::array<Decimal, 2>;

/// One oscillator, through a filter and an envelope. Times are in seconds and frequencies in hertz.
struct SoundLayer {
    Waveform wave = Waveform::sine;
    Decimal volume = decimal(1);
    Decimal pan;
    std::vector<Decimal> pitch{decimal(440)};  ///< It glides through these.
    std::optional<Decimal> glide;              ///< The time that pitch and cutoff take; otherwise the whole note.
    Passband filter = Passband::low;
    std::vector<Decimal> cutoff;  ///< It glides through these. With none there is no filter.
    Decimal resonance;
    Decimal drive;
    Wobble fm{};       ///< The modulator's frequency as a multiple of the pitch, and its index at full loudness.
    Wobble vibrato{};  ///< The depth is in semitones.
    Wobble tremolo{};  ///< A depth of 1 reaches silence.
    Decimal delay;
    Decimal attack = decimal(0.002);
    Decimal hold;
    Decimal decay = decimal(0.2);
    bool sustain = false;       ///< In a song, it holds until its note ends.
    std::vector<int> notes{0};  ///< It is struck once for each, shifted by that many semitones.
    Decimal every = decimal(0.1);

    template <class Archive>
    void serialize(Archive& archive) {
        constexpr auto wobble_range = between(decimal(0), decimal(100));
        archive(field("wave", wave), field("volume", volume, gain_range), field("pan", pan, plus_or_minus(decimal(1))),
                list("pitch", pitch, {1, 6}, hertz_range), field("glide", glide, between(decimal(0.005), decimal(4))),
                field("filter", filter), list("cutoff", cutoff, {0, 6}, hertz_range),
                field("resonance", resonance, share_range), field("drive", drive, between(decimal(0), decimal(10))),
                field("fm", fm, between(decimal(0), decimal(12))), field("vibrato", vibrato, wobble_range),
                field("tremolo", tremolo, wobble_range), field("delay", delay, seconds_range),
                field("attack", attack, between(decimal(0.001), decimal(4))), field("hold", hold, seconds_range),
                field("decay", decay, between(decimal(0.01), decimal(4))), field("sustain", sustain),
                list("notes", notes, {1, 12}, plus_or_minus(36)),
                field("every", every, between(decimal(0.02), decimal(1))));
    }
};

inline constexpr int max_sound_layers = 4;

/// A recipe for a sound effect, or for an instrument, which sounds as written at the A above middle C.
struct Sound {
    Decimal volume = decimal(1);
    Decimal vary;                   ///< Each playing is shifted by up to this many semitones, either way.
    Decimal reverb = decimal(0.2);  ///< The share that is sent to the hall.
    Decimal gap = decimal(0.04);    ///< As an effect it does not start again this soon, unless louder.
    std::vector<SoundLayer> layers;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("volume", volume, gain_range), field("vary", vary, between(decimal(0), decimal(12))),
                field("reverb", reverb, share_range), field("gap", gap, seconds_range),
                list("layers", layers, {0, max_sound_layers}));
    }
};

inline constexpr int max_song_sections = 32;

/// Three octaves of degrees, starting one below the key.
inline constexpr std::string_view note_names = "ABCDEFG1234567abcdefg";

/// One instrument's part in a song.
struct SongTrack {
    SoundRef sound;
    Decimal volume = decimal(1);
    Decimal pan;
    Decimal echo;
    Decimal pump;  ///< How far it dips on each beat, to make room for the bass drum.
    int octave = 0;
    int step = 1;                              ///< Sixteenth notes for each character of a pattern.
    bool follow = false;                       ///< Its degrees count from the chord's root, not the key's.
    std::vector<int> stack{0};                 ///< Each note sounds once for each, that many degrees higher.
    std::vector<Named<std::string>> patterns;  ///< Each name is one character.
    std::string play;                          ///< The pattern for each section, over and over. A dot is none.
    std::string boss;                          ///< The same, in a boss fight.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("sound", sound), field("volume", volume, gain_range),
                field("pan", pan, plus_or_minus(decimal(1))), field("echo", echo, share_range),
                field("pump", pump, share_range), field("octave", octave, plus_or_minus(3)),
                field("step", step, between(1, 16)), field("follow", follow),
                list("stack", stack, {1, 4}, plus_or_minus(14)),
                list("patterns", patterns, {1, 12}, Count<OwnLimits>{{1, 96}, {}}),
                list("play", play, {0, max_song_sections}), list("boss", boss, {0, max_song_sections}));
    }
};

/// The tempo and harmony of one variant of a song.
struct SongForm {
    int tempo = 110;
    std::vector<int> scale{0, 2, 3, 5, 7, 8, 10};  ///< The seven degrees, in semitones above the key.
    std::vector<std::string> chords{"1111"};       ///< For each section, the root degrees of its four bars.

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("tempo", tempo, between(60, 200)), list("scale", scale, {7, 7}, between(0, 11)),
                list("chords", chords, {1, max_song_sections}, Count<OwnLimits>{{4, 4}, {}}));
    }
};

/// A recipe for a loop of music.
struct Song {
    int key = 57;  ///< The MIDI number of degree 1.
    SongForm play;
    std::optional<SongForm> boss;  ///< Without it, the music goes on unchanged through a boss fight.
    std::vector<Named<SongTrack>> tracks;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("key", key, between(36, 84)), field("play", play), field("boss", boss),
                list("track", tracks, {0, 12}));
    }
};

/// The music that belongs to no stage. The game's own effects are found by name, and so need no entry.
struct SoundBank {
    SongRef title;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("title", title));
    }
};

}  // namespace sz
