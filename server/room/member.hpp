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
    bool awaited = false;         ///< It is one of the crew that a restored room was kept for.
    std::optional<Setup> choice;  ///< Its vote, in a public room.
    Instant chosen_at{};
    PilotInput last_input;
    Instant active_at{};  ///< When it last moved a control, or said or chose something.
    bool has_been_active = false;
    Ticks idle_time{};         ///< How long, since then, it has kept a seat that others might have wanted.
    std::set<MemberId> votes;  ///< To kick this member.
    TokenBucket chat;
    TokenBucket requests;
    InputQueue inputs;  ///< Last, as it is large and the rest is read every turn.

    void note_active(Instant now) {
        active_at = now;
        has_been_active = true;
        idle_time = {};
    }
};

}  // namespace sz
