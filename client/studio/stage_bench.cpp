#include "client/studio/benches.hpp"

namespace sz::studio {
namespace {

struct Lane {
    const char* title;
    std::array<std::string_view, 2> keys;
    Ink colour;
    int rows = 1;
};
constexpr std::array<Lane, 5> lanes{{{"Waves", {"wave", "boss"}, ink(0x2a90c8), 4},
                                     {"Scenery", {"scenery"}, ink(0x7a5cd0), 2},
                                     {"Camera", {"sway"}, ink(0x3c9c60)},
                                     {"Words", {"bookmark", "say"}, ink(0xb08a28)},
                                     {"Waits", {"until"}, ink(0x586888)}}};
constexpr float lane_row = 20;
constexpr float lane_titles = 62;
constexpr float timeline_height = 10 * lane_row + 16;

/// When each step begins: as simulated, or where that has not come yet, as soon as it could.
std::vector<double> begin_times(const Desk& desk) {
    const auto& steps = desk.draft["step"].items;
    const auto* rehearsal = desk.previews.rehearsal();
    std::vector<double> times;
    double late = 0;  // By how much the draft has moved the steps since they were simulated.
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const double after = std::clamp(steps[i]["after"].number, 0.0, 120.0);
        if (rehearsal != nullptr && i < rehearsal->step_times().size()) {
            late += after - Seconds{(*rehearsal->content())[rehearsal->stage()].steps[i].after}.count();
            times.push_back(rehearsal->step_times()[i] + late);
        } else {
            times.push_back((i == 0 ? 0 : times.back()) + after);
        }
    }
    return times;
}

/// What a step shows in a lane, and for how many seconds. `gap` is the time until the next step's own wait begins.
std::pair<std::string, double> clip_of(const Desk& desk, const Datum& step, std::string_view key, double gap) {
    const auto& part = step[key];
    if (key == "wave" || key == "scenery") {
        const auto& fields = desk.blueprint.at({"step", "0", std::string{key}});
        const auto number = [&](std::string_view name) {
            return (part[name] ? part[name] : fields.find(name)->usual).number;
        };
        return {part["enemy"].text + part["formation"].text + part["model"]["mesh"].text,
                std::clamp(number("count") * number("every"), 0.0, 900.0)};
    }
    return {key == "sway" ? fmt::format("{:g}\u00b0", part.number) : part.text,
            key == "boss" || key == "until" ? gap : 0};
}

/// A step, in a lane.
struct Clip {
    std::size_t step;
    std::string label;
    float left;
    float width;
    std::size_t row;
};

class TimelinePainter {
public:
    TimelinePainter(const Desk& desk, float scale) : desk_{desk}, scale_{scale}, times_{begin_times(desk)} {}

    void draw() {
        const auto* rehearsal = desk_.previews.rehearsal();
        const double length =
            std::max(rehearsal != nullptr ? rehearsal->length() : 0, times_.empty() ? 0 : times_.back()) + 10;
        draw_ruler(length);
        for (float top = lane_row; const auto& lane : lanes) {
            list_.AddLine(im(corner_ + glm::vec2{0, top}), {x_of(length), corner_.y + top}, tone(ink(0x24345a)));
            draw_lane(lane, top);
            top += lane_row * static_cast<float>(lane.rows);
        }
        if (rehearsal != nullptr && rehearsal->complete()) {
            const glm::vec2 end{x_of(rehearsal->length()), corner_.y};
            list_.AddLine(im(end), {end.x, end.y + timeline_height}, tone(inks::label));
            list_.AddText(im(end + glm::vec2{20, lane_row + 3}), tone(inks::label),
                          desk_.draft["repeats"].number != 0 ? "It starts over" : "The end");
        }
        const float now = x_of(desk_.previews.playhead.seconds);
        list_.AddLine({now, corner_.y}, {now, corner_.y + timeline_height}, tone(ink(0xff4fa8)), 2);
        // The view follows the playhead when that moves, and is otherwise the author's to scroll.
        const auto seconds = static_cast<float>(desk_.previews.playhead.seconds);
        const float seen = now - ImGui::GetWindowPos().x;
        if (std::exchange(*ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("followed")), seconds) != seconds &&
            (seen < 0 || seen > ImGui::GetWindowWidth())) {
            ImGui::SetScrollX(now - corner_.x - 60);
        }
    }

private:
    [[nodiscard]] float x_of(double seconds) const { return corner_.x + static_cast<float>(seconds) * scale_; }

