#include "client/screens/text_line.hpp"

#include "client/view/glyphs.hpp"
#include "common/base/text.hpp"

namespace sz {

void TextLine::insert(std::string_view typed) {
    while (typed.ends_with('\n') || typed.ends_with('\r')) {
        typed.remove_suffix(1);
    }
    const auto old_size = before.size();
    for (const auto cluster : clusters_of(typed)) {
        if (cluster == "\n" || cluster == "\t") {
            before += ' ';
        } else if (first_character(cluster) >= U' ') {
            before += cluster;
        }
        if (before.size() + after.size() > max_bytes) {
            break;
        }
    }
    while (before.size() + after.size() > max_bytes) {
        before.resize(std::max(old_size, without_last_character(before).size()));
    }
}

void TextLine::edit(MenuKey key) {
    const auto take_back = [&] {
        const auto kept = without_last_character(before).size();
        return std::exchange(before, before.substr(0, kept)).substr(kept);
    };
    const auto take_ahead = [&] {
        std::string_view first = after;
        while (!without_last_character(first).empty()) {
            first = without_last_character(first);
        }
        const auto taken = first.size();
        return std::exchange(after, after.substr(taken)).substr(0, taken);
    };
    if (key == MenuKey::left) {
        after.insert(0, take_back());
    } else if (key == MenuKey::right) {
        before += take_ahead();
    } else if (key == MenuKey::home) {
        after.insert(0, std::exchange(before, {}));
    } else if (key == MenuKey::end) {
        before += std::exchange(after, {});
    } else if (key == MenuKey::erase) {
        take_back();
    } else if (key == MenuKey::erase_ahead) {
        take_ahead();
    } else if (key == MenuKey::erase_all) {
        before.clear();
    }
}

}  // namespace sz
