#pragma once

#include "client/splice/datum.hpp"

namespace sz {

/// Where one thing stands in a TOML text, in bytes.
struct Piece {
    enum class Kind {
        header,         ///< [table]
        listed_header,  ///< [[table]]
        pair,           ///< key = value
        element,        ///< Of a list in brackets.
    };
    Kind kind{};
    KeyPath path;
    std::size_t scope = 0;  ///< How many keys of the path come from the header or the braces around it.
    bool enclosed = false;  ///< Inside brackets or braces, so commas part it from its neighbours.
    std::size_t begin = 0;
    std::size_t value = 0;
    std::size_t end = 0;

    [[nodiscard]] bool is_header() const { return kind == Kind::header || kind == Kind::listed_header; }
};

/// In the order in which they begin. The text must be valid TOML. The parser's own tree does not tell how a table was
/// written, which is what a splice must know.
[[nodiscard]] std::vector<Piece> outline_of(std::string_view toml);

}  // namespace sz
