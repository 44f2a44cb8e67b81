#pragma once

#include "client/splice/datum.hpp"
#include "common/base/fields.hpp"

namespace sz {

/// The reverse of `TomlReader`, for the kinds of field that the player's files have.
class DatumWriter {
public:
    template <class T>
    [[nodiscard]] static Datum of(T& value) {
        if constexpr (Choice<T>) {
            return Datum::of(name_of(value));
        } else if constexpr (std::is_same_v<T, bool>) {
            return {.kind = Datum::Kind::flag, .number = value ? 1.0 : 0.0};
        } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
            return Datum::of(value);
        } else if constexpr (is_a<T, std::optional>) {
            return value ? of(*value) : Datum{};
        } else if constexpr (is_a<T, std::vector>) {
            return list_of(value);
        } else {
            DatumWriter writer;
            value.serialize(writer);
            return std::move(writer.table_);
        }
    }

    template <class... Fields>
    void operator()(Fields&&... fields) {
        (put(fields.name, of(fields.value)), ...);
    }

private:
    void put(std::string_view name, Datum value) {
        if (value) {
            table_.put(name) = std::move(value);
        }
    }

    template <class T>
    static Datum list_of(std::vector<T>& items) {
        auto list = Datum::list();
        for (auto& item : items) {
            list.items.push_back(of(item));
        }
        return list;
    }

    template <class T>
    static Datum list_of(std::vector<Named<T>>& items) {
        DatumWriter writer;
        for (auto& item : items) {
            writer(item);
        }
        return std::move(writer.table_);
    }

    Datum table_ = Datum::table();
};

}  // namespace sz
