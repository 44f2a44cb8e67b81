#include "client/splice/datum.hpp"

#include <charconv>
#include <cmath>

#include "client/splice/toml_datum.hpp"

namespace sz {
namespace {

const Datum& no_datum() {
    static const Datum none;
    return none;
}

std::string in_quotes(std::string_view text) {
    std::string literal = "\"";
    for (const char each : text) {
        if (static_cast<unsigned char>(each) < ' ' || each == '\x7f') {
            literal += fmt::format("\\u{:04x}", static_cast<int>(each));
            continue;
        }
        if (each == '"' || each == '\\') {
            literal += '\\';
        }
        literal += each;
    }
    return literal + '"';
}

}  // namespace

bool Datum::operator==(const Datum& other) const {
    if (kind != other.kind || number != other.number || text != other.text || items.size() != other.items.size()) {
        return false;
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (items[i] != (kind == Kind::table ? other[keys[i]] : other.items[i])) {
            return false;
        }
    }
    return true;
}

const Datum& Datum::operator[](std::string_view key) const {
    auto index = items.size();
    if (kind == Kind::table) {
        index = std::ranges::find(keys, key) - keys.begin();
    } else {
        std::from_chars(std::to_address(key.begin()), std::to_address(key.end()), index);
    }
    return item(index);
}

const Datum& Datum::item(std::size_t index) const {
    return index < items.size() ? items[index] : no_datum();
}

const Datum& Datum::at(const KeyPath& path) const {
    const auto* datum = this;
    for (const auto& key : path) {
        datum = &(*datum)[key];
    }
    return *datum;
}

Datum& Datum::put(std::string_view key) {
    if (kind != Kind::table) {
        *this = table();
    }
    if (const auto found = std::ranges::find(keys, key); found != keys.end()) {
        return items[found - keys.begin()];
    }
    keys.emplace_back(key);
    return items.emplace_back();
}

void Datum::erase(std::string_view key) {
    if (const auto found = std::ranges::find(keys, key); found != keys.end()) {
        items.erase(items.begin() + (found - keys.begin()));
        keys.erase(found);
    }
}

std::vector<Datum>& Datum::elements() {
    if (kind != Kind::list) {
        *this = list();
    }
    return items;
}

std::string Datum::unused_key(std::string_view stem) const {
    if (!keys.empty() && std::ranges::all_of(keys, [](const std::string& each) { return each.size() == 1; })) {
        for (std::string letter = "a"; letter <= "z"; ++letter.front()) {
            if (std::ranges::count(keys, letter) == 0) {
                return letter;
            }
        }
    }
    std::string key{stem};
    for (int count = 2; std::ranges::count(keys, key) > 0; ++count) {
        key = fmt::format("{}_{}", stem, count);
    }
    return key;
}

Datum datum_of(const toml::node& node) {
    Datum datum;
    if (const auto* table = node.as_table()) {
        datum = Datum::table();
        for (const auto& [key, value] : entries_of(*table)) {
            datum.keys.emplace_back(key);
            datum.items.push_back(datum_of(*value));
        }
    } else if (const auto* array = node.as_array()) {
        datum = Datum::list();
        for (const auto& value : *array) {
            datum.items.push_back(datum_of(value));
        }
    } else if (const auto* text = node.as_string()) {
        datum = Datum::of(text->get());
    } else if (const auto* flag = node.as_boolean()) {
        datum = {.kind = Datum::Kind::flag, .number = flag->get() ? 1.0 : 0.0};
    } else if (const auto number = node.value<double>(); number && std::isfinite(*number)) {
        datum = Datum::of(*number);
    }
    return datum;
}

Result<Datum> parse_datum(std::string_view toml) {
    const auto table = parse_toml(toml, "line");
    return table ? Result<Datum>{datum_of(*table)} : std::unexpected{table.error()};
}

std::string literal_of(const Datum& datum) {
    using enum Datum::Kind;
    if (datum.kind == flag) {
        return datum.number != 0 ? "true" : "false";
    }
    if (datum.kind == number) {
        return fmt::format("{}", datum.number == 0 ? 0 : datum.number);  // Never "-0".
    }
    if (datum.kind != list && datum.kind != table) {
        return in_quotes(datum.text);
    }
    std::string inside;
    for (std::size_t i = 0; i < datum.items.size(); ++i) {
        inside +=
            fmt::format("{}{}{}", i > 0 ? ", " : "", datum.kind == table ? key_literal(datum.keys[i]) + " = " : "",
                        literal_of(datum.items[i]));
    }
    return datum.kind == list ? fmt::format("[{}]", inside) : inside.empty() ? "{}" : fmt::format("{{ {} }}", inside);
}

std::string key_literal(std::string_view key) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    return !key.empty() && key.find_first_not_of(bare) == std::string_view::npos ? std::string{key} : in_quotes(key);
}

}  // namespace sz
