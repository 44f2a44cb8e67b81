#pragma once

// The encrypted messages of the control channel. Any change to their bytes needs a new `protocol_version`.

#include "common/secure/password.hpp"
#include "common/sim/events.hpp"
#include "common/wire/address.hpp"
#include "common/wire/bits.hpp"
#include "common/wire/practice.hpp"
#include "common/wire/scores.hpp"

namespace sz {

inline constexpr int max_pilot_name_bytes = 32;
inline constexpr int max_chat_bytes = 200;
inline constexpr int max_spectators = 8;
inline constexpr int max_content_bytes = 1 << 20;
inline constexpr int max_snapshot_bytes = 1 << 20;

/// Someone in a room. It lasts across a resume.
enum class MemberId : std::uint16_t {};
constexpr Range range_of(MemberId /*id*/) {
    return {0, 0xffff};
}

/// What a new room should play. The names are the server's, as `--stage` takes them; empty means its default.
struct Wish {
    std::string stage;
    std::string difficulty;
    int wingmates = 0;
    bool start = false;  ///< Skip the lobby.

    bool operator==(const Wish&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("stage", stage, {0, 3 * max_name_bytes + 2}), list("difficulty", difficulty, {0, max_name_bytes}),
                field("wingmates", wingmates, between(0, max_seats - 1)), field("start", start));
    }
};

/// The first message. A pilot whose key already holds a seat in that room gets it back.
struct Join {
    static constexpr std::string_view kind = "join";
    std::string name;
    std::string room;  ///< Empty for a quick join. A name that no room has makes a private room.
    bool spectate = false;
    Bytes32 content_hash{};
    std::optional<PasswordProof> server_password;
    std::optional<PasswordProof> room_password;
    Wish wish;
    bool autopilot = false;  ///< The game flies by itself, so the run is practice.

    bool operator==(const Join&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("name", name, {0, max_pilot_name_bytes}), list("room", room, {0, max_room_bytes}),
                field("spectate", spectate), field("content_hash", content_hash),
                field("server_password", server_password), field("room_password", room_password), field("wish", wish),
                field("autopilot", autopilot));
    }
};

/// The only thing that frees a seat at once.
struct Quit {
    static constexpr std::string_view kind = "quit";
    bool operator==(const Quit&) const = default;
};

struct Chat {
    static constexpr std::string_view kind = "chat";
    std::string text;

    bool operator==(const Chat&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("text", text, {1, max_chat_bytes}));
    }
};

/// "Look here": at a hostile, or else at a place.
struct Ping {
    static constexpr std::string_view kind = "ping";
    Waypoint at;
    std::optional<EntityId> hostile;

    bool operator==(const Ping&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("at", at, waypoint_range), field("hostile", hostile));
    }
};

/// In the lobby or at the results. The run starts when all are ready, or a while after the first is. In a room that
/// is waiting for its crew after a restart, it goes on without those who are not back.
struct Ready {
    static constexpr std::string_view kind = "ready";
    bool ready = true;

    bool operator==(const Ready&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("ready", ready));
    }
};

/// Between runs: in a private room, the leader's choice, and in a public one, a vote. It takes the crew from the
/// results back to the lobby.
struct Choose {
    static constexpr std::string_view kind = "choose";
    Setup setup;

    bool operator==(const Choose&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("setup", setup));
    }
};

/// One of the upgrades in the ship's offer.
struct Pick {
    static constexpr std::string_view kind = "pick";
    UpgradeRef upgrade;

    bool operator==(const Pick&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("upgrade", upgrade));
    }
};

/// Stops the world only while the sender is the only person in the room.
struct Pause {
    static constexpr std::string_view kind = "pause";
    bool paused = true;

    bool operator==(const Pause&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("paused", paused));
    }
};

/// In a private room, the leader's order. In a public one, a vote.
struct Kick {
    static constexpr std::string_view kind = "kick";
    MemberId member{};

    bool operator==(const Kick&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("member", member));
    }
};

/// A private room's leader shuts it to newcomers.
struct Lock {
    static constexpr std::string_view kind = "lock";
    bool locked = true;

    bool operator==(const Lock&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("locked", locked));
    }
};

inline constexpr int max_pace = 200;

/// The inspector's hold on time. Only a game's own embedded server allows it, and only to someone who is alone there.
/// The run is then practice.
struct Inspect {
    static constexpr std::string_view kind = "inspect";
    int pace = 100;             ///< A percentage of real time. 0 stops the world.
    int steps = 0;              ///< Ticks to take at once.
    std::optional<Setup> jump;  ///< Starts a new run there.

    bool operator==(const Inspect&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("pace", pace, between(0, max_pace)), field("steps", steps, between(0, 15)), field("jump", jump));
    }
};

/// Skips the lesson that the stage is waiting on.
struct Skip {
    static constexpr std::string_view kind = "skip";
    bool operator==(const Skip&) const = default;
};

using ClientMessage =
    std::variant<Join, Quit, Chat, Ping, Ready, Choose, Pick, Pause, Kick, Lock, Inspect, Board, Skip>;

struct Welcome {
    static constexpr std::string_view kind = "welcome";
    MemberId you{};
    std::string room;
    bool resumed = false;
    Bytes content;  ///< Empty if the client's own has the same hash.

    bool operator==(const Welcome&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("you", you), list("room", room, {1, max_room_bytes}), field("resumed", resumed),
                list("content", content, {0, max_content_bytes}));
    }
};

