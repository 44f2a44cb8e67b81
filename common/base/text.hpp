#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sz {

/// Text that is safe to show or log: valid composed UTF-8 on one line, with no control, direction or invisible
/// characters and no spare blanks, cut between characters to at most `max_bytes`.
[[nodiscard]] std::string clean_text(std::string_view text, std::size_t max_bytes);

/// Valid UTF-8 with its accents joined to their letters, as some systems do not save them.
[[nodiscard]] std::string composed(std::string_view text);

/// What is left of a name without its case, accents, blanks and look-alike letters. Two names with the same skeleton
/// could pass for each other.
[[nodiscard]] std::string skeleton(std::string_view name);

/// `text` less its last character as a reader sees it, for the backspace key.
[[nodiscard]] std::string_view without_last_character(std::string_view text);

/// In small letters, and with "_" for "-" and " ": what the ways to type one key or name have in common.
[[nodiscard]] std::string plain_spelling(std::string_view word);

/// The candidate that was probably meant: a slip of the fingers away, or else the only one that has `word` as a part.
[[nodiscard]] std::optional<std::string_view> probably_meant(std::string_view word,
                                                             std::span<const std::string_view> candidates);

/// "; did you mean 'x'?" if one of the candidates is a near miss, or else nothing.
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> candidates);

/// How many bytes at the start are UTF-8 with no NUL.
[[nodiscard]] std::size_t readable_length(std::string_view bytes);

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

/// Removes the first line from `text`, and gives it without its end: LF, CR LF or CR.
[[nodiscard]] std::string_view take_line(std::string_view& text);

/// With "\n" for each line end, however the editor wrote them.
[[nodiscard]] std::string with_plain_line_ends(std::string text);

/// The width of text in a terminal.
[[nodiscard]] int columns_taken(std::string_view text);

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The game's release, such as "0.1.0".
[[nodiscard]] std::string_view release();

}  // namespace sz
