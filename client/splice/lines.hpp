#pragma once

// Finds the way among the lines of a TOML text. Places are in bytes.

#include <algorithm>
#include <string_view>

namespace sz {

/// Whether every line ends with CR alone. The other functions here need LF or CR LF.
[[nodiscard]] inline bool has_cr_line_ends(std::string_view text) {
    return text.contains('\r') && !text.contains('\n');
}

[[nodiscard]] inline std::size_t line_start(std::string_view text, std::size_t at) {
    const std::size_t first = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    return std::max(text.substr(0, at).rfind('\n') + 1, first);
}

/// Before the characters that end the line.
[[nodiscard]] inline std::size_t line_end(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of("\r\n", at), text.size());
}

[[nodiscard]] inline std::size_t next_line(std::string_view text, std::size_t at) {
    return std::min(text.find('\n', at), text.size() - 1) + 1;
}

[[nodiscard]] inline std::size_t past_blanks(std::string_view text, std::size_t at) {
    return std::min(text.find_first_not_of(" \t", at), text.size());
}

/// Whether at most a comment follows.
[[nodiscard]] inline bool ends_line(std::string_view text, std::size_t at) {
    at = past_blanks(text, at);
    return at == line_end(text, at) || text[at] == '#';
}

/// The start of the comment lines just above a place, which belong to what stands there.
[[nodiscard]] inline std::size_t comments_start(std::string_view text, std::size_t at) {
    at = line_start(text, at);
    while (at > line_start(text, 0) && text[past_blanks(text, line_start(text, at - 1))] == '#') {
        at = line_start(text, at - 1);
    }
    return at;
}

}  // namespace sz
