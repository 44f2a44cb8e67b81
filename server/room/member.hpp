#pragma once

#include <memory>
#include <set>

#include "server/room/feed.hpp"
#include "server/room/input_queue.hpp"
#include "server/room/news.hpp"

namespace sz {

/// A person in a room. The place belongs to the key, and outlasts any one connection.
struct Member {
    MemberId id{};
    PlayerId player{};
    Bytes32 key{};
    std::string name;
    std::optional<Seat> seat;
    Endpoint endpoint;

    std::shared_ptr<Line> line;  ///< Null while there is no connection.
    Instant last_heard{};
    Feed feed;

    bool away = false;
    bool autopilot = false;
    bool ready = false;
    bool wants_pause = false;
    std::set<MemberId> votes;  ///< To kick this member.
    TokenBucket chat;
    TokenBucket requests;
    InputQueue inputs;  ///< Last, as it is large and the rest is read every turn.
};

}  // namespace sz
