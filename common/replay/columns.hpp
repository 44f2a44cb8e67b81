#pragma once

// A series of ships, runs or inputs as one named column for each field. A column holds each value's difference from the
// one before, and ends early if the rest are zero. Most fields seldom change, so most columns are a number or two.

#include "common/replay/json_reader.hpp"
#include "common/wire/difference.hpp"

namespace sz {

template <class T>
const std::vector<std::string>& column_names() {
    static const auto names = [] {
        std::vector<std::string> paths;
        const auto flat = JsonWriter::of(T{}).flatten();
        for (const auto& entry : flat.items()) {
            paths.push_back(entry.key().substr(1));
        }
        return paths;
    }();
    return names;
}

template <class T>
Json to_columns(const std::vector<T>& series, const TableSizes& sizes) {
    const auto& names = column_names<T>();
    std::vector<std::vector<std::int64_t>> columns(names.size());
    const DifferenceCoder<T> coder{sizes};
    Row before{};
    for (std::size_t i = 0; i < series.size(); ++i) {
        const auto row = coder.row_of(series[i]);
        for (std::size_t field = 0; field < names.size(); ++field) {
            if (i == 0 || row.values[field] != before.values[field]) {
                columns[field].resize(i);
                columns[field].push_back(row.values[field] - before.values[field]);
            }
        }
        before = row;
    }
    auto json = Json::object();
    for (std::size_t field = 0; field < names.size(); ++field) {
        json[names[field]] = columns[field];
    }
    return json;
}

template <class T>
std::vector<T> from_columns(const JsonReader::Input& json, std::size_t count, const TableSizes& sizes) {
    const auto& names = column_names<T>();
    const DifferenceCoder<T> coder{sizes};
    auto row = coder.row_of(T{});
    std::vector<std::vector<std::int64_t>> columns(names.size());
    for (std::size_t field = 0; field < names.size(); ++field) {
        if (const auto column = json.find(names[field]); column != json.end()) {
            columns[field] = JsonReader::integers(*column, count);
            row.values[field] = 0;
        }
    }
    std::vector<T> series;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t field = 0; field < names.size(); ++field) {
            row.values[field] += i < columns[field].size() ? columns[field][i] : 0;
        }
        const auto value = coder.value_of(row);
        JsonReader::require(value.has_value(), "columns");
        series.push_back(*value);
    }
    return series;
}

}  // namespace sz
