#pragma once

#include <bitset>
#include <deque>
#include <map>

#include <SDL_events.h>
#include <imgui.h>

#include "client/platform/display.hpp"
#include "client/platform/owned.hpp"
#include "client/studio/gui_font.hpp"
#include "common/base/time.hpp"

namespace sz::studio {

/// Dear ImGui in the game's window. Its triangles join the frame's draw list, so screenshots show them too.
class Gui {
public:
    /// The display must outlive it.
    explicit Gui(const Display& display);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void hear(const SDL_Event& event) { events_.push_back(event); }
    /// Hears every waiting event, for a program that has no other use for them. True if one asks it to quit.
    [[nodiscard]] bool hear_all();

    /// For when something else has had the events for a while.
    void forget_input();
    /// Whether a press of this key has been heard, and is waiting for its frame.
    [[nodiscard]] bool has_waiting_press(SDL_Scancode key) const;
    /// By the key's place on the keyboard. However short a press is, this is true for a frame.
    [[nodiscard]] bool is_held(SDL_Scancode key) const { return held_[key]; }

    /// Text outside the European alphabets can be drawn from the next `begin` on.
    void need_glyphs(std::string_view text) { font_.need(text); }

    void begin(Instant now);
    void end(DrawList& list);
    /// As of the last frame.
    [[nodiscard]] bool wants_mouse() const { return wants_mouse_; }

    /// Logs where a control is whenever that changes, for scripts that work the window.
    void note_landmark(const std::string& name, glm::ivec2 place);

private:
    void feed_events();

    const Display* display_;
    ImGuiContext* context_;
    GuiFont font_;
    std::bitset<SDL_NUM_SCANCODES> held_;
    std::deque<SDL_Event> events_;
    std::map<std::string, glm::ivec2> landmarks_;
    Owned<char, SDL_free> pasted_;
    Instant last_frame_{};
    bool wants_mouse_ = false;
};

/// Adds what one of ImGui's commands draws. `scale` takes its places to layout units.
void add_triangles(Layer& layer, const ImDrawList& source, const ImDrawCmd& command, float scale);

/// What ImGui calls a picture. The pointer must stay where it is until the frame ends.
[[nodiscard]] inline ImTextureID texture_of(std::shared_ptr<const Picture>& picture) {
    return &picture;
}

/// Where a key is in ImGui's table of keys.
[[nodiscard]] constexpr ImGuiKey key_index(SDL_Keycode key) {
    key = key == SDLK_KP_ENTER ? SDLK_RETURN : key;
    return static_cast<ImGuiKey>((key & SDLK_SCANCODE_MASK) != 0 ? 128 + (key & 0xff) : key & 0x7f);
}

}  // namespace sz::studio
