#pragma once

#include <cereal/cereal.hpp>
#include <nlohmann/json.hpp>

#include "common/base/fields.hpp"

namespace sz {

using Json = nlohmann::ordered_json;

/// On one line, and never throws, whatever bytes its strings hold.
[[nodiscard]] inline std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A cereal archive that shows any serializable value as JSON, with numbers in raw units. For people and scripts.
class JsonWriter : public cereal::OutputArchive<JsonWriter, cereal::AllowEmptyClassElision> {
public:
    /// An ordered object copies all of its values each time that it grows, so it starts with room for most structures.
    JsonWriter() : OutputArchive{this} { object_.get_ref<Json::object_t&>().reserve(20); }

    template <class T, class Limits>
    void field(std::string_view name, T& value, Limits /*limits*/) {
        object_[std::string{name}] = of(value);
    }

    template <class T>
    [[nodiscard]] static Json of(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
            return value;
        } else if constexpr (Choice<T>) {
            return name_of(value);
        } else if constexpr (Scalar<T>) {
            return to_raw(value);
        } else if constexpr (is_a<T, std::optional>) {
            return value ? of(*value) : Json{};
        } else if constexpr (is_a<T, std::variant>) {
            return std::visit([&](const auto& chosen) { return of_case(kinds_of(value)[value.index()], chosen); },
                              value);
        } else if constexpr (is_a<T, Named>) {
            return {{"name", value.name}, {"value", of(value.value)}};
        } else if constexpr (is_a<T, std::vector> || is_array<T>) {
            auto items = Json::array();
            for (const auto& each : value) {
                items.push_back(of(each));
            }
            return items;
        } else if constexpr (is_a<T, Vec2>) {
            return {{"x", of(value.x)}, {"y", of(value.y)}};
        } else if constexpr (is_a<T, Vec3>) {
            return {{"x", of(value.x)}, {"y", of(value.y)}, {"z", of(value.z)}};
        } else {
            JsonWriter writer;
            writer(value);
            return std::move(writer.object_);
        }
    }

private:
    template <class T>
    static Json of_case(std::string_view kind, const T& value) {
        JsonWriter writer;
        writer.object_["kind"] = kind;
        if constexpr (Reference<T>) {
            writer.object_["index"] = value.index;
        } else {
            writer(value);
        }
        return std::move(writer.object_);
    }

    Json object_ = Json::object();
};

}  // namespace sz
