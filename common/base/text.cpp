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

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::ranges::generate(row, [next = std::size_t{0}]() mutable { return next++; });
    for (const char letter : a) {
        auto diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const auto replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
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

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates) {
    const auto distance = [&](std::string_view candidate) { return edit_distance(word, candidate); };
    const auto best = std::ranges::min_element(candidates, {}, distance);
    if (best == candidates.end() || distance(*best) > std::max<std::size_t>(2, word.size() / 3)) {
        return {};
    }
    return fmt::format("; did you mean '{}'?", *best);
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
