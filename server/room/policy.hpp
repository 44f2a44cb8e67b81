#pragma once

#include "common/base/time.hpp"
#include "common/replay/recorder.hpp"
#include "common/wire/net.hpp"
#include "common/wire/packed_content.hpp"

namespace sz {

using WallTime = std::chrono::sys_seconds;

/// For the program around the core, which itself reads no clock.
[[nodiscard]] inline WallTime wall_now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// Shuts out a key, an address or both.
struct Ban {
    std::int64_t id = 0;
    std::optional<Bytes32> key;
    std::optional<Ip> ip;
    std::string name;  ///< Of the pilot at the time, for the operator's eyes.
    std::string reason;
    std::optional<WallTime> until;

    [[nodiscard]] bool covers(const Bytes32& pilot, Ip address, WallTime now) const {
        return (key == pilot || ip == address) && (!until || now < *until);
    }
};

using RecorderMaker = std::function<std::unique_ptr<Recorder>(ReplayHeader header, const State& start)>;

/// A player's own game, which keeps one checkpoint for Continue.
struct OwnGame {
    Bytes32 owner{};  ///< The player's key. When it leaves, the run is saved and stops.
    std::string slot;
    /// For a continued game, in place of `Policy::password`.
    std::optional<Bytes32> password_verifier;
};

/// What the operator has decided. It can be replaced while the server runs; rooms keep the content they began with.
struct Policy {
    PackedContent content;
    std::string name = "Strikezone";
    int max_players = 256;
    int max_per_address = 64;
    std::string password;
    std::string stage;  ///< If given, every run plays it, and a new room starts as soon as a pilot joins.
    /// If given, this is a player's own game. Everyone comes to this private room, whose leader is the first: its host.
    std::string hosted_room;
    std::optional<std::uint64_t> seed;
    std::optional<std::vector<Ban>> allowed;  ///< If given, only those whom it covers may join.
    std::vector<Ban> bans;
    bool checkpoints = false;  ///< Whether rooms give checkpoints, which the program must store.
    std::optional<OwnGame> own_game;
    RecorderMaker record;        ///< If given, each room is recorded.
    bool inspectable = false;    ///< Whether a lone person may bend time.
    Tick first_tick = Tick{1s};  ///< Of each room's clock. Tests start it just before the wire's counters wrap.
};

/// The most that a reload can raise `max_players` to, since a port's slots are fixed when it is opened.
[[nodiscard]] inline int seats_opened_for(const Policy& first) {
    return std::max(first.max_players, Policy{}.max_players);
}

}  // namespace sz
