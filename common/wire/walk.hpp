#pragma once

#include "common/base/fields.hpp"

namespace sz {

/// Reduces any field to a sequence of ranged integers, for an archive that has
/// - `loading`: whether it writes to the value;
/// - `sizes()`: the content's table sizes;
/// - `scalar(value, range)`, which codes one of them;
/// - `failed()`.
/// There is deliberately no case for a bare number, or for a container without a limit.
template <class Archive, class T, class Limits>
void walk(Archive& archive, T& value, Limits limits) {
    if constexpr (Scalar<T>) {
        archive.scalar(value, limits_of<T>(limits, archive.sizes()));
    } else if constexpr (is_a<T, std::optional>) {
        bool present = value.has_value();
        archive.scalar(present, Range{0, 1});
        if constexpr (Archive::loading) {
            value = present ? T{std::in_place} : std::nullopt;
        }
        if (present) {
            walk(archive, *value, limits);
        }
    } else if constexpr (is_a<T, std::variant>) {
        auto index = static_cast<int>(value.index());
        archive.scalar(index, Range{0, std::variant_size_v<T> - 1});
        if constexpr (Archive::loading) {
            select(value, index);
        }
        std::visit([&](auto& chosen) { walk(archive, chosen, limits); }, value);
    } else if constexpr (is_a<T, std::vector> || std::is_same_v<T, std::string>) {
        auto size = std::ssize(value);
        archive.scalar(size, limits.size);
        if constexpr (Archive::loading) {
            value.clear();
        }
        // It grows an element at a time, so a size that lies costs no more memory than the bytes that follow it.
        for (std::ptrdiff_t i = 0; i < size && !archive.failed(); ++i) {
            if constexpr (Archive::loading) {
                value.push_back({});
            }
            if constexpr (std::is_same_v<T, std::string>) {
                walk(archive, reinterpret_cast<std::uint8_t&>(value[i]), OwnLimits{});
            } else {
                walk(archive, value[i], limits.inner);
            }
        }
    } else if constexpr (is_array<T>) {
        for (auto& each : value) {
            walk(archive, each, limits);
        }
    } else if constexpr (is_a<T, Vec2> || is_a<T, Vec3>) {
        walk(archive, value.x, limits);
        walk(archive, value.y, limits);
        if constexpr (is_a<T, Vec3>) {
            walk(archive, value.z, limits);
        }
    } else if constexpr (is_a<T, Named>) {
        walk(archive, value.name, Count<OwnLimits>{{1, max_name_bytes}, {}});
        walk(archive, value.value, limits);
    } else if constexpr (!std::is_empty_v<T>) {
        archive(value);
    }
}

}  // namespace sz
