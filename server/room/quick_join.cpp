#include "server/room/quick_join.hpp"

namespace sz {
namespace {

/// Whether it is what a stranger would expect: a whole run, which can be won or lost.
bool is_ordinary(const Setup& setup, const Content& content) {
    const auto& mode = content[setup.mode];
    return !practice_of(setup, content) && !mode.safe;
}

}  // namespace

std::optional<std::pair<bool, int>> quick_join_rank(const Room& room, const QuickJoiner& joiner) {
    if (room.is_private() || room.members().empty() || room.is_waiting() ||
        room.bars(joiner.key, joiner.ip, joiner.spectate)) {
        return std::nullopt;
    }
    if (joiner.spectate) {
        return std::pair{room.world().state.run.under_way(), room.pilot_count()};
    }
    if (room.options().content->hash != joiner.content.hash || room.was_just_left_by(joiner.key)) {
        return std::nullopt;
    }
    const auto& setup = room.setup();
    const auto start_of = [](const Setup& each) { return std::tuple{each.mode, each.stage, each.step}; };
    if (joiner.stage ? start_of(setup) != start_of(*joiner.stage) : !is_ordinary(setup, room.content())) {
        return std::nullopt;
    }
    // A crew between runs first, as joining one in flight ends its ranking. Then the fullest, so that strangers meet.
    return std::pair{!room.world().state.run.under_way(), room.pilot_count()};
}

}  // namespace sz
