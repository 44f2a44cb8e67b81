#include "server/room/idle_eviction.hpp"

namespace sz {
namespace {

/// A player at an address that has taken several places is soon counted as idle. One who is alone may only have paused.
Duration patience_for(const Member& member, int lead) {
    return lead < 2 || member.awaited ? 60s : member.has_been_active ? 20s : 5s;
}

}  // namespace

std::optional<PlayerId> idler_to_drop(const Server::Rooms& rooms, Ip newcomer, Instant now) {
    std::map<Ip, int> crowds;
    for (const auto& [name, hall] : rooms) {
        for (const auto& member : hall.room.members()) {
            ++crowds[member.endpoint.ip];
        }
    }
    const int own_crowd = crowds[newcomer];
    std::optional<std::tuple<int, Duration, PlayerId>> worst;
    for (const auto& [name, hall] : rooms) {
        for (const auto& member : hall.room.members()) {
            const int lead = crowds[member.endpoint.ip] - own_crowd;
            if (const auto idle = now - member.active_at; lead > 0 && idle >= patience_for(member, lead)) {
                worst = std::max(worst, std::optional{std::tuple{lead, idle, member.player}});
            }
        }
    }
    return worst ? std::optional{std::get<PlayerId>(*worst)} : std::nullopt;
}

}  // namespace sz
