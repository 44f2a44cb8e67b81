#include "client/studio/benches.hpp"
#include "client/studio/plot.hpp"

namespace sz::studio {
namespace {

constexpr auto dragging_help = "Drag a point. A double click adds one after the selected; a right click removes one.";

std::vector<Handle> numbered_handles(const Datum& points, float radius = 0) {
    std::vector<Handle> handles;
    handles.reserve(points.items.size());
    for (const auto& point : points.items) {
        handles.push_back({point_of(point), std::to_string(handles.size() + 1), radius});
    }
    return handles;
}

/// By the simulation's own spline, so it needs content: one that holds this path alone.
void trace_path(const Datum& draft, Plot& plot) {
    Path path{.duration = std::chrono::round<Ticks>(Seconds{std::clamp(draft["duration"].number, 1.0, 120.0)}),
              .loop = draft["loop"].number != 0};
    for (const auto& handle : plot.handles) {
        const glm::ivec3 at = handle.place;
        path.points.push_back({units(at.x), units(at.y), units(at.z)});
    }
    if (path.points.size() < 2) {
        return;
    }
    Content content;
    std::get<Definitions<Path>>(content.tables).push_back({"", path});
    const auto after = [&](Ticks time) { return to_glm(position_at(OnPath{.route = {PathRef{0}}}, time, content)); };
    constexpr int segments = 240;
    for (int i = 0; i <= segments; ++i) {
        plot.curve.push_back(after(path.duration * i / segments));
    }
    plot.traveller = after(std::chrono::round<Ticks>(Seconds{ImGui::GetTime()}) % path.duration);
}

void draw_part_weapons(const Desk& desk, Datum& phase, const std::string& part, const Datum& usual) {
    const auto& given = phase["weapons"][part];
    auto weapons = given ? given : usual;
    std::string names;
    for (const auto& weapon : weapons.items) {
        names += (names.empty() ? "" : ", ") + weapon.text;
    }
    ImGui::SetNextItemWidth(-1);
    ImGui::PushStyleColor(ImGuiCol_Text, tone(given ? inks::yellow : quiet_ink));
    const bool open = ImGui::BeginCombo("##weapons", names.empty() ? "unarmed" : names.c_str(),
                                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    ImGui::PopStyleColor();
    if (!open) {
        return;
    }
    if (ImGui::Selectable("Its own weapons", !given) && given) {
        phase.put("weapons").erase(part);
    }
    for (const auto& name : desk.workshop.whole()["weapon"].keys) {
        if (tick_name(name.c_str(), name, weapons)) {
            phase.put("weapons").put(part) = weapons;
        }
    }
    ImGui::EndCombo();
}

/// A row for each part and a column for each phase: whether it is a target then, and what it fires.
void draw_phase_table(const Desk& desk) {
    const auto parts = desk.draft["part"];
    const auto phases = std::min<int>(static_cast<int>(desk.draft["phase"].items.size()), max_boss_phases);
    if (!ImGui::BeginTable("phases", phases + 1,
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingStretchSame)) {
        return;
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableNextColumn();
    ImGui::TextDisabled("Tick the targets");
    for (int i = 0; i < phases; ++i) {
        ImGui::TableNextColumn();
        const auto* rehearsal = desk.previews.rehearsal();
        if (action(fmt::format("Phase {}", i + 1), "Show it",
                   rehearsal != nullptr && i < std::ssize(rehearsal->phase_times()))) {
            desk.previews.playhead.seconds = rehearsal->phase_times()[i] + 2.5;
        }
    }
    for (std::size_t row = 0; row < parts.keys.size(); ++row) {
        const auto& name = parts.keys[row];
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        desk.selected = ImGui::Selectable(name.c_str(), row == desk.selected) ? row : desk.selected;
        for (int i = 0; i < phases; ++i) {
            auto& phase = desk.draft.put("phase").items[i];
            ImGui::TableNextColumn();
            ImGui::PushID(static_cast<int>(row) * max_boss_phases + i);
            if (auto targets = phase["targets"]; tick_name("##target", name, targets)) {
                phase.put("targets") = targets;
            }
            ImGui::SameLine();
            draw_part_weapons(desk, phase, name, desk.workshop.whole()["enemy"][parts[name]["enemy"].text]["weapons"]);
            ImGui::PopID();
        }
    }
    ImGui::EndTable();
}

}  // namespace

void path_bench(const Desk& desk) {
    if (action("Mirror", "Swap left and right")) {
        for (auto& point : desk.draft.put("points").elements()) {
            if (!point.items.empty()) {
                point.items[0].number *= -1;
            }
        }
    }
    ImGui::SameLine();
    if (action("Reverse", "Fly it from its other end")) {
        std::ranges::reverse(desk.draft.put("points").elements());
    }
    say(fmt::format("{} Pink is where the ships fly.", dragging_help), quiet_ink);
    const auto room = vec(ImGui::GetContentRegionAvail());
    const auto& arena = desk.workshop.whole()["rules"]["arena"];
    Plot plot{.handles = numbered_handles(desk.draft["points"]),
              .zone = {{{-arena["half_width"].number, arena["floor"].number, 0},
                        {arena["half_width"].number, arena["ceiling"].number, 0}}}};
    trace_path(desk.draft, plot);
    for (const bool top : {true, false}) {
        plot.title = top ? "Top" : "Side";
        plot.axes = top ? glm::ivec2{0, 2} : glm::ivec2{2, 1};
        plot.size = {room.x, std::floor(room.y * (top ? 0.6F : 0.4F)) - 4};
        if (const auto gesture = draw_plot(plot, desk.selected)) {
            apply_gesture(*gesture, desk.draft.put("points"), 3,
                          static_cast<std::size_t>(desk.blueprint.find("points")->high), desk.selected);
        }
    }
}

void weapon_bench(const Desk& desk) {
    say(fmt::format("Where each shot crosses the ships' plane, around the pilot aimed at. {}", dragging_help),
        quiet_ink);
    const auto field = [&](std::string_view name) {
        return desk.draft[name] ? desk.draft[name] : desk.blueprint.find(name)->usual;
    };
    auto shots = field("shots");
    const glm::vec3 ship{static_cast<float>(desk.workshop.whole()["rules"]["ship"]["radius"].number)};
    const Plot plot{
        .title = "Shots",
        .size = vec(ImGui::GetContentRegionAvail()),
        .handles = numbered_handles(shots, static_cast<float>(std::clamp(field("radius").number, 0.0, 100.0))),
        .zone = {{-ship, ship}},
        .limit = 400};
    if (const auto gesture = draw_plot(plot, desk.selected)) {
        apply_gesture(*gesture, shots, 2, max_shots_in_volley, desk.selected);
        desk.draft.put("shots") = shots;
    }
}

void boss_bench(const Desk& desk) {
    const auto room = vec(ImGui::GetContentRegionAvail());
    desk.previews.show_rehearsal(room.y * 0.38F);
    const auto parts = desk.draft["part"];
    Plot plot{.size = {room.x / 2 - 3, std::floor(room.y * 0.28F)}, .limit = 600};
    for (const auto& name : parts.keys) {
        const double radius = desk.workshop.whole()["enemy"][parts[name]["enemy"].text]["radius"].number;
        plot.handles.push_back(
            {point_of(parts[name]["offset"]), name, static_cast<float>(std::clamp(radius, 0.0, 300.0))});
    }
    for (const bool front : {true, false}) {
        plot.title = front ? "Front" : "Top";
        plot.axes = {0, front ? 1 : 2};
        if (const auto gesture = draw_plot(plot, desk.selected); gesture && gesture->kind == Gesture::Kind::move) {
            desk.draft.put("part").put(parts.keys[gesture->handle]).put("offset") = datum_of_point(gesture->place);
        }
        if (front) {
            ImGui::SameLine();
        }
    }
    draw_phase_table(desk);
}

}  // namespace sz::studio
