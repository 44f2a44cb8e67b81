#include "client/screens/ui.hpp"

#include <utility>

namespace sz {
namespace {

constexpr float smallest_text = 11;

/// The nearest target that way, by preference one that is in line. Past the last, it is the first again.
const Target& neighbour(const std::vector<Target>& targets, const Box& from, glm::vec2 way) {
    const auto cost = [&](const Target& target) {
        const auto& to = target.box;
        const glm::vec2 reach = glm::vec2{to.width + from.width, to.height + from.height} / 2.0F;
        const auto offset = to.centre() - from.centre();
        const auto across = glm::abs(perpendicular(way));
        const float gap_ahead = glm::dot(offset, way) - glm::dot(reach, glm::abs(way));
        const float gap_aside = std::max(0.0F, glm::dot(glm::abs(offset) - reach, across) + 1);
        const bool ahead = gap_ahead > -1;
        const bool in_other_row = way.y == 0 && gap_aside > 0;
        const float distance =
            gap_ahead + gap_aside * (way.y == 0 ? 3 : 0.1F) + glm::dot(glm::abs(offset), across) / 100;
        return std::tuple{in_other_row && !ahead, !ahead, in_other_row, distance};
    };
    return *std::ranges::min_element(targets, {}, cost);
}

}  // namespace

Ui::Ui(Canvas& canvas, const Input& input, Focus& focus, float text_scale, double seconds)
    : painter{canvas}, input_{&input}, focus_{&focus}, key_{input.key}, text_scale_{text_scale}, seconds_{seconds} {}

Box Ui::page(std::string_view heading, std::string_view aside) {
    painter.fill(painter.frame(), ink(0x07031a) * 0.78F, ink(0x02040f) * 0.62F);
    auto area = narrowed(inset(painter.frame(), 24), 912);
    area.y = 28;
    area.height = 636;
    auto top = cut_top(area, 56, 22);
    painter.neon({top.x, top.bottom() + 4}, {top.x + 150, top.bottom() + 4}, inks::pink, 2.5F);
    painter.line({top.x + 158, top.bottom() + 4}, {top.right(), top.bottom() + 4}, inks::label * 0.6F, 1.2F);
    if (!aside.empty()) {
        label(inset(cut_right(top, top.width * 0.45F), 0, 10), aside,
              {.size = 19, .colour = inks::yellow, .align = Align::right});
    }
    label(top, heading, {.size = 38, .shadow = true, .spacing = 2});
    return area;
}

Box Ui::section(Box box, std::string_view heading, Ink edge) {
    painter.panel(box, edge);
    box = inset(box, 16, 10);
    if (!heading.empty()) {
        label(cut_top(box, 22, 4), heading, {.size = 14, .colour = edge, .spacing = 1.5F});
    }
    return box;
}

Box Ui::label(const Box& box, std::string_view text, TextStyle style) {
    style.size = std::min(style.size * text_scale_, box.height / line_height(1));
    if (const float width = painter.text_width(text, style.size, style.spacing); width > box.width) {
        const float shrink = std::max(box.width / width, std::min(1.0F, smallest_text / style.size));
        style.size *= shrink;
        style.spacing *= shrink;
    }
    style.max_width = box.width + 0.05F;
    const float x = box.x + box.width * static_cast<float>(style.align) / 2;
    return painter.text(text, {x, box.centre().y - line_height(style.size) / 2}, style);
}

void Ui::prose(const Box& box, std::string_view text, TextStyle style) {
    style.size *= text_scale_;
    style.max_width = box.width;
    const auto room = [&] { return static_cast<std::size_t>(std::max(1.0F, box.height / line_height(style.size))); };
    auto lines = painter.wrap(text, style.size, box.width);
    while (lines.size() > room() && style.size > smallest_text) {
        style.size -= 1;
        lines = painter.wrap(text, style.size, box.width);
    }
    if (lines.size() > room()) {
        lines[room() - 1] += " " + lines[room()];  // Too long, and so it ends in an ellipsis.
        lines.resize(room());
    }
    glm::vec2 at{box.x + box.width * static_cast<float>(style.align) / 2, box.y};
    for (const auto& line : lines) {
        at.y = painter.text(line, at, style).bottom();
    }
}

bool Ui::take(MenuKey key) {
    return key_ == key && std::exchange(key_, std::nullopt);
}

void Ui::prefer(std::string_view id) {
    if (focus_->target.id.empty()) {
        focus_->target.id = id;
    }
}

void Ui::move_focus(const Target& target) {
    if (!focused(target.id)) {
        *focus_ = {target};
        sound = sound.value_or(MenuSound::move);
    }
}

void Ui::finish() {
    if (targets_.empty()) {
        return;
    }
    // If the focused widget has gone, the one nearest to its place takes over.
    focus_->target = *std::ranges::min_element(targets_, {}, [&](const Target& each) {
        return focused(each.id) ? -1 : glm::distance(each.box.centre(), focus_->target.box.centre());
    });
    const glm::vec2 way{static_cast<int>(key_ == MenuKey::right) - static_cast<int>(key_ == MenuKey::left),
                        static_cast<int>(key_ == MenuKey::down) - static_cast<int>(key_ == MenuKey::up)};
    if (way != glm::vec2{}) {
        move_focus(neighbour(targets_, focus_->target.box, way));
    } else if (key_ == MenuKey::next || key_ == MenuKey::previous) {
        const auto index = std::ranges::find(targets_, focus_->target.id, &Target::id) - targets_.begin();
        move_focus(targets_[cycled(index, key_ == MenuKey::next ? 1 : -1, targets_.size())]);
    }
}

}  // namespace sz