    void draw_ruler(double length) {
        ImGui::InvisibleButton("ruler", {x_of(length) - corner_.x, lane_row});
        if (ImGui::IsItemActive()) {
            desk_.previews.playhead.seconds = std::max((ImGui::GetMousePos().x - corner_.x) / scale_, 0.0F);
        }
        for (int second = 0; second < length; second += scale_ > 10 ? 5 : scale_ > 4 ? 15 : 60) {
            list_.AddLine({x_of(second), corner_.y}, {x_of(second), corner_.y + timeline_height},
                          tone(ink(0x24345a), 0.6F));
            list_.AddText({x_of(second) + 3, corner_.y + 3}, tone(quiet_ink),
                          fmt::format("{}:{:02}", second / 60, second % 60).c_str());
        }
    }

    /// Each is in the first row that is free, however many rows that takes.
    [[nodiscard]] std::vector<Clip> clips_in(const Lane& lane) const {
        std::vector<Clip> clips;
        std::vector<float> row_ends;
        for (std::size_t i = 0; i < times_.size(); ++i) {
            const auto& steps = desk_.draft["step"];
            const auto* key =
                std::ranges::find_if(lane.keys, [&](auto each) { return !each.empty() && steps.item(i)[each]; });
            const bool bare = &lane == &lanes.back() && steps.item(i).keys.size() == (steps.item(i)["after"] ? 1 : 0);
            if (key == lane.keys.end() && !bare) {
                continue;
            }
            const double gap =
                i + 1 < times_.size() ? times_[i + 1] - steps.item(i + 1)["after"].number - times_[i] : 0;
            const auto [label, seconds] = bare ? std::pair<std::string, double>{"wait", 0}
                                               : clip_of(desk_, steps.item(i), *key, std::max(gap, 0.0));
            const float width = seconds > 0 ? std::max(static_cast<float>(seconds) * scale_, 14.0F)
                                            : std::min(ImGui::CalcTextSize(label.c_str()).x + 8, 5 * scale_ + 8);
            const float left = x_of(times_[i]);
            auto row = std::ranges::find_if(row_ends, [&](float end) { return end <= left; });
            row = row == row_ends.end() ? row_ends.emplace(row) : row;
            *row = left + width;
            clips.push_back({i, label, left, width, static_cast<std::size_t>(row - row_ends.begin())});
        }
        return clips;
    }

    /// Its rows get thinner if it has too few, so that no clip hides another.
    void draw_lane(const Lane& lane, float top) {
        const auto clips = clips_in(lane);
        const auto usual = static_cast<float>(lane.rows);
        const float needed = clips.empty() ? 0 : static_cast<float>(std::ranges::max(clips, {}, &Clip::row).row + 1);
        const float pitch = lane_row * usual / std::max(usual, needed);
        ImGui::PushID(lane.title);
        for (const auto& clip : clips) {
            draw_clip(clip.step, clip.label, {clip.left, corner_.y + top + pitch * static_cast<float>(clip.row) + 1},
                      {clip.width, std::max(pitch - 2, 1.0F)}, lane.colour);
        }
        ImGui::PopID();
    }

