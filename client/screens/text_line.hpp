#pragma once

#include "client/platform/input.hpp"

namespace sz {

/// A line being typed, in two halves with the caret between. It is only ever cut between characters.
struct TextLine {
    std::size_t max_bytes = 0;
    std::string before;
    std::string after;

    [[nodiscard]] std::string text() const { return before + after; }
    /// Inserts as much as fits. Line breaks and other controls are left out.
    void insert(std::string_view typed);
    /// Moves or erases, if that is what the key does.
    void edit(MenuKey key);
};

}  // namespace sz
