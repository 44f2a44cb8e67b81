#include "client/studio/blueprint.hpp"

#include <cmath>

#include "common/content/content.hpp"

namespace sz::studio {
namespace {

using Holds = Blueprint::Kind;

template <class T, class Limits>
Blueprint blueprint_of(T& value, Limits limits);

/// The archive that lists a structure's fields.
struct FieldLister {
    Blueprint record{.kind = Holds::record, .usual = Datum::table()};

    template <class... Fields>
    void operator()(Fields... fields) {
        (add(fields.name, blueprint_of(fields.value, fields.limits)), ...);
    }
    void add(std::string_view name, Blueprint field) {
        field.name = name;
        record.required = record.required || field.required;
        record.inner.push_back(std::move(field));
    }
};

Blueprint number_blueprint(std::int64_t raw, Range range, double scale, std::string_view unit) {
    // To the nearest hundredth where the raw steps are coarser or uneven, which is what people write.
    const double steps = scale == Decimal::scale ? 1000 : 100;
    const auto written = [&](std::int64_t each) {
        return std::round(static_cast<double>(each) / scale * steps) / steps;
    };
    return {.kind = Holds::number,
            .required = !range.holds(raw),
            .low = written(range.low),
            .high = written(range.high),
            .whole = scale == 1,
            .unit = unit,
            .usual = Datum::of(written(std::clamp(raw, range.low, range.high)))};
}

Blueprint collection_blueprint(Holds kind, Range size, std::size_t count, Blueprint inner, Datum usual) {
    return {.kind = kind,
            .required = !size.holds(static_cast<std::int64_t>(count)),
            .low = static_cast<double>(size.low),
            .high = static_cast<double>(size.high),
            .inner = {std::move(inner)},
            .usual = std::move(usual)};
}

template <class T, class Limits>
Blueprint scalar_blueprint(T value, [[maybe_unused]] Limits limits) {
    if constexpr (std::is_same_v<T, bool>) {
        return {.kind = Holds::flag, .usual = {.kind = Datum::Kind::flag, .number = value ? 1.0 : 0.0}};
    } else if constexpr (Reference<T>) {
        return {.kind = Holds::reference, .required = true, .words = {name_of(T::table)}, .usual = Datum::of("")};
    } else if constexpr (Choice<T>) {
        constexpr auto names = names_of(T{});
        return {.kind = Holds::choice, .words = {names.begin(), names.end()}, .usual = Datum::of(name_of(value))};
    } else if constexpr (std::is_same_v<T, Tags>) {
        return {.kind = Holds::tags, .usual = Datum::list()};
    } else if constexpr (std::is_same_v<T, Colour>) {
        return {.kind = Holds::colour, .usual = Datum::of(fmt::format("#{:06x}", value.raw))};
    } else if constexpr (std::is_same_v<T, Ticks>) {
        return number_blueprint(to_raw(value), limits, ticks_per_second, " s");
    } else if constexpr (is_a<T, Quantity>) {
        return number_blueprint(to_raw(value), limits, T::scale,
                                std::is_same_v<T, Angle>   ? "\u00b0"
                                : std::is_same_v<T, Speed> ? " /s"
                                                           : "");
    } else {
        return number_blueprint(to_raw(value), limits, 1, "");
    }
}

template <class Items, class Limits>
Blueprint sequence_blueprint(Holds kind, Items items, Range size, Limits limits) {
    auto usual = Datum::list();
    for (auto& each : items) {
        usual.items.push_back(blueprint_of(each, limits).usual);
    }
    auto first = items.empty() ? typename Items::value_type{} : items.front();
    auto blueprint = collection_blueprint(kind, size, items.size(), blueprint_of(first, limits), std::move(usual));
    blueprint.required = blueprint.required || (kind == Holds::tuple && blueprint.inner[0].required);
    return blueprint;
}

template <class... Cases>
Blueprint variant_blueprint(std::variant<Cases...>& /*value*/) {
    FieldLister cases;
    std::tuple<Cases...> each;
    (cases.add(Cases::kind, blueprint_of(std::get<Cases>(each), OwnLimits{})), ...);
    return {.kind = Holds::variant, .required = true, .inner = std::move(cases.record.inner), .usual = Datum::table()};
}

template <class T, class Limits>
Blueprint blueprint_of(T& value, [[maybe_unused]] Limits limits) {
    if constexpr (Scalar<T>) {
        return scalar_blueprint(value, limits);
    } else if constexpr (is_a<T, std::optional>) {
        typename T::value_type inner{};
        auto blueprint = blueprint_of(inner, limits);
        blueprint.optional = true;
        blueprint.required = false;
        return blueprint;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return collection_blueprint(Holds::text, limits.size, value.size(), {}, Datum::of(value));
    } else if constexpr (is_a<T, std::vector>) {
        if constexpr (is_a<typename T::value_type, Named>) {
            typename T::value_type entry{};
            return collection_blueprint(Holds::named, limits.size, 0, blueprint_of(entry.value, limits.inner),
                                        Datum::table());
        } else {
            return sequence_blueprint(Holds::list, value, limits.size, limits.inner);
        }
    } else if constexpr (is_array<T>) {
        return sequence_blueprint(Holds::tuple, value, {std::ssize(value), std::ssize(value)}, limits);
    } else if constexpr (is_a<T, Vec2>) {
        return sequence_blueprint(Holds::tuple, std::array{value.x, value.y}, {2, 2}, limits);
    } else if constexpr (is_a<T, Vec3>) {
        return sequence_blueprint(Holds::tuple, std::array{value.x, value.y, value.z}, {3, 3}, limits);
    } else if constexpr (is_a<T, std::variant>) {
        return variant_blueprint(value);
    } else {
        FieldLister fields;
        value.serialize(fields);
        return std::move(fields.record);
    }
}

}  // namespace

const Blueprint* Blueprint::find(std::string_view wanted) const {
    const auto found = std::ranges::find(inner, wanted, &Blueprint::name);
    return found == inner.end() ? nullptr : &*found;
}

const Blueprint& Blueprint::at(const KeyPath& path) const {
    const auto* blueprint = this;
    for (const auto& key : path) {
        blueprint = blueprint->kind == Kind::record ? blueprint->find(key) : blueprint->inner.data();
    }
    return *blueprint;
}

Blueprint content_blueprint() {
    Content content;
    return blueprint_of(content, OwnLimits{});
}

Datum starter(const Blueprint& blueprint, const Datum& whole) {
    auto datum = blueprint.usual;
    const auto least = static_cast<std::size_t>(std::max(blueprint.low, 0.0));
    if (blueprint.kind == Holds::reference) {
        const auto& names = whole[blueprint.words[0]].keys;
        datum.text = names.empty() ? "" : names.front();
    } else if (blueprint.kind == Holds::text) {
        datum.text.resize(std::max(datum.text.size(), least), '1');
    } else if (blueprint.kind == Holds::list) {
        datum.items.resize(std::max(datum.items.size(), least), starter(blueprint.inner[0], whole));
    } else if (blueprint.kind == Holds::named && least > 0) {
        datum.put("a") = starter(blueprint.inner[0], whole);
    } else if (blueprint.kind == Holds::record || blueprint.kind == Holds::variant) {
        const auto& record = blueprint.kind == Holds::record ? blueprint : blueprint.inner[0];
        if (&record != &blueprint) {
            datum.put("kind") = Datum::of(record.name);
        }
        for (const auto& field : record.inner) {
            if (field.required) {
                datum.put(field.name) = starter(field, whole);
            }
        }
    }
    return datum;
}

}  // namespace sz::studio
