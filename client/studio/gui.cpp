#include "client/studio/gui.hpp"

#include <SDL.h>
#include <spdlog/spdlog.h>

#include "client/studio/controls.hpp"
#include "client/studio/key_watch.hpp"

namespace sz::studio {
namespace {

void set_style() {
    auto& style = ImGui::GetStyle();
    style.WindowRounding = style.ChildRounding = style.PopupRounding = 5;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.FramePadding = {6, 4};
    style.ItemSpacing = {6, 5};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 11;
    const auto paint = [&](std::uint32_t rgb, float opacity, std::initializer_list<ImGuiCol> parts) {
        for (const auto part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(tone(ink(rgb), opacity));
        }
    };
    paint(0xdce6f8, 1, {ImGuiCol_Text});
    paint(0x7888a8, 1, {ImGuiCol_TextDisabled});
    paint(0x0b1020, 0.94F, {ImGuiCol_WindowBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed});
    paint(0x111a30, 1, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    paint(0x24345a, 1,
          {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered, ImGuiCol_ScrollbarGrab,
           ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    paint(0x18233e, 1, {ImGuiCol_FrameBg, ImGuiCol_Tab});
    paint(0x1d3a62, 1, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TitleBgActive, ImGuiCol_FrameBgActive});
    paint(0x245c90, 1, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive});
    paint(0x2a80b8, 1, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram});
    paint(0x35e6ff, 1, {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines});
    paint(0x000000, 0.55F, {ImGuiCol_ModalWindowDimBg});
}

void map_keys(ImGuiIO& io) {
    const std::initializer_list<std::pair<ImGuiKey, SDL_Keycode>> keys{{ImGuiKey_Tab, SDLK_TAB},
                                                                       {ImGuiKey_LeftArrow, SDLK_LEFT},
                                                                       {ImGuiKey_RightArrow, SDLK_RIGHT},
                                                                       {ImGuiKey_UpArrow, SDLK_UP},
                                                                       {ImGuiKey_DownArrow, SDLK_DOWN},
                                                                       {ImGuiKey_PageUp, SDLK_PAGEUP},
                                                                       {ImGuiKey_PageDown, SDLK_PAGEDOWN},
                                                                       {ImGuiKey_Home, SDLK_HOME},
                                                                       {ImGuiKey_End, SDLK_END},
                                                                       {ImGuiKey_Insert, SDLK_INSERT},
                                                                       {ImGuiKey_Delete, SDLK_DELETE},
                                                                       {ImGuiKey_Backspace, SDLK_BACKSPACE},
                                                                       {ImGuiKey_Space, SDLK_SPACE},
                                                                       {ImGuiKey_Enter, SDLK_RETURN},
                                                                       {ImGuiKey_Escape, SDLK_ESCAPE},
                                                                       {ImGuiKey_A, SDLK_a},
                                                                       {ImGuiKey_C, SDLK_c},
                                                                       {ImGuiKey_V, SDLK_v},
                                                                       {ImGuiKey_X, SDLK_x},
                                                                       {ImGuiKey_Y, SDLK_y},
                                                                       {ImGuiKey_Z, SDLK_z}};
    for (const auto& [name, key] : keys) {
        io.KeyMap[name] = key_index(key);
    }
}

void press_key(ImGuiIO& io, const SDL_KeyboardEvent& event) {
    const auto& key = event.keysym;
    // In other alphabets, shortcuts go by where the Latin letters would be.
    const bool foreign = key.sym > SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
    if (!foreign || key.scancode <= SDL_SCANCODE_Z) {
        io.KeysDown[key_index(foreign ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym)] =
            event.state == SDL_PRESSED;
    }
    io.KeyCtrl = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
    io.KeyAlt = (key.mod & KMOD_ALT) != 0;
}

}  // namespace

Gui::Gui(const Display& display) : display_{&display}, context_{ImGui::CreateContext()} {
    ImGui::SetCurrentContext(context_);
    auto& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.UserData = this;
    io.ConfigDragClickToInputText = true;
    io.ConfigWindowsMoveFromTitleBarOnly = true;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.ClipboardUserData = this;
    io.SetClipboardTextFn = [](void* /*gui*/, const char* text) { SDL_SetClipboardText(text); };
    io.GetClipboardTextFn = [](void* gui) {
        auto& pasted = static_cast<Gui*>(gui)->pasted_;
        pasted.reset(SDL_GetClipboardText());
        static_cast<Gui*>(gui)->need_glyphs(pasted.get());
        return static_cast<const char*>(pasted.get());
    };
    map_keys(io);
    set_style();
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
}

bool Gui::hear_all() {
    bool quit = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        quit = quit || event.type == SDL_QUIT;
        hear(event);
    }
    return quit;
}

