#include "client/view/glyphs.hpp"

#include <algorithm>

#include <utf8proc.h>

namespace sz {
namespace {

/// Bounds the picture of a word, or of a tower of accents.
constexpr std::size_t max_cluster_bytes = 40;
constexpr std::string_view replacement_character = "\uFFFD";

/// How many bytes the first character takes, or less than one if they are not UTF-8.
utf8proc_ssize_t decode_first(std::string_view text, utf8proc_int32_t& code) {
    return utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
}

}  // namespace

char32_t first_character(std::string_view cluster) {
    utf8proc_int32_t code = 0;
    return decode_first(cluster, code) > 0 ? static_cast<char32_t>(code) : U'\uFFFD';
}

bool runs_right_to_left(std::string_view cluster) {
    const auto kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(first_character(cluster)))->bidi_class;
    return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
}

std::vector<std::string_view> clusters_of(std::string_view text) {
    std::vector<std::string_view> clusters;
    clusters.reserve(text.size());
    utf8proc_int32_t previous = 0;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = decode_first(text, code);
        const auto bytes = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
        const bool joins = length > 1 && previous != 0 && clusters.back().size() < max_cluster_bytes &&
                           (!utf8proc_grapheme_break(previous, code) ||
                            (runs_right_to_left(bytes) && runs_right_to_left(clusters.back())));
        if (joins) {
            clusters.back() = {clusters.back().data(), clusters.back().size() + bytes.size()};
        } else {
            clusters.push_back(length > 0 ? bytes : replacement_character);
        }
        previous = length > 0 ? code : 0;
        text.remove_prefix(bytes.size());
    }
    return clusters;
}

void order_for_display(std::vector<std::string_view>& clusters) {
    auto first = std::ranges::find_if(clusters, runs_right_to_left);
    while (first != clusters.end()) {
        auto last =
            std::find_if(first, clusters.end(), [](auto each) { return each != " " && !runs_right_to_left(each); });
        while (*(last - 1) == " ") {
            --last;
        }
        std::reverse(first, last);
        first = std::find_if(last, clusters.end(), runs_right_to_left);
    }
}

}  // namespace sz
