#include "client/studio/controls.hpp"

#include <imgui_stdlib.h>

namespace sz::studio {

Gui& current_gui() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

void say(const std::string& text, Ink colour) {
    current_gui().need_glyphs(text);
    ImGui::PushStyleColor(ImGuiCol_Text, tone(colour));
    ImGui::TextWrapped("%s", text.c_str());
    ImGui::PopStyleColor();
}

void say_briefly(const std::string& text, Ink colour) {
    current_gui().need_glyphs(text);
    ImGui::TextColored({colour.r, colour.g, colour.b, 1}, "%s", text.c_str());
}

void explain(const std::string& text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsAnyItemActive()) {
        ImGui::SetTooltip("%s", text.c_str());
    }
}

void landmark(const std::string& name) {
    landmark(name, (vec(ImGui::GetItemRectMin()) + vec(ImGui::GetItemRectMax())) / 2.0F);
}

void landmark(const std::string& name, glm::vec2 place) {
    current_gui().note_landmark(name, place);
}

bool action(const std::string& label, const std::string& help, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label.c_str());
    ImGui::EndDisabled();
    landmark(label);
    explain(help);
    return pressed;
}

void tab(const char* name, const std::function<void()>& draw) {
    const bool open = ImGui::BeginTabItem(name);
    landmark(name);
    if (open) {
        ImGui::BeginChild(name);
        draw();
        ImGui::EndChild();
        ImGui::EndTabItem();
    }
}

bool key_pressed(SDL_Keycode key, bool with_ctrl) {
    const auto& io = ImGui::GetIO();
    const bool is_function_key = key >= SDLK_F1 && key <= SDLK_F12;
    return io.KeyCtrl == with_ctrl && (with_ctrl || is_function_key || !io.WantTextInput) &&
           ImGui::IsKeyPressed(key_index(key));
}

ImGuiInputTextFlags guard_for(std::string_view text) {
    const auto starts_four_bytes = [](unsigned char byte) { return byte >= 0xf0; };
    return std::ranges::any_of(text, starts_four_bytes) ? ImGuiInputTextFlags_ReadOnly : ImGuiInputTextFlags_None;
}

bool choose_name(const std::string& id, std::string& chosen, const std::vector<std::string>& names) {
    if (!ImGui::BeginCombo(id.c_str(), chosen.c_str(), ImGuiComboFlags_HeightLarge)) {
        return false;
    }
    // The field keeps its own text while it has the focus, and hands it over in every frame.
    std::string filter;
    bool entered = false;
    if (constexpr std::size_t few = 12; names.size() > few) {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::InputTextWithHint("##filter", "Type to find", &filter);
        entered = ImGui::IsKeyPressed(key_index(SDLK_RETURN));
    }
    bool changed = false;
    for (const auto& name : names) {
        current_gui().need_glyphs(name);
        if (name.contains(filter)) {
            ImGui::Selectable(name.c_str(), name == chosen);
            if (!changed && (ImGui::IsItemClicked() || entered)) {
                chosen = name;
                changed = true;
                ImGui::CloseCurrentPopup();
            }
        }
    }
    ImGui::EndCombo();
    return changed;
}

bool tick_name(const char* label, const std::string& name, Datum& list) {
    bool on = std::ranges::count(list.items, Datum::of(name)) > 0;
    const bool changed = ImGui::Checkbox(label, &on);
    if (changed && std::erase(list.elements(), Datum::of(name)) == 0) {
        list.items.push_back(Datum::of(name));
    }
    return changed;
}

Ink ink_of(const Datum& colour) {
    return colour.text.starts_with('#') ? ink(std::strtoul(&colour.text[1], nullptr, 16)) : inks::white;
}

std::string clock_text(double seconds) {
    const auto hundredths = std::llround(seconds * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

void Playhead::advance(double elapsed, double length) {
    // After a stall it plays on from where it was: a leap would count as a seek.
    seconds = std::clamp(seconds + (playing ? std::min(elapsed * speed, 0.9) : 0), 0.0, length);
    playing = playing && seconds < length;
}

void Playhead::controls(double length) {
    if (ImGui::Button(playing ? "Pause###run" : "Run###run", {56, 0}) || key_pressed(SDLK_SPACE)) {
        playing = !playing;
        seconds = playing && seconds >= length ? 0 : seconds;
    }
    explain("Space");
    ImGui::PushButtonRepeat(true);
    for (const int way : {-1, 1}) {
        ImGui::SameLine();
        if (ImGui::ArrowButton(way < 0 ? "back" : "on", way < 0 ? ImGuiDir_Left : ImGuiDir_Right) ||
            key_pressed(way < 0 ? SDLK_COMMA : SDLK_PERIOD)) {
            playing = false;
            // A little into the tick, so that rounding cannot show the one before.
            seconds = (std::floor(seconds * ticks_per_second) + way + 0.01) / ticks_per_second;
        }
        explain(way < 0 ? "One tick back (comma)" : "One tick on (full stop)");
        seconds += key_pressed(way < 0 ? SDLK_LEFT : SDLK_RIGHT) ? 5 * way : 0;
        speed *= key_pressed(way < 0 ? SDLK_DOWN : SDLK_UP) ? std::exp2(static_cast<float>(way)) : 1;
    }
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(84);
    speed = std::clamp(speed, 0.125F, 8.0F);
    ImGui::SliderFloat("##speed", &speed, 0.125F, 8, "%.2f\u00d7",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoInput);
    speed = ImGui::IsItemClicked(ImGuiMouseButton_Right) ? 1 : speed;
    explain("Speed (Up and Down). A right click resets it.");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    constexpr double start = 0;
    const auto label = fmt::format("{} of {}", clock_text(seconds), clock_text(length));
    ImGui::SliderScalar("##time", ImGuiDataType_Double, &seconds, &start, &length, label.c_str(),
                        ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    landmark("Time");
    seconds = std::max(key_pressed(SDLK_HOME) ? 0 : key_pressed(SDLK_END) ? length : seconds, 0.0);
}

}  // namespace sz::studio
