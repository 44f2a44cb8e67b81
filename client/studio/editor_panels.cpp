#include <imgui_stdlib.h>
#include <spdlog/spdlog.h>

#include "client/studio/editor.hpp"
#include "client/studio/form.hpp"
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

bool tab_item(const std::string& name) {
    const bool open = ImGui::BeginTabItem(name.c_str());
    landmark(name);
    if (open) {
        ImGui::BeginChild(name.c_str());
    }
    return open;
}

void end_tab_item() {
    ImGui::EndChild();
    ImGui::EndTabItem();
}

}  // namespace

void Editor::draw_panels() {
    const auto room = vec(ImGui::GetContentRegionAvail());
    const float fields_width = std::min(room.x * 0.3F, 440.0F);
    ImGui::BeginChild("library", {std::min(room.x * 0.145F, 220.0F), 0}, true);
    draw_library();
    ImGui::EndChild();

    const auto before = workshop_.whole().at(definition_);
    auto draft = before;
    const Desk desk{workshop_, blueprint_.at(definition_), previews_, definition_, draft, selected_};
    ImGui::SameLine();
    ImGui::BeginGroup();
    const auto problems = static_cast<float>(std::min<std::size_t>(workshop_.problems().size(), 4));
    ImGui::BeginChild("bench", {-fields_width, problems == 0 ? 0 : -24 - 19 * problems}, true);
    if (!text_file_.empty()) {
        draw_text();
    } else if (!before) {
        say("Choose a definition on the left, or make one with +.", quiet_ink);
    } else {
        draw_heading(draft);
        draw_bench(desk);
    }
    ImGui::EndChild();
    if (problems > 0) {
        ImGui::BeginChild("problems", {-fields_width, 0}, true);
        draw_problems();
        ImGui::EndChild();
    }
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginChild("fields", {0, 0}, true);
    if (before && draft && text_file_.empty()) {
        draw_fields(desk);
    }
    ImGui::EndChild();
    step_ = definition_[0] == "stage" ? selected_ : step_;
    if (draft != before) {
        change(definition_, draft);
    }
}