    void draw_clip(std::size_t index, const std::string& label, glm::vec2 at, glm::vec2 size, Ink colour) {
        ImGui::SetCursorScreenPos(im(at));
        ImGui::InvisibleButton(std::to_string(index).c_str(), im(size));
        auto& step = desk_.draft.put("step").items[index];
        explain(fmt::format("Step {}: {}", index + 1, label));
        float& grabbed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("grabbed"));
        if (ImGui::IsItemActivated()) {
            desk_.selected = index;
            grabbed = static_cast<float>(step["after"].number);
        }
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
            const double after = grabbed + ImGui::GetMouseDragDelta().x / scale_;
            step.put("after") = Datum::of(std::clamp(std::round(after * 10) / 10, 0.0, 120.0));
        } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            desk_.previews.playhead.seconds = times_[index];
        }
        const bool faulty = std::ranges::any_of(desk_.workshop.problems(), [&](const Problem& problem) {
            return lies_in(problem.where, below(below(desk_.definition, "step"), index));
        });
        list_.AddRectFilled(im(at), im(at + size), tone(faulty ? inks::red : colour, ImGui::IsItemHovered() ? 1 : 0.8F),
                            3);
        list_.AddRect(im(at), im(at + size), tone(index == desk_.selected ? inks::yellow : well_ink), 3, 0, 1.5F);
        const ImVec4 clip{at.x, at.y, at.x + size.x - 2, at.y + size.y};
        list_.AddText(nullptr, 0, im(at + glm::vec2{4, size.y / 2 - 7}), tone(inks::white), label.c_str(), nullptr, 0,
                      &clip);
    }

    const Desk& desk_;
    float scale_;
    std::vector<double> times_;
    glm::vec2 corner_ = vec(ImGui::GetCursorScreenPos());
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

void draw_step_buttons(const Desk& desk) {
    const auto& whole = desk.workshop.whole();
    const auto count = desk.draft["step"].items.size();
    const auto offer = [&](const char* label, const auto& make) {
        if (action(label, "After the selected step", count < max_steps)) {
            add_step(desk.draft, desk.selected, make());
        }
        ImGui::SameLine();
    };
    offer("+ Wave", [&] { return wave_step(whole, ""); });
    offer("+ Scenery", [] {
        return parse_datum("scenery = { model = { mesh = 'tower', size = 100 }, at = [350, 0], count = 10 }").value();
    });
    offer("+ Camera", [] { return parse_datum("sway = 3").value(); });
    offer("+ Wait", [] { return parse_datum("until = 'clear'").value(); });
    offer("+ Copy", [&] { return desk.selected < count ? desk.draft["step"].item(desk.selected) : Datum::table(); });
    if (action("Remove step", {}, count > 1 && desk.selected < count)) {
        auto& steps = desk.draft.put("step").items;
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(desk.selected));
        desk.selected = std::min(desk.selected, count - 2);
    }
}

}  // namespace

void add_step(Datum& stage, std::size_t& selected, Datum step) {
    auto& steps = stage.put("step").elements();
    selected = std::min(selected + 1, steps.size());
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(selected), std::move(step));
}

Datum wave_step(const Datum& whole, std::string_view path) {
    auto step = parse_datum("after = 1\nwave = { enemy = 'dart', count = 5, every = 0.5 }").value();
    if (const auto& enemies = whole["enemy"]; !enemies["dart"] && !enemies.keys.empty()) {
        step.put("wave").put("enemy") = Datum::of(enemies.keys.front());
    }
    if (!path.empty()) {
        step.put("wave").put("path") = Datum::of(path);
    }
    return step;
}

void stage_bench(const Desk& desk) {
    desk.previews.show_rehearsal(std::max(ImGui::GetContentRegionAvail().y - timeline_height - 64, 90.0F));
    draw_step_buttons(desk);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    float scale = ImGui::GetStateStorage()->GetFloat(ImGui::GetID("scale"), 14);
    ImGui::SliderFloat("##zoom", &scale, 1.5F, 80, "Zoom", ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_NoInput);
    ImGui::GetStateStorage()->SetFloat(ImGui::GetID("scale"), scale);
    auto at = vec(ImGui::GetCursorScreenPos()) + glm::vec2{0, lane_row + 3};
    for (const auto& lane : lanes) {
        ImGui::GetWindowDrawList()->AddText(im(at), tone(whitened(lane.colour, 0.4F)), lane.title);
        at.y += lane_row * static_cast<float>(lane.rows);
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + lane_titles);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, tone(well_ink));
    ImGui::BeginChild("timeline", {0, timeline_height}, false,
                      ImGuiWindowFlags_AlwaysHorizontalScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::IsWindowHovered() && ImGui::GetIO().MouseWheel != 0) {
        ImGui::SetScrollX(ImGui::GetScrollX() - 80 * ImGui::GetIO().MouseWheel);
    }
    TimelinePainter{desk, scale}.draw();
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

}  // namespace sz::studio
