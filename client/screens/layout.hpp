#pragma once

// Screens are laid out by cutting pieces off a box, so that no two pieces can overlap.

#include "client/view/draw_list.hpp"

namespace sz {

inline constexpr float row_height = 44;
inline constexpr float row_gap = 8;

inline Box cut_top(Box& box, float height = row_height, float gap = row_gap) {
    const Box piece{box.x, box.y, box.width, height};
    box.y += height + gap;
    box.height -= height + gap;
    return piece;
}

inline Box cut_bottom(Box& box, float height = row_height, float gap = row_gap) {
    box.height -= height + gap;
    return {box.x, box.bottom() + gap, box.width, height};
}

inline Box cut_left(Box& box, float width, float gap = row_gap) {
    const Box piece{box.x, box.y, width, box.height};
    box.x += width + gap;
    box.width -= width + gap;
    return piece;
}

inline Box cut_right(Box& box, float width, float gap = row_gap) {
    box.width -= width + gap;
    return {box.right() + gap, box.y, width, box.height};
}

/// One of `count` equal columns.
[[nodiscard]] inline Box column(const Box& box, std::size_t index, std::size_t count, float gap = row_gap) {
    const float pitch = (box.width + gap) / static_cast<float>(count);
    return {box.x + pitch * static_cast<float>(index), box.y, pitch - gap, box.height};
}

[[nodiscard]] inline Box inset(const Box& box, float x, float y = 0) {
    return {box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

/// The middle of a box, no wider than this.
[[nodiscard]] inline Box narrowed(const Box& box, float width) {
    return inset(box, std::max(0.0F, box.width - width) / 2);
}

}  // namespace sz
