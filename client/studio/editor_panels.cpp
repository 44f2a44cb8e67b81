#include <imgui_stdlib.h>

#include "client/studio/editor.hpp"
#include "client/studio/form.hpp"
#include "common/base/text.hpp"
#include "common/content/toml_file.hpp"

namespace sz::studio {

void Editor::draw_panels() {
    const auto room = vec(ImGui::GetContentRegionAvail());
    const float fields_width = std::min(room.x * 0.3F, 440.0F);
    ImGui::BeginChild("library", {std::min(room.x * 0.145F, 220.0F), 0}, true);
    draw_library();
    ImGui::EndChild();

    const auto before = workshop_.whole().at(definition_);
    auto draft = before;
    // A click that selects another step also ends the typing in a field of this one, which must be drawn once more.
    const auto selected = selected_;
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
        draw_fields(desk, selected);
    }
    ImGui::EndChild();
    step_ = definition_[0] == "stage" ? selected_ : step_;
    if (draft != before) {
        change(definition_, draft);
    }
}

void Editor::draw_heading(Datum& draft) {
    const bool own = workshop_.owns(definition_);
    ImGui::AlignTextToFramePadding();
    say_briefly(definition_.back(), inks::cyan);
    ImGui::SameLine();
    ImGui::TextDisabled("%s", own ? workshop_.file_of(definition_).filename().string().c_str() : "the game's own");
    explain(own ? "" : "The first change copies it into your folder.");
    if (std::ranges::any_of(workshop_.replacements(),
                            [&](const Problem& each) { return lies_in(each.where, definition_); })) {
        ImGui::SameLine();
        say_briefly("replaces the game's", inks::yellow);
    }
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

void Editor::draw_fields(const Desk& desk, std::size_t selected) {
    if (!ImGui::BeginTabBar(definition_[0].c_str())) {
        return;
    }
    const std::string list = definition_[0] == "stage" ? "step" : definition_[0] == "boss" ? "part" : "";
    if (selected < desk.draft[list].items.size()) {
        tab(list == "step" ? "Step" : "Part", [&] { draw_selected(desk, list, selected); });
    }
    tab("Fields", [&] { edit_fields(workshop_, numbers_, desk.blueprint, definition_, desk.draft); });
    ImGui::EndTabBar();
}

/// The fields of a stage's step or a boss's part, and the formation that a step sends.
void Editor::draw_selected(const Desk& desk, const std::string& list, std::size_t selected) {
    auto& all = desk.draft.put(list);
    const auto key = all.keys.empty() ? std::to_string(selected) : all.keys[selected];
    say(all.keys.empty() ? fmt::format("Step {} of {}", selected + 1, all.items.size()) : key, inks::cyan);
    auto& chosen = all.items[selected];
    const KeyPath used{"formation", chosen["wave"]["formation"].text};
    if (auto formation = workshop_.whole().at(used);
        formation &&
        ImGui::CollapsingHeader(fmt::format("Formation {}###grid", used[1]).c_str(), ImGuiTreeNodeFlags_DefaultOpen)) {
        edit_formation(workshop_, formation);
        change(used, formation);
        ImGui::Separator();
    }
    edit_fields(workshop_, numbers_, desk.blueprint.at({list, key}), below(below(definition_, list), key), chosen);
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
    if (guard_for(file.text) != 0) {
        say(guard_help, inks::yellow);
    }
    auto text = with_plain_line_ends(with_toml_line_ends(file.text));
    if (ImGui::InputTextMultiline(("##" + path.string()).c_str(), &text, {-1, -1},
                                  file.own ? guard_for(text) : ImGuiInputTextFlags_ReadOnly)) {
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
        list_problem(problem, problem.file.empty() ? problem.cause : line, error_ink);
    }
}

/// A line that leads to its place when it is clicked.
void Editor::list_problem(const Problem& problem, const std::string& label, Ink colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, tone(colour));
    ImGui::PushID(&problem);
    if (ImGui::Selectable(label.c_str())) {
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

}  // namespace sz::studio