enum class Refusal {
    server_full,
    room_full,
    address_full,
    banned,
    not_listed,
    wrong_password,
    wrong_room_password,
    room_locked,
    no_such_room,
    bad_request,
    too_fast,
    draining,
    kicked,
    replaced,
    shutting_down,
    host_left,
    idle,
};
constexpr auto names_of(Refusal /*refusal*/) {
    return words("server_full", "room_full", "address_full", "banned", "not_listed", "wrong_password",
                 "wrong_room_password", "room_locked", "no_such_room", "bad_request", "too_fast", "draining", "kicked",
                 "replaced", "shutting_down", "host_left", "idle");
}

/// The server's last word: in place of a welcome, or later.
struct Farewell {
    static constexpr std::string_view kind = "farewell";
    Refusal reason{};
    std::string detail;
    std::optional<std::int64_t> until;  ///< When a ban ends, in seconds since 1970.

    bool operator==(const Farewell&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("reason", reason), list("detail", detail, {0, 400}), field("until", until, date_range));
    }
};

struct RosterEntry {
    MemberId id{};
    std::string name;
    std::optional<Seat> seat;  ///< A spectator has none.
    bool bot = false;
    bool away = false;
    bool ready = false;
    int votes = 0;        ///< To kick this member.
    bool agrees = false;  ///< With the room's proposal.

    bool operator==(const RosterEntry&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("id", id), list("name", name, {1, max_pilot_name_bytes}), field("seat", seat), field("bot", bot),
                field("away", away), field("ready", ready), field("votes", votes, between(0, max_seats)),
                field("agrees", agrees));
    }
};

/// The setup that has the most votes in a public room. It goes by indexes, as a server's messages hold no references.
struct Proposal {
    std::array<int, 3> mode_stage_difficulty{};
    int wingmates = 0;
    int votes = 0;
    int needed = 0;

    [[nodiscard]] static Proposal of(const Setup& setup, int votes, int needed) {
        return {{setup.mode.index, setup.stage.index, setup.difficulty.index}, setup.wingmates, votes, needed};
    }
    /// None if the content lacks something that it names.
    [[nodiscard]] std::optional<Setup> setup(const Content& content) const;

    bool operator==(const Proposal&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("mode_stage_difficulty", mode_stage_difficulty, between(0, max_definitions - 1)),
                field("wingmates", wingmates, between(0, max_seats - 1)), field("votes", votes, between(0, max_seats)),
                field("needed", needed, between(0, max_seats)));
    }
};

/// A room that has come back from a checkpoint, and is paused until its crew has too.
struct Resuming {
    int back = 0;
    int crew = 0;
    std::optional<int> seconds;  ///< Once the countdown runs.

    bool operator==(const Resuming&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("back", back, between(0, max_seats)), field("crew", crew, between(0, max_seats)),
                field("seconds", seconds, between(0, 7)));
    }
};

/// Who is in the room. Sent whenever it changes.
struct Roster {
    static constexpr std::string_view kind = "roster";
    std::vector<RosterEntry> members;
    std::optional<MemberId> leader;  ///< A public room has none.
    bool is_private = false;
    bool locked = false;
    int pace = 100;            ///< How fast the room's clock runs, as a percentage. 0 is a pause.
    Standing standing;         ///< Of the run under way or just ended; in the lobby, of the next one.
    bool fixed_stage = false;  ///< The operator has chosen the mode and the stage.
    std::optional<Proposal> proposal;
    std::optional<Resuming> resuming;

    [[nodiscard]] const RosterEntry* find(MemberId id) const {
        const auto found = std::ranges::find(members, id, &RosterEntry::id);
        return found == members.end() ? nullptr : &*found;
    }
    [[nodiscard]] const RosterEntry* find(Seat seat) const {
        const auto found = std::ranges::find(members, seat, &RosterEntry::seat);
        return found == members.end() ? nullptr : &*found;
    }

    bool operator==(const Roster&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("members", members, {0, max_seats + max_spectators}), field("leader", leader),
                field("is_private", is_private), field("locked", locked), field("pace", pace, between(0, max_pace)),
                field("standing", standing), field("fixed_stage", fixed_stage), field("proposal", proposal),
                field("resuming", resuming));
    }
};

/// A line of chat, or with no sender, a notice from the server.
struct Said {
    static constexpr std::string_view kind = "said";
    std::optional<MemberId> from;
    std::string text;

    bool operator==(const Said&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("from", from), list("text", text, {1, max_chat_bytes}));
    }
};

struct Pinged {
    static constexpr std::string_view kind = "pinged";
    MemberId from{};
    Ping ping;

    bool operator==(const Pinged&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("from", from), field("ping", ping));
    }
};

/// A snapshot that is whole, or too large for one datagram.
struct BulkSnapshot {
    static constexpr std::string_view kind = "bulk_snapshot";
    Bytes snapshot;

    bool operator==(const BulkSnapshot&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("snapshot", snapshot, {1, max_snapshot_bytes}));
    }
};

using ServerMessage = std::variant<Welcome, Farewell, Roster, Said, Pinged, BulkSnapshot, Scores>;

[[nodiscard]] Bytes encode(const ClientMessage& message, const TableSizes& sizes);
[[nodiscard]] Bytes encode(const ServerMessage& message);
[[nodiscard]] std::expected<ClientMessage, DecodeError> decode_client_message(ByteView bytes, const TableSizes& sizes);
[[nodiscard]] std::expected<ServerMessage, DecodeError> decode_server_message(ByteView bytes);

}  // namespace sz
