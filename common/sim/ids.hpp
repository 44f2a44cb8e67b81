#pragma once

#include "common/content/rules.hpp"

namespace sz {

/// A hostile's number in its room. Numbers are reused, but not for a minute or so.
enum class EntityId : std::uint16_t {};
inline constexpr int entity_id_count = 4096;
constexpr Range range_of(EntityId /*id*/) {
    return {0, entity_id_count - 1};
}
[[nodiscard]] constexpr EntityId following(EntityId id) {
    return from_raw<EntityId>((to_raw(id) + 1) % entity_id_count);
}

/// A pilot's place in a room.
enum class Seat : std::uint8_t {};
constexpr Range range_of(Seat /*seat*/) {
    return {0, max_seats - 1};
}

inline constexpr auto all_seats = [] {
    std::array<Seat, max_seats> seats{};
    for (int i = 0; i < max_seats; ++i) {
        seats[i] = from_raw<Seat>(i);
    }
    return seats;
}();

/// One value for each seat.
template <class T>
struct PerSeat {
    std::array<T, max_seats> each{};

    bool operator==(const PerSeat&) const = default;
    constexpr T& operator[](Seat seat) { return each[static_cast<std::size_t>(seat)]; }
    constexpr const T& operator[](Seat seat) const { return each[static_cast<std::size_t>(seat)]; }
};

}  // namespace sz
