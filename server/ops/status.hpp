#pragma once

#include "common/wire/json.hpp"
#include "server/room/server.hpp"

namespace sz {

/// A copy of what operators may look at. Taking it is the only work that they cause the game loop.
struct ServerStatus {
    struct Player {
        PlayerId id{};
        std::string name;
        std::size_t room = 0;  ///< Its place in `rooms`.
        Endpoint endpoint;
        Bytes32 key{};
        bool spectator = false;
        bool away = false;
        Ticks round_trip{};
        float loss = 0;  ///< Of its inputs.
    };
    struct Room {
        std::string name;
        bool is_private = false;
        int pilots = 0;
        Run run;
        std::shared_ptr<const Content> content;
        bool practice = false;
        Tick tick{};
        bool paused = false;
    };

    ServerInfo info;
    Counters counters;
    std::shared_ptr<const Content> content;  ///< What a new room would get.
    std::vector<Room> rooms;
    std::vector<Player> players;
};

[[nodiscard]] ServerStatus status_of(const Server& server);

[[nodiscard]] Json json_of(const ServerInfo& info);

/// ISO 8601, in UTC.
[[nodiscard]] std::string date_text(WallTime time);

}  // namespace sz
