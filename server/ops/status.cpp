#include "server/ops/status.hpp"

#include <fmt/chrono.h>

#include "common/secure/keys.hpp"

namespace sz {

ServerStatus status_of(const Server& server) {
    ServerStatus status{
        .info = server.info(), .counters = server.counters(), .content = server.policy().content.content};
    status.players.reserve(status.info.players);
    for (const auto& [key, hall] : server.rooms()) {
        const auto& room = hall.room;
        for (const auto& member : room.members()) {
            // An acknowledgement waits about a tick for the client's next packet.
            const auto round_trip = std::max(member.feed.acknowledgement_delay() - Ticks{1}, Ticks{});
            status.players.push_back({member.player, member.name, status.rooms.size(), member.endpoint, member.key,
                                      !member.seat, member.away, round_trip, member.line ? member.line->loss() : 0});
        }
        status.rooms.push_back({room.name(), room.is_private(), room.pilot_count(), room.world().state.run,
                                room.options().content->content, room.standing().practice.has_value(),
                                room.world().state.tick, room.is_paused()});
    }
    return status;
}

Json json_of(const ServerInfo& info) {
    auto json = JsonWriter::of(info);
    json["key"] = key_text(info.key);
    return json;
}

std::string date_text(WallTime time) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(static_cast<std::time_t>(time.time_since_epoch().count())));
}

}  // namespace sz
