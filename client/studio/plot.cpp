#include "client/studio/plot.hpp"

namespace sz::studio {
namespace {

/// Between the world and a plot's part of the screen.
struct Lens {
    glm::ivec2 axes;
    glm::vec2 screen_centre;
    glm::vec2 middle;
    float scale;

    [[nodiscard]] glm::vec2 on_screen(glm::vec3 place) const {
        return screen_centre + (glm::vec2{place[axes.x], place[axes.y]} - middle) * glm::vec2{scale, -scale};
    }
    /// `like` gives the axis that the plot does not show.
    [[nodiscard]] glm::vec3 in_world(glm::vec2 point, glm::vec3 like) const {
        const auto flat = middle + (point - screen_centre) / glm::vec2{scale, -scale};
        like[axes.x] = flat.x;
        like[axes.y] = flat.y;
        return like;
    }
};

Lens lens_for(const Plot& plot, glm::vec2 corner, bool held) {
    auto [low, high] = plot.zone.value_or(std::pair{glm::vec3{-30}, glm::vec3{30}});
    for (const auto& handle : plot.handles) {
        low = glm::min(low, handle.place - handle.radius);
        high = glm::max(high, handle.place + handle.radius);
    }
    const auto flat = [&](glm::vec3 place) { return glm::vec2{place[plot.axes.x], place[plot.axes.y]}; };
    const auto fit = glm::max(plot.size - 70.0F, 20.0F) / glm::max(flat(high - low), 1.0F);
    const auto kept = [&](const char* name, float value) {
        float& stored = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(name), value);
        return stored = held ? stored : value;
    };
    const auto middle = flat(low + high) / 2.0F;
    return {plot.axes,
            corner + plot.size / 2.0F,
            {kept("x", middle.x), kept("y", middle.y)},
            kept("scale", std::min(fit.x, fit.y))};
}

void draw_graticule(ImDrawList& list, const Lens& lens, glm::vec2 corner, glm::vec2 size) {
    const float decade = std::pow(10.0F, std::ceil(std::log10(60 / lens.scale)));
    const float pitch = decade * lens.scale > 300 ? decade / 5 : decade * lens.scale > 120 ? decade / 2 : decade;
    for (const int way : {0, 1}) {
        const float reach = size[way] / 2 / lens.scale;
        const float first = std::ceil((lens.middle[way] - reach) / pitch);
        for (int i = 0; i < static_cast<int>(2 * reach / pitch) + 1; ++i) {
            const float value = (first + static_cast<float>(i)) * pitch;
            auto from = corner;
            auto to = corner + size;
            from[way] = to[way] = std::round(lens.on_screen(glm::vec3{value})[way]);
            list.AddLine(im(from), im(to), tone(ink(0x24345a), value == 0 ? 1 : 0.45F));
            list.AddText(im(way == 0 ? to + glm::vec2{3, -16} : from + glm::vec2{3, -15}), tone(quiet_ink, 0.7F),
                         fmt::format("{:g}", value + 0.0F).c_str());
        }
    }
}

void draw_plotted(ImDrawList& list, const Plot& plot, const Lens& lens, std::size_t selected) {
    if (plot.zone) {
        list.AddRect(im(lens.on_screen(plot.zone->first) - 1.0F), im(lens.on_screen(plot.zone->second) + 1.0F),
                     tone(ink(0xff4fa8)), 0, 0, 2);
    }
    for (const auto& point : plot.curve) {
        list.PathLineTo(im(lens.on_screen(point)));
    }
    list.PathStroke(tone(inks::cyan), 0, 2);
    if (plot.traveller) {
        list.AddCircleFilled(im(lens.on_screen(*plot.traveller)), 4, tone(inks::green));
    }
    for (std::size_t i = 0; i < plot.handles.size(); ++i) {
        const auto& handle = plot.handles[i];
        const auto at = lens.on_screen(handle.place);
        const auto colour = i == selected ? inks::yellow : inks::white;
        list.AddCircle(im(at), handle.radius * lens.scale, tone(colour, i == selected ? 0.9F : 0.3F), 32);
        list.AddCircleFilled(im(at), i == selected ? 6 : 4.5F, tone(colour));
        if (i == selected || handle.label.size() <= 2) {
            list.AddText(im(at + glm::vec2{7, -18}), tone(colour), handle.label.c_str());
        }
        landmark(fmt::format("{} {}", plot.title, handle.label), at);
    }
}

}  // namespace

