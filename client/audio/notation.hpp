#pragma once

// Reads a song's patterns.

#include <optional>
#include <string>
#include <vector>

#include "common/content/sound.hpp"

namespace sz {

inline constexpr int sixteenths_per_beat = 4;
inline constexpr int sixteenths_per_bar = 16;
inline constexpr int sixteenths_per_section = 64;

struct WrittenNote {
    std::optional<int> degree;  ///< Steps of the scale above the key. A drum has none.
    float gain = 1;
    int sixteenths = 1;
};

/// One variant of a song, which must outlive this.
class Arrangement {
public:
    Arrangement(const Song& song, bool boss) : song_{&song}, boss_{boss && song.boss} {}

    [[nodiscard]] const Song& song() const { return *song_; }
    [[nodiscard]] const SongForm& form() const { return boss_ ? *song_->boss : song_->play; }
    [[nodiscard]] int sixteenths() const { return static_cast<int>(form().chords.size()) * sixteenths_per_section; }
    [[nodiscard]] double sixteenth_seconds() const { return 60.0 / (form().tempo * sixteenths_per_beat); }

    /// The note, if any, that a track starts at a place in the loop.
    [[nodiscard]] std::optional<WrittenNote> note_at(const SongTrack& track, int sixteenth) const;
    /// From the A above middle C.
    [[nodiscard]] int semitones(const SongTrack& track, int degree) const;

private:
    [[nodiscard]] int chord_root(int sixteenth) const;

    const Song* song_;
    bool boss_;
};

}  // namespace sz
