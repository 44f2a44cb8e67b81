#include <fmt/core.h>

#include "client/screens/ui.hpp"

namespace sz {
namespace {

void draw_plate(Painter& painter, const Box& box, Emphasis emphasis, bool lit) {
    const Ink edge = emphasis == Emphasis::primary  ? inks::pink
                     : emphasis == Emphasis::chosen ? inks::yellow
                                                    : inks::cyan;
    const auto corners = chamfered(box, 12);
    const float tint = lit ? 0.36F : emphasis == Emphasis::primary || emphasis == Emphasis::chosen ? 0.16F : 0.06F;
    painter.polygon(corners, inks::glass * 0.9F + as_light(edge) * tint,
                    inks::glass * 0.9F + as_light(edge) * (tint / 3));
    if (!lit) {
        painter.outline(corners, edge * (emphasis == Emphasis::disabled ? 0.12F : tint * 2 + 0.22F), 1.2F);
        return;
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        painter.neon(corners[i], corners[(i + 1) % corners.size()], edge, 2);
    }
}

void draw_chevron(Painter& painter, glm::vec2 centre, float way, Ink colour) {
    painter.path(
        std::array{centre + glm::vec2{-3 * way, -7}, centre + glm::vec2{4 * way, 0}, centre + glm::vec2{-3 * way, 7}},
        colour, 2.2F);
}

}  // namespace

bool Ui::plate(const Box& box, std::string_view id, Emphasis emphasis) {
    if (emphasis == Emphasis::disabled) {
        draw_plate(painter, box, emphasis, false);
        return false;
    }
    targets_.push_back({std::string{id}, box});
    prefer(id);
    const bool pointed = box.holds(input_->pointer);
    const bool hovers = input_->pointer_moved && !(focus_->sliding && input_->dragging);
    if (pointed && (hovers || input_->clicked)) {
        move_focus(targets_.back());
    }
    draw_plate(painter, box, emphasis, focused(id));
    const bool pressed = (pointed && input_->clicked) || (focused(id) && take(MenuKey::accept));
    if (pressed) {
        sound = MenuSound::choose;
    }
    return pressed;
}

bool Ui::button(const Box& box, std::string_view text, Emphasis emphasis, std::string_view id) {
    id = id.empty() ? text : id;
    const bool pressed = plate(box, id, emphasis);
    const Ink colour = emphasis == Emphasis::disabled               ? inks::faint
                       : focused(id) || emphasis != Emphasis::plain ? inks::white
                                                                    : inks::pale;
    label(inset(box, 8, 3), text,
          {.size = std::min(box.height * 0.44F, 26.0F), .colour = colour, .align = Align::centre});
    return pressed;
}

bool Ui::back_button(const Box& box, std::string_view text) {
    const bool pressed = button(box, text) || take(MenuKey::back);
    if (pressed) {
        sound = MenuSound::back;
    }
    return pressed;
}

Box Ui::name_row(const Box& box, std::string_view name) {
    auto rest = inset(box, 16, 3);
    label(cut_left(rest, rest.width * 0.42F), name, {.size = 18, .colour = focused(name) ? inks::white : inks::pale});
    return rest;
}

bool Ui::entry(const Box& box, std::string_view name, std::string_view value) {
    const bool pressed = plate(box, name);
    label(name_row(box, name), value, {.size = 18, .colour = inks::cyan, .align = Align::right});
    return pressed;
}

int Ui::take_sideways(std::string_view id) {
    const int step = !focused(id) ? 0 : take(MenuKey::left) ? -1 : take(MenuKey::right) ? 1 : 0;
    if (step != 0) {
        sound = MenuSound::move;
    }
    return step;
}

void Ui::toggle(const Box& box, std::string_view name, bool& on) {
    if (plate(box, name)) {
        on = !on;
    }
    auto rest = name_row(box, name);
    const auto slot = inset(cut_right(rest, 46, 12), 0, rest.height / 2 - 10);
    const Ink colour = on ? inks::cyan : inks::faint;
    painter.outline(slot, colour * 0.7F, 1.2F);
    painter.fill(column(slot.grown(-3), on ? 1 : 0, 2, 0), colour);
    label(rest, on ? "On" : "Off", {.size = 18, .colour = colour, .align = Align::right});
}

int Ui::stepper(const Box& box, std::string_view name, std::string_view value, bool enabled) {
    const bool pressed = plate(box, name, enabled ? Emphasis::plain : Emphasis::disabled);
    auto rest = name_row(box, name);
    const auto less = cut_left(rest, 18, 4);
    const auto more = cut_right(rest, 18, 4);
    label(rest, value, {.size = 18, .colour = inks::cyan, .align = Align::centre});
    if (!enabled) {
        return 0;
    }
    draw_chevron(painter, less.centre(), -1, focused(name) ? inks::white : inks::faint);
    draw_chevron(painter, more.centre(), 1, focused(name) ? inks::white : inks::faint);
    if (pressed) {
        return input_->clicked && less.grown(20).holds(input_->pointer) ? -1 : 1;
    }
    return take_sideways(name);
}

void Ui::slider(const Box& box, std::string_view name, int& percent, Range range, int step) {
    plate(box, name);
    auto track = name_row(box, name);
    const auto figure = cut_right(track, 64, 14);
    const auto low = static_cast<int>(range.low);
    const auto span = static_cast<float>(range.high - range.low);
    if (focused(name)) {
        focus_->sliding =
            input_->clicked ? track.grown(10).holds(input_->pointer) : focus_->sliding && input_->dragging;
        if (focus_->sliding) {
            const float share = saturate((input_->pointer.x - track.x) / track.width);
            percent = low + step * static_cast<int>(std::lround(share * span / static_cast<float>(step)));
        }
    }
    percent = std::clamp(percent + step * take_sideways(name), low, static_cast<int>(range.high));

    constexpr std::size_t segments = 20;
    for (std::size_t i = 0; i < segments; ++i) {
        const bool lit = (static_cast<float>(i) + 0.5F) / segments < static_cast<float>(percent - low) / span;
        painter.fill(inset(column(track, i, segments, 4), 0, track.height / 2 - 6),
                     lit ? inks::cyan : inks::faint * 0.35F);
    }
    label(figure, fmt::format("{}%", percent), {.size = 18, .colour = inks::cyan, .align = Align::right});
}

}  // namespace sz