void Editor::draw_library() {
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##find", "Find", &filter_);
    if (ImGui::IsItemDeactivated()) {
        spdlog::debug("found [{}]", filter_);
    }
    landmark("Find");
    ImGui::BeginChild("definitions");
    const auto entry = [&](const KeyPath& definition) {
        const bool faulty = std::ranges::any_of(
            workshop_.problems(), [&](const Problem& problem) { return lies_in(problem.where, definition); });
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
    };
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
            entry({section, name});
        }
        ImGui::Unindent(20);
        ImGui::PopID();
        ImGui::PopID();
    }
    ImGui::Separator();
    for (const auto& section : blueprint_.inner) {
        if (section.kind == Blueprint::Kind::record && section.name.contains(filter_)) {
            entry({std::string{section.name}});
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

void Editor::draw_heading(Datum& draft) {
    const bool own = workshop_.owns(definition_);
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(tone(inks::cyan)), "%s", definition_.back().c_str());
    ImGui::SameLine();
    ImGui::TextDisabled("%s", own ? workshop_.file_of(definition_).filename().string().c_str() : "the game's own");
    explain(own ? "" : "The first change copies it into your folder.");
    ImGui::SameLine(0, 18);
    if (action("Text", "Show the file that holds it")) {
        text_file_ = workshop_.file_of(definition_);
    }
    if (definition_.size() < 2) {
        return;
    }
    ImGui::SameLine();
    if (action("Duplicate")) {
        ImGui::OpenPopup("name");
    }
    offer_new(definition_[0], draft);
    if (auto stage = workshop_.whole()["stage"][stage_]; definition_[0] == "path" && stage) {
        ImGui::SameLine();
        if (action("Put a wave on it", fmt::format("In the stage '{}', after its selected step", stage_))) {
            add_step(stage, step_, wave_step(workshop_.whole(), definition_[1]));
            next_ = {"stage", stage_};
            change(*next_, stage);
        }
    }
    ImGui::SameLine();
    if (action("Remove", "From your folder. The game's own comes back, if it has one of this name.", own)) {
        change(definition_, {});
    }
}

void Editor::draw_bench(const Desk& desk) {
    const std::map<std::string_view, std::function<void()>> benches{
        {"stage", [&] { stage_bench(desk); }},     {"path", [&] { path_bench(desk); }},
        {"boss", [&] { boss_bench(desk); }},       {"weapon", [&] { weapon_bench(desk); }},
        {"mesh", [&] { previews_.show_model(); }}, {"enemy", [&] { previews_.show_model(); }},
        {"sky", [&] { previews_.show_sky(); }},    {"sound", [&] { previews_.show_sound(); }},
        {"song", [&] { previews_.show_song(); }},  {"formation", [&] { edit_formation(workshop_, desk.draft); }}};
    if (const auto bench = benches.find(definition_[0]); bench != benches.end()) {
        bench->second();
    } else {
        say("This has only the fields on the right.", quiet_ink);
    }
}

void Editor::draw_fields(const Desk& desk) {
    if (!ImGui::BeginTabBar(definition_[0].c_str())) {
        return;
    }
    const std::string list = definition_[0] == "stage" ? "step" : definition_[0] == "boss" ? "part" : "";
    if (const auto& all = desk.draft[list];
        selected_ < all.items.size() && tab_item(list == "step" ? "Step" : "Part")) {
        const auto key = all.keys.empty() ? std::to_string(selected_) : all.keys[selected_];
        say(all.keys.empty() ? fmt::format("Step {} of {}", selected_ + 1, all.items.size()) : key, inks::cyan);
        auto& chosen = desk.draft.put(list).items[selected_];
        const KeyPath used{"formation", chosen["wave"]["formation"].text};
        if (auto formation = workshop_.whole().at(used);
            formation && ImGui::CollapsingHeader(fmt::format("Formation {}###grid", used[1]).c_str(),
                                                 ImGuiTreeNodeFlags_DefaultOpen)) {
            edit_formation(workshop_, formation);
            change(used, formation);
            ImGui::Separator();
        }
        edit_fields(workshop_, desk.blueprint.at({list, key}), below(below(definition_, list), key), chosen);
        end_tab_item();
    }
    if (tab_item("Fields")) {
        edit_fields(workshop_, desk.blueprint, definition_, desk.draft);
        end_tab_item();
    }
    ImGui::EndTabBar();
}

void Editor::draw_text() {
    const auto path = text_file_;
    if (action("Close the text")) {
        text_file_.clear();
    }
    ImGui::SameLine();
    const auto& file = workshop_.files().at(path);
    say(fmt::format("{}{}", path.filename().string(), file.own ? "" : ", which is the game's and can only be read"),
        quiet_ink);
    auto text = with_plain_line_ends(file.text);
    if (ImGui::InputTextMultiline(("##" + path.string()).c_str(), &text, {-1, -1},
                                  file.own ? 0 : ImGuiInputTextFlags_ReadOnly)) {
        for (auto at = file.text.contains("\r\n") ? text.find('\n') : std::string::npos; at != std::string::npos;
             at = text.find('\n', at + 2)) {
            text.insert(at, 1, '\r');
        }
        workshop_.rewrite(path, std::move(text));
    }
}

void Editor::draw_problems() {
    for (const auto& problem : workshop_.problems()) {
        const auto line = fmt::format("{}:{}  {}", problem.file.filename().string(), problem.line, problem.cause);
        ImGui::PushStyleColor(ImGuiCol_Text, tone(error_ink));
        ImGui::PushID(&problem);
        if (ImGui::Selectable(problem.file.empty() ? problem.cause.c_str() : line.c_str())) {
            if (problem.where.size() < 2 || blueprint_.find(problem.where[0]) == nullptr) {
                text_file_ = problem.file;
            } else {
                next_ = problem.where;
            }
        }
        ImGui::PopID();
        ImGui::PopStyleColor();
        explain(problem.cause);
    }
}

}  // namespace sz::studio
