#pragma once

#include "client/audio/notation.hpp"
#include "client/audio/processors.hpp"
#include "client/audio/voices.hpp"

namespace sz {

/// Plays one song round and round. Notes and echoes ring on over the end of the loop, so it has no seam.
class Band {
public:
    /// The choice must have content.
    explicit Band(MusicChoice choice);

    [[nodiscard]] const MusicChoice& choice() const { return choice_; }
    [[nodiscard]] Bus render();

private:
    void strike_notes();

    MusicChoice choice_;
    Arrangement arrangement_;
    Voices voices_{32};
    Echo echo_;
    int next_sixteenth_ = 0;
    double until_next_ = 0;  ///< Seconds.
    Fader beat_dip_{0};
};

}  // namespace sz
