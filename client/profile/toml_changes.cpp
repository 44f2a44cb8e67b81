#include "client/profile/toml_changes.hpp"

#include <algorithm>
#include <span>
#include <sstream>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace sz {
namespace {

using Keys = std::span<const std::string_view>;

/// toml++ counts lines and characters, from 1.
std::size_t offset_of(std::string_view text, toml::source_position position) {
    std::size_t at = 0;
    for (auto line = position.line; line > 1; --line) {
        at = text.find('\n', at) + 1;
    }
    for (auto column = position.column; column > 1 && at < text.size(); --column) {
        do {
            ++at;
        } while (at < text.size() && (text[at] & 0xc0) == 0x80);
    }
    return at;
}

std::string literal_of(const toml::node& node) {
    if (node.is_table()) {
        return "{}";  // Only an empty one is set as a whole.
    }
    std::ostringstream text;
    text << toml::toml_formatter{node, toml::format_flags::allow_unicode_strings | toml::format_flags::indentation};
    return text.str();
}

std::string dotted(Keys keys) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyz0123456789_";
    std::vector<std::string> parts;
    for (const auto key : keys) {
        const bool plain = plain_spelling(key).find_first_not_of(bare) == std::string::npos && !key.contains(' ');
        parts.push_back(plain ? std::string{key} : literal_of(toml::value<std::string>{key}));
    }
    return fmt::format("{}", fmt::join(parts, "."));
}

/// What takes the place of a value. In a list, each comment stays behind the item that it followed, if that is left.
std::string replacement(std::string_view text, const toml::node& old, const toml::node& value) {
    const auto comments_between = [&](toml::source_position from, toml::source_position to) {
        auto gap = text.substr(0, offset_of(text, to)).substr(offset_of(text, from));
        gap.remove_prefix(std::min(gap.substr(0, gap.find('#')).find_last_of("[,") + 1, gap.size()));
        return gap.contains('#') ? gap.substr(0, gap.find_first_of("\r\n", gap.rfind('#'))) : "";
    };
    if (!old.is_array() || comments_between(old.source().begin, old.source().end).empty()) {
        return literal_of(value);
    }
    const auto& had = *old.as_array();
    const auto comments_before = [&](std::size_t i) {
        return comments_between(i == 0 ? old.source().begin : had[i - 1].source().end,
                                i == had.size() ? old.source().end : had[i].source().begin);
    };
    std::vector<std::string> lines;
    for (const auto& item : *value.as_array()) {
        lines.push_back(fmt::format("\n    {},", literal_of(item)));
    }
    std::string orphans;
    for (std::size_t i = 0; i < had.size(); ++i) {
        const auto comments = comments_before(i + 1);
        if (const auto line = std::ranges::find(lines, fmt::format("\n    {},", literal_of(had[i])));
            line != lines.end()) {
            *line += comments;
        } else if (!comments.empty()) {
            orphans += fmt::format("\n    {}", trimmed(comments));
        }
    }
    return fmt::format("[{}{}{}\n]", comments_before(0), fmt::join(lines, ""), orphans);
}

struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string words;
};

/// The best first. The parser does not tell whether a table was made by a header or by dots, so some will not do.
std::vector<TextEdit> ways_to_set(std::string_view text, const toml::table& root, Keys keys, const toml::node& value) {
    const auto* home = &root;
    std::size_t depth = 0;
    for (; depth + 1 < keys.size() && home->get_as<toml::table>(keys[depth]) != nullptr; ++depth) {
        home = home->get_as<toml::table>(keys[depth]);
    }
    if (const auto* old = home->get(keys[depth])) {
        return {
            {offset_of(text, old->source().begin), offset_of(text, old->source().end), replacement(text, *old, value)}};
    }
    const auto pair = [&](Keys written) { return fmt::format("{} = {}", dotted(written), literal_of(value)); };
    if (home->is_inline()) {
        const auto at = offset_of(text, home->source().begin) + 1;
        return {{at, at, fmt::format(" {}{}", pair(keys.subspan(depth)), home->empty() ? " " : ",")}};
    }

    auto last = home->source().begin;
    for (const auto& [key, node] : *home) {
        last = node.is_table() && !node.as_table()->is_inline() ? last : std::max(last, node.source().end);
    }
    const auto below = offset_of(text, {last.line + 1, 1});
    std::vector<TextEdit> ways;
    if (keys.size() == 1) {
        const auto at = last == root.source().begin ? 0 : below;
        return {{at, at, pair(keys) + "\n"}};
    }
    const TextEdit section{text.size(), text.size(),
                           value.is_table()
                               ? fmt::format("\n[{}]\n", dotted(keys))
                               : fmt::format("\n[{}]\n{}\n", dotted(keys.first(keys.size() - 1)), pair(keys.last(1)))};
    if (depth + 1 < keys.size() || value.is_table()) {
        ways.push_back(section);
    }
    for (auto left_out = depth + 1; left_out-- > 0;) {
        ways.push_back({below, below, pair(keys.subspan(left_out)) + "\n"});
    }
    return ways;
}

/// In the text's own line ends.
std::string edited(std::string text, const TextEdit& edit) {
    const bool windows = text.contains("\r\n");
    std::string words;
    for (const char letter : with_plain_line_ends(edit.words)) {
        words += letter == '\n' && windows ? "\r\n" : std::string{letter};
    }
    return text.replace(edit.begin, edit.end - edit.begin, words);
}

Result<> set_value(std::string& text, Keys keys, const toml::node& value) {
    const auto root = parse_toml(text, "");
    if (!root) {
        return std::unexpected{root.error()};
    }
    auto wanted = *root;
    auto* table = &wanted;
    for (const auto key : keys.first(keys.size() - (value.is_table() ? 0 : 1))) {
        table = table != nullptr ? table->emplace<toml::table>(key).first->second.as_table() : nullptr;
    }
    if (table != nullptr && !value.is_table()) {
        table->insert_or_assign(keys.back(), value);
    }
    if (table != nullptr && wanted == *root) {
        return {};
    }
    for (const auto& edit : ways_to_set(text, *root, keys, value)) {
        if (auto attempt = edited(text, edit); parse_toml(attempt, "") == wanted) {
            text = std::move(attempt);
            return {};
        }
    }
    return failure("'{}' does not fit the way that the file is written; set it there by hand", dotted(keys));
}

Result<> set_changes(std::string& text, std::vector<std::string_view> keys, toml::node_view<const toml::node> before,
                     const toml::node& after) {
    const auto* table = after.as_table();
    if (table == nullptr || table->empty()) {
        const bool same = before && after.visit([&](const auto& value) {
            const auto* old = before.as<std::remove_cvref_t<decltype(value)>>();
            return old != nullptr && *old == value;
        });
        return same ? Result<>{} : set_value(text, keys, after);
    }
    keys.emplace_back();
    for (const auto& [key, node] : *table) {
        keys.back() = key.str();
        if (auto done = set_changes(text, keys, before[key.str()], node); !done) {
            return done;
        }
    }
    return {};
}

}  // namespace

Result<std::string> with_changes(std::string_view text, const toml::table& before, const toml::table& after) {
    std::string body{without_byte_order_mark(text)};
    const std::string mark{text.substr(0, text.size() - body.size())};
    if (!body.ends_with('\n')) {
        body = edited(body, {body.size(), body.size(), "\n"});
    }
    const auto done = set_changes(body, {}, toml::node_view<const toml::node>{before}, after);
    return done ? Result<std::string>{mark + body} : std::unexpected{done.error()};
}

}  // namespace sz
