#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "common/base/result.hpp"

namespace sz {

/// The keys that lead to a value. A place in a list is written as its number, from 0.
using KeyPath = std::vector<std::string>;

[[nodiscard]] inline KeyPath below(KeyPath path, std::string_view key) {
    path.emplace_back(key);
    return path;
}
[[nodiscard]] inline KeyPath below(KeyPath path, std::size_t index) {
    return below(std::move(path), std::to_string(index));
}
/// True of the same path, too.
[[nodiscard]] inline bool lies_in(const KeyPath& path, const KeyPath& outer) {
    return path.size() >= outer.size() && std::equal(outer.begin(), outer.end(), path.begin());
}

/// A TOML value as its author wrote it, whether or not it makes sense as content. Tables keep their order.
struct Datum {
    enum class Kind { none, flag, number, text, list, table };
    Kind kind = Kind::none;
    double number = 0;  ///< A flag's is 0 or 1.
    std::string text;
    std::vector<std::string> keys;  ///< A table has one for each item.
    std::vector<Datum> items;

    [[nodiscard]] static Datum of(double value) { return {.kind = Kind::number, .number = value}; }
    [[nodiscard]] static Datum of(std::string_view words) { return {.kind = Kind::text, .text = std::string{words}}; }
    [[nodiscard]] static Datum list(std::vector<Datum> all = {}) {
        return {.kind = Kind::list, .items = std::move(all)};
    }
    [[nodiscard]] static Datum table() { return {.kind = Kind::table}; }

    explicit operator bool() const { return kind != Kind::none; }
    /// The order of a table's keys does not count.
    [[nodiscard]] bool operator==(const Datum& other) const;

    /// These give none for whatever is not there.
    [[nodiscard]] const Datum& operator[](std::string_view key) const;
    [[nodiscard]] const Datum& item(std::size_t index) const;
    [[nodiscard]] const Datum& at(const KeyPath& path) const;

    /// The value of a key, which is added if it is missing. Whatever this was, it becomes a table.
    Datum& put(std::string_view key);
    void erase(std::string_view key);
    /// Its items, to be changed. Whatever this was, it becomes a list.
    std::vector<Datum>& elements();
    /// `stem`, with a number if that is needed to make it a key that this table lacks. Among single letters, as in a
    /// legend or a track's patterns, it is another letter.
    [[nodiscard]] std::string unused_key(std::string_view stem) const;
};

[[nodiscard]] Result<Datum> parse_datum(std::string_view toml);

/// As TOML, on one line.
[[nodiscard]] std::string literal_of(const Datum& datum);
/// In quotes only if it needs them.
[[nodiscard]] std::string key_literal(std::string_view key);

}  // namespace sz
