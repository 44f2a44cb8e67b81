#pragma once

#include <stdexcept>

#include <fmt/core.h>

#include "common/wire/json.hpp"

namespace sz {

/// The opposite of `JsonWriter`, with every limit checked. It goes by names, so it passes over a field that has been
/// retired, and gives a field that has been added its default. It throws on anything else.
class JsonReader : public cereal::InputArchive<JsonReader, cereal::AllowEmptyClassElision> {
public:
    /// Unlike the ordered kind, its lookups stay quick however many keys a stranger's object has.
    using Input = nlohmann::json;

    explicit JsonReader(const TableSizes& sizes) : InputArchive{this}, sizes_{sizes} {}

    template <class T>
    [[nodiscard]] T read(const Input& json) {
        T value{};
        read(json, "", value, OwnLimits{});
        return value;
    }

    template <class T, class Limits>
    void field(std::string_view name, T& value, Limits limits) {
        if (const auto found = object_->find(name); found != object_->end()) {
            read(*found, name, value, limits);
        } else {
            read(Input(JsonWriter::of(value)), name, value, limits);  // The default must be within the limits too.
        }
    }

    static void require(bool holds, std::string_view name) {
        if (!holds) {
            throw std::runtime_error{fmt::format("the field '{}' is out of range", name)};
        }
    }

    /// A list of whole numbers, each small enough that their sum cannot overflow.
    static std::vector<std::int64_t> integers(const Input& json, std::size_t most) {
        require(json.is_array() && json.size() <= most, "list");
        std::vector<std::int64_t> numbers;
        for (const auto& item : json) {
            numbers.push_back(number_in<std::int64_t>(item));
            require(plus_or_minus(std::int64_t{1} << 48).holds(numbers.back()), "list");
        }
        return numbers;
    }

private:
    template <Scalar T>
    static std::int64_t number_in(const Input& json) {
        if constexpr (std::is_same_v<T, bool>) {
            return json.get<bool>() ? 1 : 0;
        } else if constexpr (Choice<T>) {
            constexpr auto names = names_of(T{});
            return std::ranges::find(names, json.get_ref<const std::string&>()) - names.begin();
        } else {
            require(json.is_number_integer(), "number");
            return json.get<std::int64_t>();
        }
    }

    template <class T, class Limits>
    void read(const Input& json, std::string_view name, T& value, Limits limits) {
        if constexpr (Scalar<T>) {
            const auto raw = number_in<T>(json);
            require(limits_of<T>(limits, sizes_).holds(raw), name);
            value = from_raw<T>(raw);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = json.get<std::string>();
            require(limits.size.holds(std::ssize(value)), name);
        } else if constexpr (is_a<T, std::optional>) {
            value.reset();
            if (!json.is_null()) {
                read(json, name, value.emplace(typename T::value_type{}), limits);
            }
        } else if constexpr (is_a<T, std::vector>) {
            require(json.is_array() && limits.size.holds(std::ssize(json)), name);
            value.clear();
            for (const auto& item : json) {
                read(item, name, value.emplace_back(), limits.inner);
            }
        } else if constexpr (is_array<T>) {
            for (std::size_t i = 0; i < value.size(); ++i) {
                const Input absent = i < json.size() ? Input{} : Input(JsonWriter::of(value[i]));
                read(i < json.size() ? json.at(i) : absent, name, value[i], limits);
            }
        } else if constexpr (is_a<T, Vec2> || is_a<T, Vec3>) {
            read(json.at("x"), name, value.x, limits);
            read(json.at("y"), name, value.y, limits);
            if constexpr (is_a<T, Vec3>) {
                read(json.at("z"), name, value.z, limits);
            }
        } else if constexpr (is_a<T, Named>) {
            read(json.at("name"), name, value.name, Count<OwnLimits>{{1, max_name_bytes}, {}});
            read(json.at("value"), name, value.value, limits);
        } else if constexpr (is_a<T, std::variant>) {
            const auto kinds = kinds_of(value);
            const auto index = std::ranges::find(kinds, json.at("kind").get_ref<const std::string&>()) - kinds.begin();
            require(index < std::ssize(kinds), "kind");
            select(value, index);
            std::visit([&]<class Case>(
                           Case& chosen) { read(Reference<Case> ? json.at("index") : json, name, chosen, limits); },
                       value);
        } else {
            require(json.is_object(), name);
            const auto* outer = std::exchange(object_, &json);
            (*this)(value);
            object_ = outer;
        }
    }

    TableSizes sizes_;
    const Input* object_ = nullptr;
};

}  // namespace sz
