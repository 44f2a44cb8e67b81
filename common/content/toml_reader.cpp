#include "common/content/toml_reader.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace sz {
namespace {

std::string shown(std::string_view text) {
    return clean_text(text, 60);
}

std::string size_in_words(Range size) {
    if (size.low == size.high) {
        return fmt::format("{}", size.low);
    }
    return size.low == 0 ? fmt::format("at most {}", size.high) : fmt::format("{} to {}", size.low, size.high);
}

/// What was probably meant, or else all that could be, unless that is too much for a line.
std::string hint_for(std::string_view word, std::span<const std::string_view> choices) {
    constexpr std::size_t most_listed = 24;
    auto hint = suggestion(shown(word), choices);
    if (hint.empty() && !choices.empty() && choices.size() <= most_listed) {
        hint = fmt::format("; use one of: {}", fmt::join(choices, ", "));
    }
    return hint;
}

std::string_view note_on_quotes(const toml::node& node) {
    return node.is_string() ? ", without quotes" : "";
}

/// TOML reads "1.000" as one, but in much of the world it is a thousand.
bool may_be_thousands(const toml::node& node, double value) {
    const auto width = node.source().end.column - node.source().begin.column;
    return node.is_floating_point() && value != 0 && width == fmt::formatted_size("{:.3f}", value);
}

}  // namespace

TomlReader::TomlReader(Names names) : InputArchive{this}, names_{std::move(names)} {
    std::ranges::transform(names_, sizes_.begin(), [](const auto& table) { return static_cast<int>(table.size()); });
}

void TomlReader::complain(const toml::node& node, std::string_view cause) {
    if (!has_given_up()) {
        mistakes_.push_back(fmt::format("{}: {}", place_of(node), cause));
        rejected_.push_back(&node);
    }
}

TomlReader::Scope TomlReader::fields_in(const toml::table& table, const std::function<void()>& visit) {
    Scope scope{.table = &table};
    auto* const outer = std::exchange(scope_, &scope);
    visit();
    scope_ = outer;
    return scope;
}

void TomlReader::read_table(const toml::node& node, std::string_view name, const std::function<void()>& visit) {
    const auto* table = node.as_table();
    if (table == nullptr) {
        complain(node, fmt::format("'{}' must be a table, as in {{ key = value }}", shown(name)));
        return;
    }
    const auto scope = fields_in(*table, visit);
    for (const auto& [key, value] : entries_of(*table)) {
        if (!has_given_up() && !scope.known.empty() && std::ranges::count(scope.known, key) == 0) {
            complain(*value, fmt::format("unknown key '{}'{}", shown(key), hint_for(key, scope.known)));
        }
    }
    for (const auto key : scope.missing) {
        complain(node, fmt::format("'{}' lacks the key '{}'", shown(name), key));
    }
}

std::optional<std::int64_t> TomlReader::kind(std::span<const std::string_view> kinds) {
    const auto* node = scope_->table->get("kind");
    if (node == nullptr) {
        scope_->missing.emplace_back("kind");
        return std::nullopt;
    }
    const auto index = word(*node, "kind", kinds);
    if (index) {
        scope_->known.emplace_back("kind");  // Without a kind no key is known, and none is reported.
    }
    return index;
}

std::optional<std::int64_t> TomlReader::boolean(const toml::node& node, std::string_view name) {
    if (const auto value = node.value_exact<bool>()) {
        return *value ? 1 : 0;
    }
    complain(node, fmt::format("'{}' must be true or false{}", shown(name), note_on_quotes(node)));
    return std::nullopt;
}

std::optional<std::int64_t> TomlReader::word(const toml::node& node, std::string_view what,
                                             std::span<const std::string_view> choices) {
    const auto value = node.value_exact<std::string_view>();
    if (!value) {
        complain(node, fmt::format("the {} must be a name in quotes", shown(what)));
        return std::nullopt;
    }
    if (const auto found = std::ranges::find(choices, *value); found != choices.end()) {
        return found - choices.begin();
    }
    complain(node, fmt::format("unknown {} '{}'{}", shown(what), shown(*value), hint_for(*value, choices)));
    return std::nullopt;
}