glm::vec3 point_of(const Datum& datum) {
    return glm::clamp(glm::vec3{datum.item(0).number, datum.item(1).number, datum.item(2).number}, -4000.0F, 4000.0F);
}

Datum datum_of_point(glm::vec3 point, int axes) {
    auto datum = Datum::list();
    for (int axis = 0; axis < axes; ++axis) {
        datum.items.push_back(Datum::of(std::round(point[axis])));
    }
    return datum;
}

std::optional<Gesture> draw_plot(const Plot& plot, std::size_t& selected) {
    ImGui::PushID(plot.title.c_str());
    const auto corner = vec(ImGui::GetCursorScreenPos());
    ImGui::InvisibleButton("plot", im(glm::max(plot.size, 8.0F)));
    const auto lens = lens_for(plot, corner, ImGui::IsItemActive());
    const auto mouse = vec(ImGui::GetMousePos());
    const auto distance = [&](const Handle& handle) { return glm::distance(lens.on_screen(handle.place), mouse); };
    const auto nearest = std::ranges::min_element(plot.handles, {}, distance);
    const bool pointed = ImGui::IsItemHovered() && nearest != plot.handles.end() && distance(*nearest) < 12;
    bool& holding = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("holding"));
    holding = ImGui::IsItemActivated() ? pointed : holding && ImGui::IsItemActive();
    const bool removes = pointed && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (pointed && (ImGui::IsItemActivated() || removes)) {
        selected = nearest - plot.handles.begin();
    }
    std::optional<Gesture> gesture;
    if (selected < plot.handles.size()) {
        const auto place = glm::clamp(lens.in_world(mouse, plot.handles[selected].place), -plot.limit, plot.limit);
        if (removes) {
            gesture = {Gesture::Kind::remove, selected};
        } else if (holding && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
            gesture = {Gesture::Kind::move, selected, place};
        } else if (ImGui::IsItemHovered() && !pointed && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            gesture = {Gesture::Kind::add, selected, place};
        }
    }
    auto& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(corner), im(corner + plot.size), true);
    list.AddRectFilled(im(corner), im(corner + plot.size), tone(well_ink), 4);
    draw_graticule(list, lens, corner, plot.size);
    list.AddText(im(corner + glm::vec2{plot.size.x - ImGui::CalcTextSize(plot.title.c_str()).x - 8, 5}),
                 tone(inks::label), plot.title.c_str());
    draw_plotted(list, plot, lens, selected);
    list.PopClipRect();
    ImGui::PopID();
    return gesture;
}

void apply_gesture(const Gesture& gesture, Datum& points, int axes, std::size_t most, std::size_t& selected) {
    auto& items = points.elements();
    if (gesture.handle >= items.size()) {
        return;
    }
    const auto place = items.begin() + static_cast<std::ptrdiff_t>(gesture.handle);
    if (gesture.kind == Gesture::Kind::move) {
        *place = datum_of_point(gesture.place, axes);
    } else if (gesture.kind == Gesture::Kind::add && items.size() < most) {
        items.insert(place + 1, datum_of_point(gesture.place, axes));
        ++selected;
    } else if (gesture.kind == Gesture::Kind::remove && items.size() > 1) {
        items.erase(place);
        selected = std::min(selected, items.size() - 1);
    }
}

}  // namespace sz::studio
