#include "client/audio/notation.hpp"

#include <algorithm>
#include <ranges>

#include "common/content/content.hpp"

namespace sz {
namespace {

constexpr int scale_degrees = 7;

std::optional<int> degree_named(char name) {
    const auto place = note_names.find(name);
    return place == std::string_view::npos ? std::nullopt : std::optional{static_cast<int>(place) - scale_degrees};
}

std::optional<WrittenNote> read_note(std::string_view pattern, int step) {
    auto marks = pattern | std::views::filter([](char mark) { return mark != ' '; });
    const auto length = std::ranges::distance(marks);
    if (length == 0) {
        return std::nullopt;
    }
    auto mark = std::ranges::next(marks.begin(), step % length);
    WrittenNote note{.degree = degree_named(*mark), .gain = *mark == 'o' ? 0.45F : 1};
    if (!note.degree && *mark != 'x' && *mark != 'o') {
        return std::nullopt;
    }
    for (++mark; mark != marks.end() && *mark == '-'; ++mark) {
        ++note.sixteenths;
    }
    return note;
}

}  // namespace

int Arrangement::chord_root(int sixteenth) const {
    const auto& bars = form().chords[sixteenth / sixteenths_per_section];
    return degree_named(bars[sixteenth % sixteenths_per_section / sixteenths_per_bar]).value_or(0);
}

std::optional<WrittenNote> Arrangement::note_at(const SongTrack& track, int sixteenth) const {
    const std::string_view order = boss_ ? track.boss : track.play;
    const int in_section = sixteenth % sixteenths_per_section;
    if (order.empty() || in_section % track.step != 0) {
        return std::nullopt;
    }
    const auto pattern = index_of(track.patterns, order.substr(sixteenth / sixteenths_per_section % order.size(), 1));
    auto note = pattern ? read_note(track.patterns[*pattern].value, in_section / track.step) : std::nullopt;
    if (note) {
        note->sixteenths = std::min(note->sixteenths * track.step, sixteenths_per_section - in_section);
        if (note->degree && track.follow) {
            *note->degree += chord_root(sixteenth);
        }
    }
    return note;
}

int Arrangement::semitones(const SongTrack& track, int degree) const {
    constexpr int concert_a = 69;
    const int in_octave = (degree % scale_degrees + scale_degrees) % scale_degrees;
    const int octave = track.octave + (degree - in_octave) / scale_degrees;
    return song_->key - concert_a + 12 * octave + form().scale[in_octave];
}

}  // namespace sz