std::optional<std::int64_t> TomlReader::tags(const toml::node& node, std::string_view name) {
    std::int64_t bits = 0;
    if (const auto* items = array(node, name, {0, max_tags})) {
        for (const auto& item : *items) {
            const auto index = word(item, "tag", names_[static_cast<std::size_t>(Table::tag)]);
            bits |= index && *index < max_tags ? std::int64_t{1} << *index : 0;
        }
    }
    return bits;
}

std::optional<std::int64_t> TomlReader::colour(const toml::node& node, std::string_view name) {
    const auto value = node.value_exact<std::string_view>().value_or("");
    std::uint32_t rgb = 0;
    const auto* end = value.data() + value.size();
    if (value.size() == 7 && value[0] == '#' && std::from_chars(&value[1], end, rgb, 16).ptr == end) {
        return rgb;
    }
    complain(node, fmt::format("'{}' must be a colour such as \"#35e6ff\"", shown(name)));
    return std::nullopt;
}

std::optional<std::int64_t> TomlReader::number(const toml::node& node, std::string_view name, Range range,
                                               std::optional<double> scale) {
    // Asked for a double, toml++ gives nothing for an integer that a double cannot hold exactly.
    const auto whole = node.value_exact<std::int64_t>();
    const auto value = whole ? static_cast<double>(*whole) : node.value_exact<double>();
    if (!value || (!scale && *value != std::floor(*value))) {
        complain(node,
                 fmt::format("'{}' must be a {}number{}", shown(name), scale ? "" : "whole ", note_on_quotes(node)));
        return std::nullopt;
    }
    if (!scale && may_be_thousands(node, *value)) {
        complain(node, fmt::format("'{0}' is {1:.3f}; write {1:g} or {1:g}000", shown(name), *value));
        return std::nullopt;
    }
    const double factor = scale.value_or(1);
    const double raw = std::round(*value * factor);
    const auto low = static_cast<double>(range.low);
    const auto high = static_cast<double>(range.high);
    // Limits are rounded toward zero, so the number that the manual gives as a limit can round to one past it.
    const double slack = scale && range.high > 0 && std::floor(*value * factor) == high ? 1 : 0;
    if (raw >= low && raw <= high + slack) {
        return static_cast<std::int64_t>(std::min(raw, high));
    }
    complain(node, fmt::format("'{}' is {:g}, but must be from {:g} to {:g}", shown(name), *value,
                               std::round(low / factor * 1000) / 1000, std::round(high / factor * 1000) / 1000));
    return std::nullopt;
}

std::string TomlReader::text(const toml::node& node, std::string_view name, Range size) {
    auto value = composed(node.value_exact<std::string_view>().value_or(""));
    if (!node.is_string() || !size.holds(std::ssize(value))) {
        complain(node, fmt::format("'{}' must be text in quotes, of {} bytes", shown(name), size_in_words(size)));
        return {};
    }
    return value;
}

const toml::array* TomlReader::array(const toml::node& node, std::string_view name, Range size) {
    const auto* items = node.as_array();
    if (items == nullptr) {
        complain(node, fmt::format("'{}' must be a list, in [ ]{}", shown(name),
                                   node.is_table() ? " or under [[double brackets]]" : ""));
    } else if (!size.holds(std::ssize(*items))) {
        complain(node, fmt::format("'{}' must be a list of {} items, not {}", shown(name), size_in_words(size),
                                   items->size()));
        if (std::ssize(*items) > size.high && rejected_.back() == &node) {
            rejected_.pop_back();
            std::transform(items->begin() + size.high, items->end(), std::back_inserter(rejected_),
                           [](const toml::node& item) { return &item; });
        }
        return nullptr;
    }
    return items;
}

std::vector<std::pair<std::string_view, const toml::node*>> TomlReader::entries(const toml::node& node,
                                                                                std::string_view name, Range size) {
    const auto* table = node.as_table();
    if (table == nullptr || !size.holds(std::ssize(*table))) {
        complain(node, fmt::format("'{}' must be a table of {} named entries", shown(name), size_in_words(size)));
        return {};
    }
    auto found = entries_of(*table);
    for (const auto& [key, value] : found) {
        if (key.empty() || key.size() > max_name_bytes) {
            complain(*value, fmt::format("a name must have 1 to {} bytes", max_name_bytes));
        }
    }
    return found;
}

}  // namespace sz