/// ImGui sees only how things stand at each frame. So a press gets a frame to itself, and however slow the frames are,
/// none is lost or lands in the wrong place.
void Gui::feed_events() {
    auto& io = ImGui::GetIO();
    bool moved = false;
    for (bool pressed = false; !pressed && !events_.empty(); events_.pop_front()) {
        const auto& event = events_.front();
        const bool is_key = (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.repeat == 0;
        const bool is_button = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (is_key) {
            // A key that only types need not wait, or fast typing would fall behind.
            pressed =
                !io.WantTextInput || io.KeyCtrl || event.key.keysym.sym < ' ' || event.key.keysym.sym >= SDLK_DELETE;
        }
        pressed = pressed || is_button;
        if (pressed && moved) {
            return;
        }
        if (is_key) {
            press_key(io, event.key);
            held_[event.key.keysym.scancode] = event.key.state == SDL_PRESSED;
        } else if (is_button && event.button.button <= SDL_BUTTON_RIGHT) {
            io.MouseDown[std::array{0, 0, 2, 1}[event.button.button]] = event.button.state == SDL_PRESSED;
        } else if (event.type == SDL_MOUSEMOTION) {
            io.MousePos = im(glm::vec2{event.motion.x, event.motion.y} - glm::vec2{0, display_->picture_area().y});
            moved = true;
        } else if (event.type == SDL_MOUSEWHEEL) {
            io.MouseWheel += static_cast<float>(event.wheel.y);
        } else if (event.type == SDL_TEXTINPUT) {
            io.AddInputCharactersUTF8(event.text.text);
            need_glyphs(event.text.text);
            moved = true;
        }
    }
}

void Gui::forget_input() {
    ImGui::SetCurrentContext(context_);
    ImGui::GetIO().ClearInputKeys();
    events_.clear();
    held_.reset();
}

bool Gui::has_waiting_press(SDL_Scancode key) const {
    return std::ranges::any_of(events_, [&](const SDL_Event& event) { return is_press_of(key, event); });
}

void Gui::begin(Instant now) {
    ImGui::SetCurrentContext(context_);
    auto& io = ImGui::GetIO();
    io.DisplaySize = {display_->picture_area().width, display_->picture_area().height};
    // No longer than this, or a key that is down for one slow frame would repeat.
    io.DeltaTime = static_cast<float>(std::clamp(Seconds{now - std::exchange(last_frame_, now)}.count(), 1e-4, 0.1));
    feed_events();
    font_.update(io, static_cast<float>(display_->pixel_size().y) / io.DisplaySize.y);
    ImGui::NewFrame();
}

void Gui::end(DrawList& list) {
    ImGui::Render();
    wants_mouse_ = ImGui::GetIO().WantCaptureMouse;
    const auto& data = *ImGui::GetDrawData();
    for (int number = 0; number < data.CmdListsCount; ++number) {
        const auto* source = data.CmdLists[number];
        for (const auto& command : source->CmdBuffer) {
            add_triangles(list.overlay, *source, command, layout_height / data.DisplaySize.y);
        }
    }
}

void Gui::note_landmark(const std::string& name, glm::ivec2 place) {
    if (spdlog::should_log(spdlog::level::debug) && std::exchange(landmarks_[name], place) != place) {
        spdlog::debug("control [{}] at {} {}", name, place.x, place.y);
    }
}

}  // namespace sz::studio
