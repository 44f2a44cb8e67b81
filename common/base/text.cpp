#include "common/base/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <vector>

#include <fmt/core.h>
#include <utf8proc.h>

#include "common/base/bytes.hpp"

namespace sz {
namespace {

/// Calls `visit(code_point, its_bytes)` for each character, passing over bytes that are not UTF-8.
template <class Visit>
void for_each_code_point(std::string_view text, Visit visit) {
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto size = utf8proc_iterate(bytes_of(text).data(), std::ssize(text), &point);
        if (size > 0) {
            visit(point, text.substr(0, size));
        }
        text.remove_prefix(size > 0 ? size : 1);
    }
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* raw = nullptr;
    const auto size =
        utf8proc_map(bytes_of(text).data(), std::ssize(text), &raw, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{raw, &std::free};
    return size > 0 ? std::string(raw, raw + size) : std::string{};
}

/// The length of the longest run of whole characters that fits in `max_bytes`.
std::size_t whole_characters(std::string_view text, std::size_t max_bytes) {
    if (text.size() <= max_bytes) {
        return text.size();
    }
    std::size_t fits = 0;
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t state = 0;
    for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view bytes) {
        const auto offset = static_cast<std::size_t>(bytes.data() - text.data());
        if (utf8proc_grapheme_break_stateful(previous, point, &state) && offset <= max_bytes) {
            fits = offset;
        }
        previous = point;
    });
    return fits;
}

bool is_blank(utf8proc_int32_t point) {
    constexpr std::array blank_letters{0x115f, 0x1160, 0x2800, 0x3164, 0xffa0};  // Hangul fillers, empty Braille.
    const auto category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           category == UTF8PROC_CATEGORY_CC || std::ranges::count(blank_letters, point) > 0;
}

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::generate(row, [next = std::size_t{0}]() mutable { return next++; });
    auto last = row;
    auto before_last = row;
    for (std::size_t i = 0; i < a.size(); ++i) {
        before_last.swap(last);
        last.swap(row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({last[j] + (a[i] == b[j] ? 0 : 1), row[j] + 1, last[j + 1] + 1});
            if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]) {
                row[j + 1] = std::min(row[j + 1], before_last[j - 1] + 1);
            }
        }
    }
    return row.back();
}

/// As "max_players" has "players".
bool has_part(std::string_view whole, std::string_view part) {
    return fmt::format("_{}_", whole).contains(fmt::format("_{}_", part));
}

}  // namespace

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string clean_text(std::string_view text, std::size_t max_bytes) {
    constexpr int max_stacked_marks = 4;
    std::string kept;
    int marks = 0;
    for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view bytes) {
        const auto category = utf8proc_category(point);
        const bool after_letter = !kept.empty() && kept.back() != ' ';
        // Persian, the Indic scripts and emoji are spelt with the two joiners.
        const bool joiner = (point == 0x200c || point == 0x200d) && after_letter && (kept.back() & 0x80) != 0;
        if (is_blank(point)) {
            kept += after_letter ? " " : "";
        } else if (joiner || category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME) {
            kept += after_letter && ++marks <= max_stacked_marks ? bytes : "";
        } else if (category != UTF8PROC_CATEGORY_CF && category != UTF8PROC_CATEGORY_CO) {
            kept += bytes;
            marks = 0;
        }
    });
    kept = composed(kept);
    kept.resize(whole_characters(kept, max_bytes));
    return std::string{trimmed(kept)};
}

std::string skeleton(std::string_view name) {
    // Cyrillic, Greek and digits that are drawn like a Latin letter in either case, and the letters they become.
    constexpr std::u32string_view twins = U"авекмнорстухѕіјԁԛԝһӏαβεζηικμνορτυχıɡ01i|v";
    constexpr std::string_view latin = "abekmhopctyxsljdqwhlabezhlkmnoptyxlgolllv";
    static_assert(twins.size() == latin.size());

    std::string bare;
    const auto folded =
        mapped(name, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);
    for_each_code_point(folded, [&](utf8proc_int32_t point, std::string_view bytes) {
        if (const auto twin = twins.find(static_cast<char32_t>(point)); twin != std::u32string_view::npos) {
            bare += latin[twin];
        } else if (!is_blank(point)) {
            bare += bytes;
        }
    });
    for (auto pair = bare.find("rn"); pair != std::string::npos; pair = bare.find("rn")) {
        bare.replace(pair, 2, 1, 'm');
    }
    return bare;
}

std::string_view without_last_character(std::string_view text) {
    return text.substr(0, text.empty() ? 0 : whole_characters(text, text.size() - 1));
}

std::string plain_spelling(std::string_view word) {
    std::string plain{word};
    for (auto& letter : plain) {
        if (letter >= 'A' && letter <= 'Z') {
            letter += 'a' - 'A';
        } else if (letter == '-' || letter == ' ') {
            letter = '_';
        }
    }
    return plain;
}

std::optional<std::string_view> probably_meant(std::string_view word, std::span<const std::string_view> candidates) {
    const auto typed = plain_spelling(word);
    auto too_many_slips = 1 + std::max(std::min<std::size_t>((typed.size() + 1) / 3, 2), typed.size() / 3);
    std::optional<std::string_view> nearest;
    std::vector<std::string_view> related;
    for (const auto candidate : candidates) {
        const auto known = plain_spelling(candidate);
        const auto slips = known.size() < typed.size() + too_many_slips ? slips_between(typed, known) : too_many_slips;
        if (slips < too_many_slips) {
            too_many_slips = slips;
            nearest = candidate;
        } else if (has_part(known, typed) || has_part(typed, known)) {
            related.push_back(candidate);
        }
    }
    return !nearest && related.size() == 1 ? related.front() : nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
    const auto meant = probably_meant(word, candidates);
    return meant ? fmt::format("; did you mean '{}'?", *meant) : "";
}

std::size_t readable_length(std::string_view bytes) {
    std::size_t length = 0;
    for (utf8proc_int32_t point = 0; length < bytes.size();) {
        const auto rest = bytes_of(bytes.substr(length));
        const auto size = utf8proc_iterate(rest.data(), std::ssize(rest), &point);
        if (size <= 0 || point == 0) {
            break;
        }
        length += size;
    }
    return length;
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string_view take_line(std::string_view& text) {
    const auto line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string with_plain_line_ends(std::string text) {
    if (text.contains('\n')) {
        std::erase(text, '\r');
    }
    std::ranges::replace(text, '\r', '\n');
    return text;
}

int columns_taken(std::string_view text) {
    int columns = 0;
    for_each_code_point(
        text, [&](utf8proc_int32_t point, std::string_view /*bytes*/) { columns += utf8proc_charwidth(point); });
    return columns;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view release() {
    return STRIKEZONE_RELEASE;
}

}  // namespace sz
