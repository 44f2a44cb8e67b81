#pragma once

#include <algorithm>

#include "common/base/fields.hpp"
#include "common/base/random.hpp"

namespace sz {

/// Changes some fields of any value that lists them, and keeps each within its limits. Flipping bits would seldom get
/// past a parser; this makes what a hostile author could really send, and favours the ends of each range.
struct Scrambler {
    Random& random;
    TableSizes sizes{};
    int one_in = 1;  ///< How rare a change is.
    Tick now{};      ///< Most changed ticks land near this one.

    void operator()(auto&&... parts) { (parts.serialize(*this), ...); }
    void field(std::string_view /*name*/, auto& value, auto limits) { change(value, limits); }

    template <class T, class Limits = OwnLimits>
    void change(T& value, Limits limits = {}) {
        if constexpr (Scalar<T>) {
            const auto range = limits_of<T>(limits, sizes);
            if (strikes() || !range.holds(to_raw(value))) {
                const bool near = std::is_same_v<T, Tick> && random.chance(80);
                value = from_raw<T>(near ? std::max<std::int64_t>(number_of(now) + random.plus_or_minus(200), 0)
                                         : any_in(range));
            }
        } else if constexpr (is_a<T, std::optional>) {
            if (strikes()) {
                value = value ? std::nullopt : T{std::in_place};
            }
            if (value) {
                change(*value, limits);
            }
        } else if constexpr (is_a<T, std::variant>) {
            if (strikes()) {
                select(value, random.between(0, std::variant_size_v<T> - 1));
            }
            std::visit([&](auto& chosen) { change(chosen, limits); }, value);
        } else if constexpr (is_a<T, std::vector> || std::is_same_v<T, std::string>) {
            change_list(value, limits);
        } else if constexpr (is_array<T>) {
            std::ranges::for_each(value, [&](auto& each) { change(each, limits); });
        } else if constexpr (is_a<T, Vec2> || is_a<T, Vec3>) {
            change(value.x, limits);
            change(value.y, limits);
            if constexpr (is_a<T, Vec3>) {
                change(value.z, limits);
            }
        } else if constexpr (is_a<T, Named>) {
            value.name = value.name.empty() ? "x" : value.name;
            change(value.value, limits);
        } else if constexpr (!std::is_empty_v<T>) {
            value.serialize(*this);
        }
    }

private:
    bool strikes() { return random.between(1, one_in) == 1; }

    std::int64_t any_in(Range range) {
        const auto span = static_cast<std::uint64_t>(range.high - range.low) + 1;
        const auto inside = range.low + static_cast<std::int64_t>(random.next() % span);
        return random.pick(
            std::array{range.low, range.high, std::clamp<std::int64_t>(0, range.low, range.high), inside});
    }

    template <class List>
    void change_list(List& items, auto limits) {
        if (strikes() || !limits.size.holds(std::ssize(items))) {
            const auto most = std::min<std::int64_t>(limits.size.high, 2 * std::ssize(items) + 64);
            items.resize(any_in({limits.size.low, most}), items.empty() ? typename List::value_type{} : items.back());
        }
        if constexpr (std::is_same_v<List, std::string>) {
            if (!items.empty() && strikes()) {
                const auto place = any_in({0, std::ssize(items) - 1});
                items[place] = static_cast<char>(random.next());
            }
        } else {
            std::ranges::for_each(items, [&](auto& each) { change(each, limits.inner); });
        }
    }
};

/// From a change in every few fields to one in some hundreds.
[[nodiscard]] inline int any_rarity(Random& random) {
    return 4 << random.between(0, 7);
}

}  // namespace sz
