// The list of definitions, and the making of new ones.

#include <fmt/format.h>
#include <imgui_stdlib.h>
#include <spdlog/spdlog.h>

#include "client/studio/editor.hpp"
#include "common/base/text.hpp"

namespace sz::studio {
namespace {

/// Something to start from, where the least that is valid would show nothing.
Datum first_draft(const Blueprint& blueprint, std::string_view section, const Datum& whole) {
    const std::map<std::string_view, std::string_view> drafts{
        {"path", "duration = 8\npoints = [[-400, 180, 1100], [-120, 120, 750], [90, 80, 420], [0, 80, -60]]"},
        {"stage", "title = 'New stage'\nstep = [{ say = 'Here they come.' }]"},
        {"formation", "rows = ['d.d', '.d.']\nlegend = { d = 'dart' }"},
        {"enemy",
         "tags = ['flyer']\nradius = 15\nhealth = 30\nmodel = { mesh = 'dart', size = 16 }\nmoves = [{ kind = "
         "'cruise', speed = 150 }]"},
        {"weapon", "period = 2"},
        {"sound", "layers = [{ pitch = [880, 220] }]"},
        {"mesh", "part = [{ points = [[0, 0, -1], [1, 0, 1], [0, 0.5, 1], [0, -0.3, 1]], both = true }]"}};
    auto draft = starter(blueprint, whole);
    const auto better = parse_datum(drafts.contains(section) ? drafts.at(section) : "").value();
    for (const auto& key : better.keys) {
        draft.put(key) = better[key];
    }
    if (section == "boss") {
        draft.put("phase").items[0].put("targets") = Datum::list({Datum::of(draft["part"].keys[0])});
    }
    return draft;
}

}  // namespace

void Editor::list_definition(const KeyPath& definition) {
    const bool faulty = std::ranges::any_of(workshop_.problems(),
                                            [&](const Problem& problem) { return lies_in(problem.where, definition); });
    ImGui::PushStyleColor(ImGuiCol_Text, tone(faulty                       ? error_ink
                                              : workshop_.owns(definition) ? inks::yellow
                                                                           : ink(0xb4c4de)));
    if (ImGui::Selectable(definition.back().c_str(), definition == definition_)) {
        next_ = definition;
    }
    ImGui::PopStyleColor();
    landmark(fmt::format("open {} {}", definition.front(), definition.back()));
    if (reveal_ && definition == definition_ && !ImGui::IsItemVisible()) {
        ImGui::SetScrollHereY();
    }
}

void Editor::list_replacements() {
    const auto& replacements = workshop_.replacements();
    if (replacements.empty() || !filter_.empty()) {
        return;
    }
    const bool open =
        ImGui::TreeNodeEx("replacements", ImGuiTreeNodeFlags_SpanAvailWidth, "Replaces %zu", replacements.size());
    landmark("Replaces");
    explain("What your folder replaces of the game's own content");
    if (open) {
        for (const auto& each : replacements) {
            list_problem(each, fmt::format("{}", fmt::join(each.where, ".")), inks::yellow);
        }
        ImGui::TreePop();
    }
    ImGui::Separator();
}

void Editor::draw_library() {
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##find", "Find", &filter_);
    if (ImGui::IsItemDeactivated()) {
        spdlog::debug("found [{}]", filter_);
    }
    landmark("Find");
    ImGui::BeginChild("definitions");
    list_replacements();
    for (const auto* each : {"stage", "path", "formation", "boss", "enemy", "weapon", "mesh", "sky", "sound", "song",
                             "mode", "difficulty", "upgrade", "tag"}) {
        const std::string section = each;
        auto names = workshop_.whole()[section].keys;
        std::erase_if(names, [&](const auto& name) { return !name.contains(filter_); });
        std::ranges::sort(names);
        if (names.empty() && !filter_.empty()) {
            continue;
        }
        ImGui::PushID(filter_.empty() ? "all" : "found");
        if (!filter_.empty() || (reveal_ && section == definition_[0])) {
            ImGui::SetNextItemOpen(true);
        }
        const bool open =
            ImGui::TreeNodeEx(each, ImGuiTreeNodeFlags_AllowItemOverlap | ImGuiTreeNodeFlags_SpanAvailWidth |
                                        ImGuiTreeNodeFlags_NoTreePushOnOpen);
        ImGui::PushID(each);
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - 21);
        if (ImGui::SmallButton("+")) {
            ImGui::OpenPopup("name");
        }
        landmark("new " + section);
        offer_new(section, {});
        ImGui::Indent(20);
        for (const auto& name : open ? names : KeyPath{}) {
            list_definition({section, name});
        }
        ImGui::Unindent(20);
        ImGui::PopID();
        ImGui::PopID();
    }
    ImGui::Separator();
    for (const auto& section : blueprint_.inner) {
        if (section.kind == Blueprint::Kind::record && section.name.contains(filter_)) {
            list_definition({std::string{section.name}});
        }
    }
    reveal_ = false;
    ImGui::EndChild();
}

/// The popup that asks for a name. With no model, the definition is a fresh one.
void Editor::offer_new(const std::string& section, const Datum& model) {
    if (!ImGui::BeginPopup("name")) {
        return;
    }
    const auto& whole = workshop_.whole();
    if (ImGui::IsWindowAppearing()) {
        new_name_ = whole[section].unused_key(model ? definition_.back() : "new_" + section);
        ImGui::SetKeyboardFocusHere();
    }
    const bool entered = ImGui::InputText(
        "##name", &new_name_,
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CharsNoBlank);
    if (ImGui::IsItemActive()) {
        landmark("name of " + section);
    }
    const bool fits = !new_name_.empty() && new_name_.size() <= max_name_bytes && !new_name_.contains("##") &&
                      !whole[section][new_name_];
    ImGui::SameLine();
    if ((action("Make it", {}, fits) || entered) && fits) {
        next_ = {section, new_name_};
        change(*next_, model ? model : first_draft(blueprint_.at(*next_), section, whole));
        ImGui::CloseCurrentPopup();
    } else if (!fits) {
        ImGui::TextDisabled("It needs a name of its own, of 1 to %d bytes.", max_name_bytes);
    }
    ImGui::EndPopup();
}

}  // namespace sz::studio
