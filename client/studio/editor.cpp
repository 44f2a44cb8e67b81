// The editor's frame and its commands. editor_library.cpp and editor_panels.cpp have the rest.

#include "client/studio/editor.hpp"

#include <SDL.h>
#include <spdlog/spdlog.h>

namespace sz::studio {

Editor::Editor(Display& display, const std::filesystem::path& game_folder, const std::filesystem::path& folder,
               Volumes volumes, Play play)
    : display_{&display},
      play_{std::move(play)},
      gui_{display},
      canvas_{display.glyphs()},
      workshop_{game_folder, folder},
      previews_{display.glyphs(), volumes} {
    const auto& whole = workshop_.whole();
    const auto& stages = whole["stage"].keys;
    const auto own = std::ranges::find_if(stages, [&](const auto& name) { return workshop_.owns({"stage", name}); });
    const auto& first = whole["mode"][whole["rules"]["mode"].text]["stages"].item(0).text;
    open({"stage", own != stages.end() ? *own : first});
    tell(fmt::format("Editing {}", workshop_.folder().string()));
}

std::optional<Result<>> Editor::frame(Instant now) {
    const bool asked_to_quit = gui_.hear_all();
    for (const auto& [path, file] : workshop_.files()) {
        gui_.need_glyphs(path.string());
        gui_.need_glyphs(file.text);
    }
    gui_.need_glyphs(literal_of(workshop_.whole().at(definition_)));  // A file may write a character as an escape.
    gui_.begin(now);
    // A gesture is one step of undo, and is simulated when it ends. A mesh is quick enough to follow the mouse.
    const bool in_gesture = ImGui::IsAnyItemActive();
    if (!in_gesture) {
        workshop_.end_gesture();
    }
    if (!in_gesture && now >= next_look_) {
        next_look_ = now + 500ms;
        if (workshop_.look_at_disk()) {
            tell("Reloaded what changed on disk");
        }
    }
    if (!in_gesture || definition_[0] == "mesh" || definition_[0] == "enemy") {
        workshop_.compile();
    }
    previews_.prepare(workshop_.content(), definition_);

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowBgAlpha(0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("Editor", nullptr, fixed_window);
    ImGui::PopStyleVar();
    draw_toolbar();
    const bool wants_quit = asked_to_quit || key_pressed(SDLK_q, true);
    if (wants_save_ || wants_play_ || wants_quit) {
        numbers_.finish_typing();
    }
    draw_disputes();
    draw_panels();
    if (wants_save_) {
        save();
    }
    if (const auto refusal = numbers_.take_refusal()) {
        tell(fmt::format("Not changed: {}", *refusal), true);
    }
    const bool quits = ask_about_quitting(wants_quit);
    ImGui::End();

    canvas_.begin(display_->pixel_size());
    canvas_.list().world.use(nullptr, Blend::replace);
    const auto corner = [&](float x, float y) {
        return Vertex{canvas_.list().size * glm::vec2{x, y}, packed(ink(0x0b1020))};
    };
    canvas_.list().world.quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
    gui_.end(canvas_.list());
    display_->present(canvas_.list());
    if (const auto next = std::exchange(next_, {})) {
        open(*next);
    }
    if (std::exchange(wants_play_, false)) {
        play();
    }
    return quits ? std::optional{Result<>{}} : std::nullopt;
}

void Editor::open(const KeyPath& where) {
    const auto* section = blueprint_.find(where.front());
    if (section == nullptr || (section->kind == Blueprint::Kind::named && where.size() < 2)) {
        return;
    }
    definition_ = {where.begin(), where.begin() + (section->kind == Blueprint::Kind::named ? 2 : 1)};
    selected_ = definition_ == KeyPath{"stage", stage_} ? step_ : 0;
    if (where.size() > 3) {
        const auto& keys = workshop_.whole().at({where.begin(), where.begin() + 3}).keys;
        selected_ = keys.empty() ? std::strtoul(where[3].c_str(), nullptr, 10)
                                 : std::ranges::find(keys, where[3]) - keys.begin();
    }
    stage_ = definition_[0] == "stage" ? definition_[1] : stage_;
    text_file_.clear();
    numbers_.clear();
    reveal_ = true;
    spdlog::debug("open [{} {}]", definition_.front(), definition_.back());
}

void Editor::change(const KeyPath& definition, const Datum& value) {
    if (workshop_.whole().at(definition) == value) {
        return;
    }
    const bool copies = !workshop_.owns(definition) && workshop_.whole().at(definition);
    if (const auto changed = workshop_.change(definition, value); !changed) {
        tell(changed.error(), true);
    } else {
        tell(fmt::format("Changed {}{}", definition.back(), copies ? ", in a copy that is now in your folder" : ""));
    }
}

bool Editor::save() {
    const auto saved = workshop_.save();
    tell(saved ? fmt::format("Saved in {}", workshop_.folder().string()) : saved.error(), !saved);
    return saved.has_value();
}

void Editor::tell(std::string news, bool bad) {
    spdlog::debug("news [{}]", news);
    news_ = std::move(news);
    bad_news_ = bad;
}

void Editor::draw_toolbar() {
    // A field that is being typed in has an undo of its own.
    const bool free = !ImGui::IsAnyItemActive();
    const bool shift = ImGui::GetIO().KeyShift;
    wants_save_ = action("Save", "Ctrl+S", workshop_.unsaved()) || key_pressed(SDLK_s, true);
    ImGui::SameLine();
    if (action("Undo", "Ctrl+Z", workshop_.can_undo()) ||
        (free && workshop_.can_undo() && !shift && key_pressed(SDLK_z, true))) {
        workshop_.undo();
        tell("Undone");
    }
    ImGui::SameLine();
    if (action("Redo", "Ctrl+Y", workshop_.can_redo()) ||
        (free && workshop_.can_redo() && (key_pressed(SDLK_y, true) || (shift && key_pressed(SDLK_z, true))))) {
        workshop_.redo();
        tell("Redone");
    }
    ImGui::SameLine(0, 18);
    ImGui::PushStyleColor(ImGuiCol_Button, tone(ink(0x9c2c68)));
    wants_play_ = action("Play from here", "F5. It starts at the selected step, or at the open boss. F6 comes back.") ||
                  key_pressed(SDLK_F5);
    ImGui::PopStyleColor();
    ImGui::SameLine(0, 18);
    if (workshop_.unsaved()) {
        say_briefly("\u25cf Unsaved", inks::yellow);
        ImGui::SameLine(0, 18);
    }
    say_briefly(news_, bad_news_ ? error_ink : quiet_ink);
}

void Editor::draw_disputes() {
    for (const auto& [path, file] : workshop_.files()) {
        if (!file.theirs) {
            continue;
        }
        ImGui::PushID(&file);
        for (const bool theirs : {true, false}) {
            if (action(theirs ? "Take theirs" : "Keep mine")) {
                workshop_.settle(path, theirs);
            }
            ImGui::SameLine();
        }
        say(fmt::format("{} has changed on disk, and has unsaved changes here.", path.filename().string()),
            inks::yellow);
        ImGui::PopID();
    }
}

bool Editor::ask_about_quitting(bool asked) {
    if (asked && !workshop_.unsaved()) {
        return true;
    }
    if (asked) {
        ImGui::OpenPopup("Unsaved work");
    }
    bool quits = false;
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    if (ImGui::BeginPopupModal("Unsaved work", nullptr, ImGuiWindowFlags_AlwaysAutoResize)) {
        ImGui::TextUnformatted("Save your changes before quitting?");
        const bool saves = action("Save and quit");
        ImGui::SameLine();
        quits = action("Quit without saving") || (saves && save());
        ImGui::SameLine();
        if (action("Go back") || saves || key_pressed(SDLK_ESCAPE)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    return quits;
}

Trial Editor::trial() const {
    Trial trial{*workshop_.content(), {.wingmates = 0, .start = true}};
    auto chosen = trial.content.find<Table::stage>(stage_).value_or(StageRef{0});
    if (const auto boss = trial.content.find<Table::boss>(definition_.back()); boss && definition_[0] == "boss") {
        chosen = stage_only_the_fight(trial.content, *boss, chosen);
    }
    auto* stage = &std::get<Definitions<Stage>>(trial.content.tables)[chosen.index];
    const auto step = std::min(step_, stage->value.steps.size() - 1);
    // A game starts only at a bookmark, so the step gets one.
    stage->value.steps[step].bookmark = "play from here";
    const auto mode = setup_named(stage->name, trial.content).value_or(default_setup(trial.content)).mode;
    trial.wish.stage =
        fmt::format("{}/{}:{}", trial.content.name(mode), stage->name, stage->value.steps[step].bookmark);
    return trial;
}

void Editor::play() {
    workshop_.compile();
    if (!workshop_.loads()) {
        tell("Mend the problems first", true);
        return;
    }
    const auto wanted = trial();
    tell(fmt::format("Playing {}", wanted.wish.stage));
    previews_.fall_silent();
    // F6 may have followed so soon that the editor has read it already.
    const auto played = gui_.has_waiting_press(SDL_SCANCODE_F6) ? Result<>{} : play_(wanted);
    gui_.forget_input();
    SDL_StartTextInput();
    SDL_SetWindowTitle(display_->window(), "Strikezone - Editor");
    tell(played ? "Back from the game" : played.error(), !played);
}

}  // namespace sz::studio
