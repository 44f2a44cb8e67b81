#pragma once

// The vocabulary of `serialize` functions. Each type lists its fields once, with names and limits, and that one list
// serves the wire, the TOML loader, the trace and the protocol's schema. A number without limits does not compile.

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "common/base/vec.hpp"

namespace sz {

/// Inclusive limits, in raw units. On an optional, array or vector they apply to each number inside.
struct Range {
    std::int64_t low = 0;
    std::int64_t high = 0;

    [[nodiscard]] constexpr bool holds(std::int64_t value) const { return low <= value && value <= high; }
};

/// For types that carry their own limits: booleans, enumerations, references, ticks and structures.
struct OwnLimits {};

/// How many elements a list, or bytes a text, may have.
template <class Inner>
struct Count {
    Range size;
    Inner inner;
};

/// The place of a definition in one of the content's tables. Files name it; the wire carries the index.
template <auto which>
struct Ref {
    static constexpr auto table = which;
    std::int16_t index = -1;

    auto operator<=>(const Ref&) const = default;
};

/// How many definitions each table holds, which bounds every `Ref`.
using TableSizes = std::array<int, 16>;

/// An entry of a list that files write as a table: `name = value`.
template <class T>
struct Named {
    std::string name;
    T value;

    bool operator==(const Named&) const = default;
};

inline constexpr int max_name_bytes = 40;

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t size>
inline constexpr bool is_array<std::array<T, size>> = true;

template <class T>
concept Reference = requires { T::table; };
/// An enumeration with a `names_of` function, which gives its words in order.
template <class T>
concept Choice = std::is_enum_v<T> && requires(T value) { names_of(value); };
/// Anything that is one integer underneath. An id is an enumeration with a `range_of` function.
template <class T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T> || std::is_same_v<T, Ticks> || std::is_same_v<T, Tick> ||
                 Reference<T> || requires(T value) { value.raw; };

template <Scalar T>
[[nodiscard]] constexpr std::int64_t to_raw(T value) {
    if constexpr (std::is_same_v<T, Tick>) {
        return number_of(value);
    } else if constexpr (std::is_same_v<T, Ticks>) {
        return value.count();
    } else if constexpr (Reference<T>) {
        return value.index;
    } else if constexpr (std::is_class_v<T>) {
        return value.raw;
    } else {
        return static_cast<std::int64_t>(value);
    }
}

template <Scalar T>
[[nodiscard]] constexpr T from_raw(std::int64_t raw) {
    if constexpr (std::is_same_v<T, Tick> || std::is_same_v<T, Ticks>) {
        return T{Ticks{raw}};
    } else if constexpr (Reference<T>) {
        return T{static_cast<std::int16_t>(raw)};
    } else if constexpr (std::is_class_v<T>) {
        return T{static_cast<decltype(T::raw)>(raw)};
    } else {
        return static_cast<T>(raw);
    }
}

/// Nearly 600 years.
inline constexpr Range tick_range{0, (std::int64_t{1} << 40) - 1};

template <Scalar T>
[[nodiscard]] constexpr Range limits_of(Range range, const TableSizes& /*sizes*/) {
    return range;
}

template <Scalar T>
[[nodiscard]] constexpr Range limits_of(OwnLimits /*limits*/, const TableSizes& sizes) {
    if constexpr (std::is_same_v<T, bool>) {
        return {0, 1};
    } else if constexpr (std::is_same_v<T, std::uint8_t>) {
        return {0, 255};
    } else if constexpr (std::is_same_v<T, Tick>) {
        return tick_range;
    } else if constexpr (Reference<T>) {
        return {0, sizes[static_cast<std::size_t>(T::table)] - 1};
    } else if constexpr (Choice<T>) {
        return {0, static_cast<std::int64_t>(names_of(T{}).size()) - 1};
    } else {
        return range_of(T{});
    }
}

template <class T, class Limits>
struct Field {
    std::string_view name;
    T& value;
    Limits limits;

    template <class Archive>
    void serialize(Archive& archive) {
        archive.field(name, value, limits);
    }
};

template <Scalar T>
[[nodiscard]] constexpr Range between(T low, T high) {
    return {to_raw(low), to_raw(high)};
}
[[nodiscard]] constexpr Range between(Ticks low, Ticks high) {
    return {low.count(), high.count()};
}

template <Scalar T>
[[nodiscard]] constexpr Range plus_or_minus(T most) {
    return {-to_raw(most), to_raw(most)};
}

template <class T, class Limits = OwnLimits>
[[nodiscard]] constexpr Field<T, Limits> field(std::string_view name, T& value, Limits limits = {}) {
    return {name, value, limits};
}

/// A vector of `size` elements, or a string of `size` bytes.
template <class T, class Inner = OwnLimits>
[[nodiscard]] constexpr Field<T, Count<Inner>> list(std::string_view name, T& value, Range size, Inner inner = {}) {
    return {name, value, {size, inner}};
}

/// Makes a variant hold a default value of the alternative at `index`, which must exist.
template <class... Cases>
void select(std::variant<Cases...>& variant, std::int64_t index) {
    std::int64_t place = 0;
    ((place++ == index ? static_cast<void>(variant.template emplace<Cases>()) : void()), ...);
}

/// The word for each alternative of a variant, in files and in JSON.
template <class... Cases>
[[nodiscard]] constexpr auto kinds_of(const std::variant<Cases...>& /*variant*/) {
    constexpr auto kind_of = []<class Case>(std::type_identity<Case>) -> std::string_view {
        if constexpr (Reference<Case>) {
            return names_of(Case::table)[static_cast<std::size_t>(Case::table)];
        } else {
            return Case::kind;
        }
    };
    return std::array{kind_of(std::type_identity<Cases>{})...};
}

template <class... Words>
[[nodiscard]] constexpr auto words(Words... each) {
    return std::array<std::string_view, sizeof...(Words)>{each...};
}

template <Choice T>
[[nodiscard]] constexpr std::string_view name_of(T value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

}  // namespace sz
