#pragma once

#include "common/content/refs.hpp"

namespace sz {

/// A recipe for a sound effect.
struct Sound {
    Decimal volume = decimal(1);

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("volume", volume, between(decimal(0), decimal(2))));
    }
};

/// A recipe for a loop of music.
struct Song {
    int tempo = 110;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("tempo", tempo, between(60, 200)));
    }
};

/// The sounds that belong to no enemy, weapon or stage.
struct SoundBank {
    SongRef title;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("title", title));
    }
};

}  // namespace sz
