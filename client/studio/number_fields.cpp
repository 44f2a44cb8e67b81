#include "client/studio/number_fields.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "client/studio/controls.hpp"
#include "client/studio/typed_number.hpp"

namespace sz::studio {
namespace {

Datum rounded_for(const Blueprint& blueprint, double number) {
    return Datum::of(blueprint.whole ? std::round(number) : std::round(number * 1000) / 1000);
}

/// An unseen control over the text field, which takes the mouse first. True if it was clicked without a drag.
bool drag_number(const Blueprint& blueprint, Datum& value, float width) {
    const double span = blueprint.high - blueprint.low;
    const bool round = value.number == std::round(value.number);
    const int decimals = blueprint.whole || (span > 300 && round) ? 0 : span <= 4 ? 3 : 2;
    const double pace = blueprint.whole ? std::clamp(span / 400, 0.05, 5.0) : std::clamp(span / 1000, 0.002, 1.0);
    const float start = ImGui::GetCursorPosX();
    ImGui::SetNextItemWidth(width);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 0);
    if (double number = value.number; ImGui::DragScalar(
            "##drag", ImGuiDataType_Double, &number, static_cast<float>(pace), &blueprint.low, &blueprint.high,
            fmt::format("%.{}f", decimals).c_str(), ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput)) {
        value = rounded_for(blueprint, number);
    }
    ImGui::PopStyleVar();
    const bool clicked = ImGui::IsItemDeactivated() && !ImGui::IsItemDeactivatedAfterEdit();
    explain(fmt::format("From {:g} to {:g}. Drag, or click to type.", blueprint.low, blueprint.high));
    ImGui::SameLine();
    ImGui::SetCursorPosX(start);
    return clicked;
}

}  // namespace

void NumberFields::edit(const Blueprint& blueprint, const KeyPath& path, Datum& value, float width) {
    auto& entry = entries_[path];
    const auto before = value;
    if (!entry.text && drag_number(blueprint, value, width)) {
        ImGui::SetKeyboardFocusHere();
    }
    if (value != before) {
        entry.error.clear();
    }
    const auto shown = fmt::format("{:g}{}", value.number, blueprint.unit);
    auto text = entry.text.value_or(shown);
    ImGui::SetNextItemWidth(width);
    ImGui::InputText("##number", &text, ImGuiInputTextFlags_AutoSelectAll);
    const bool typing = ImGui::IsItemActive();
    if (const bool finished = std::exchange(entry.finished, false); entry.text && (finished || !typing)) {
        entry.error.clear();
        if (const auto number = parse_typed_number(text, blueprint); text != shown && number) {
            value = rounded_for(blueprint, *number);
        } else if (text != shown) {
            refusal_ = entry.error = number.error();
        }
    }
    entry.text = typing ? std::optional{text} : std::nullopt;
}

void NumberFields::show_errors(const KeyPath& path) const {
    for (auto each = entries_.lower_bound(path); each != entries_.end() && lies_in(each->first, path); ++each) {
        if (!each->second.error.empty()) {
            say(each->second.error, error_ink);
        }
    }
}

void NumberFields::finish_typing() {
    for (auto& [path, entry] : entries_) {
        entry.finished = entry.text.has_value();
    }
}

}  // namespace sz::studio
