#include "client/studio/song_chart.hpp"

#include "client/studio/controls.hpp"
#include "client/view/palette.hpp"

namespace sz::studio {
namespace {

void draw_track(ImDrawList& list, const Arrangement& arrangement, const SongTrack& track, const Box& row, Ink colour) {
    constexpr float degrees_shown = 28;  // Four octaves, from one below the key.
    const float pitch = row.width / static_cast<float>(arrangement.sixteenths());
    for (int sixteenth = 0; sixteenth < arrangement.sixteenths(); ++sixteenth) {
        if (const auto note = arrangement.note_at(track, sixteenth)) {
            const float height = note->degree ? saturate(static_cast<float>(*note->degree + 7) / degrees_shown) : 0.5F;
            const glm::vec2 at{row.x + pitch * static_cast<float>(sixteenth),
                               glm::mix(row.bottom() - 5, row.y + 5, height)};
            const glm::vec2 reach{0, note->degree ? 1.5F : 6 * note->gain};
            const glm::vec2 length{std::max(pitch * static_cast<float>(note->sixteenths), 1.0F), 0};
            list.AddRectFilled(im(at - reach), im(at + reach + length), tone(colour));
        }
    }
}

}  // namespace

void draw_song_chart(const Arrangement& arrangement) {
    constexpr float names_width = 84;
    constexpr float ruler_height = 20;
    const auto& tracks = arrangement.song().tracks;
    const auto corner = vec(ImGui::GetCursorScreenPos());
    const auto room = vec(ImGui::GetContentRegionAvail());
    auto& list = *ImGui::GetWindowDrawList();
    Box row{corner.x + names_width, corner.y + ruler_height, room.x - names_width,
            std::min((room.y - ruler_height) / static_cast<float>(std::max<std::size_t>(tracks.size(), 1)), 70.0F)};
    for (std::size_t index = 0; const auto& [name, track] : tracks) {
        const auto colour = seat_ink(all_seats[index++ % max_seats], Palette::normal);
        list.AddText({corner.x, row.centre().y - 8}, tone(colour), name.c_str());
        list.AddRectFilled({row.x, row.y + 1}, {row.right(), row.bottom() - 1}, tone(well_ink));
        draw_track(list, arrangement, track, row, colour);
        row.y += row.height;
    }
    const auto sections = arrangement.form().chords.size();
    for (std::size_t section = 0; section < sections; ++section) {
        const float x = row.x + row.width * static_cast<float>(section) / static_cast<float>(sections);
        list.AddLine({x, corner.y}, {x, row.y}, tone(ink(0x24345a)));
        list.AddText({x + 3, corner.y + 2}, tone(quiet_ink), std::to_string(section + 1).c_str());
    }
}

}  // namespace sz::studio
