#include "client/studio/typed_number.hpp"

#include <charconv>
#include <cmath>

#include <utf8proc.h>

#include "common/base/bytes.hpp"
#include "common/base/text.hpp"

namespace sz::studio {
namespace {

/// A way to write a field's unit after a number.
struct UnitSpelling {
    std::string_view unit;  ///< As `Blueprint::unit` has it.
    std::string_view typed;
    double factor = 1;
};

constexpr auto unit_spellings = std::to_array<UnitSpelling>({
    {" s", "s"},  {" s", "sec"},       {" s", "secs"},    {" s", "second"},     {" s", "seconds"},
    {" s", "秒"}, {" s", "ms", 0.001}, {" s", "min", 60}, {" s", "minute", 60}, {" s", "minutes", 60},
    {"°", "°"},   {"°", "º"},          {"°", "deg"},      {"°", "degree"},      {"°", "degrees"},
    {"°", "度"},  {" /s", "/s"},       {" /s", "u/s"},    {" /s", "units/s"},   {"", "u"},
    {"", "unit"}, {"", "units"},
});

/// The ASCII character that stands for the same as this one in a number, if there is one.
std::optional<char> ascii_for(utf8proc_int32_t point) {
    constexpr std::u32string_view others = U"−‐‑‒–—﹣ー。٫、،٬’";
    constexpr std::string_view plain = "--------..,,''";
    static_assert(others.size() == plain.size());
    constexpr int full_width_offset = U'！' - '!';
    if (utf8proc_category(point) == UTF8PROC_CATEGORY_ND) {
        // Unicode keeps each script's ten digits in a row, from zero.
        int before = 0;
        while (utf8proc_category(point - before - 1) == UTF8PROC_CATEGORY_ND) {
            ++before;
        }
        return static_cast<char>('0' + before % 10);
    }
    if (const auto at = others.find(static_cast<char32_t>(point)); at != std::u32string_view::npos) {
        return plain[at];
    }
    point -= point > full_width_offset + ' ' && point <= full_width_offset + '~' ? full_width_offset : 0;
    return point < 0x80 ? std::optional{static_cast<char>(std::tolower(point))} : std::nullopt;
}

/// `text` is valid UTF-8.
std::string with_ascii_forms(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto size = utf8proc_iterate(bytes_of(text).data(), std::ssize(text), &point);
        const auto ascii = ascii_for(point);
        plain += ascii ? std::string_view{&*ascii, 1} : text.substr(0, size);
        text.remove_prefix(size);
    }
    return plain;
}

bool is_all_digits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The digits alone, if they are not grouped or are grouped in thousands by one kind of mark.
std::optional<std::string> ungrouped(std::string_view text) {
    const auto first = text.find_first_not_of("0123456789");
    std::string digits{text.substr(0, first)};
    if (first == std::string_view::npos) {
        return digits;
    }
    if (first == 0 || first > 3 || text.starts_with('0')) {
        return std::nullopt;
    }
    for (auto rest = text.substr(first); !rest.empty(); rest.remove_prefix(4)) {
        if (rest.size() < 4 || rest.front() != text[first] || !is_all_digits(rest.substr(1, 3))) {
            return std::nullopt;
        }
        digits += rest.substr(1, 3);
    }
    return digits;
}

std::optional<double> number_in(const std::string& text) {
    double value = 0;
    const auto* end = std::to_address(text.end());
    const auto parsed = std::from_chars(text.data(), end, value);
    return parsed.ec == std::errc{} && parsed.ptr == end ? std::optional{value} : std::nullopt;
}

/// What digits and marks can mean: "1,500" is one and a half, or fifteen hundred. `exponent` is empty, or like "e3".
std::vector<double> readings_of(std::string_view text, std::string_view exponent) {
    std::vector<double> readings;
    const auto add = [&](std::string_view whole, std::string_view fraction) {
        const auto digits = is_all_digits(fraction) ? ungrouped(whole) : std::nullopt;
        if (const auto value = digits ? number_in(fmt::format("{}.{}{}", *digits, fraction, exponent)) : std::nullopt) {
            readings.push_back(*value);
        }
    };
    if (const auto mark = text.find_last_of(".,"); mark != std::string_view::npos && text.find(text[mark]) == mark) {
        add(text.substr(0, mark), text.substr(mark + 1));
    }
    add(text, "");
    return readings;
}

/// What a number is multiplied by for the words after it.
std::optional<double> factor_for(std::string words, const Blueprint& field) {
    std::erase(words, ' ');
    const auto* spelling = std::ranges::find_if(
        unit_spellings, [&](const UnitSpelling& each) { return each.unit == field.unit && each.typed == words; });
    if (spelling != unit_spellings.end()) {
        return spelling->factor;
    }
    // Percentages are whole numbers, like counts and points.
    return words.empty() || (field.whole && words == "%") ? std::optional{1.0} : std::nullopt;
}

}  // namespace

Result<double> parse_typed_number(std::string_view typed, const Blueprint& field) {
    const auto shown = clean_text(typed, typed.size());
    const auto plain = with_ascii_forms(shown);
    std::string_view rest = plain;
    const auto take = [&](std::string_view characters, std::size_t most = std::string_view::npos) {
        const auto taken = rest.substr(0, std::min(rest.find_first_not_of(characters), most));
        rest.remove_prefix(taken.size());
        return trimmed(taken);
    };
    const double sign = take("+-", 1) == "-" ? -1 : 1;
    const auto digits = take("0123456789.,'_ ");
    const auto exponent = rest.starts_with('e') ? take("e+-0123456789") : "";
    auto readings = readings_of(digits, exponent);
    const auto factor = factor_for(std::string{rest}, field);
    if (readings.empty() || !factor) {
        return failure("'{}' is not a number for this field; type one such as {:g}{}", clean_text(shown, 40),
                       field.high, field.unit);
    }
    for (auto& reading : readings) {
        reading *= sign * *factor;
    }
    std::erase_if(readings, [&](double each) {
        return each < field.low || each > field.high || (field.whole && each != std::floor(each));
    });
    if (readings.empty()) {
        return failure("'{}' must be a {}number from {:g} to {:g}{}", clean_text(shown, 40),
                       field.whole ? "whole " : "", field.low, field.high, field.unit);
    }
    if (readings.size() > 1) {
        return failure("'{}' can mean two numbers; type {:.4f} or {:g}", shown, readings[0], readings[1]);
    }
    return readings.front();
}

}  // namespace sz::studio
