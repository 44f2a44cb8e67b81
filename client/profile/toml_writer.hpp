#pragma once

#include <toml++/toml.h>

#include "common/base/fields.hpp"

namespace sz {

/// The reverse of `TomlReader`, for the kinds of field that the player's files have.
class TomlWriter {
public:
    template <class T>
    [[nodiscard]] static auto node_of(T& value) {
        if constexpr (Choice<T>) {
            return std::string{name_of(value)};
        } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
            return value;
        } else if constexpr (is_a<T, std::vector>) {
            return list_of(value);
        } else {
            TomlWriter writer;
            value.serialize(writer);
            return std::move(writer.table_);
        }
    }

    template <class... Fields>
    void operator()(Fields... fields) {
        (put(fields.name, fields.value), ...);
    }

private:
    template <class T>
    void put(std::string_view name, T& value) {
        if constexpr (!is_a<T, std::optional>) {
            table_.insert(name, node_of(value));
        } else if (value) {
            put(name, *value);
        }
    }

    template <class T>
    static toml::array list_of(std::vector<T>& items) {
        toml::array array;
        for (auto& item : items) {
            array.push_back(node_of(item));
        }
        return array;
    }

    template <class T>
    static toml::table list_of(std::vector<Named<T>>& items) {
        TomlWriter writer;
        for (auto& item : items) {
            writer.put(item.name, item.value);
        }
        return std::move(writer.table_);
    }

    toml::table table_;
};

}  // namespace sz
