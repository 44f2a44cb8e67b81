#pragma once

// A room as plain data, and the bytes in which it is stored. docs/operating.md says what happens to it at a start.

#include "common/autopilot/autopilot.hpp"
#include "common/wire/packed_content.hpp"
#include "server/room/kick_list.hpp"
#include "server/room/run_tally.hpp"

namespace sz {

/// The part of a checkpoint that every later release can read. It is stored as JSON, and its fields go by name.
struct RoomRecord {
    struct Person {
        MemberId id{};
        Bytes32 key{};
        std::string name;
        std::optional<Seat> seat;
        Ip ip{};
        bool autopilot = false;

        template <class Archive>
        void serialize(Archive& archive) {
            archive(field("id", id), field("key", key), list("name", name, {1, max_pilot_name_bytes}),
                    field("seat", seat), field("ip", ip), field("autopilot", autopilot));
        }
    };
    struct Wingmate {
        MemberId id{};
        std::string name;

        template <class Archive>
        void serialize(Archive& archive) {
            archive(field("id", id), list("name", name, {1, max_pilot_name_bytes}));
        }
    };

    std::string name;
    std::optional<Bytes32> password_verifier;
    std::optional<Bytes32> host_password_verifier;  ///< A player's own game keeps its password nowhere else.
    bool locked = false;
    KickList kicks;
    std::vector<Person> people;  ///< In order of arrival, so a private room's first pilot is its leader.
    PerSeat<std::optional<Wingmate>> wingmates;
    MemberId last_member_id{};
    CarriedRun run;
    std::optional<RunTally> tally;
    Standing standing;

    /// The run's results if it ended here.
    [[nodiscard]] std::vector<RunResult> results() const {
        return tally ? tally->results(run) : std::vector<RunResult>{};
    }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("name", name, {1, max_room_bytes}), field("password_verifier", password_verifier),
                field("host_password_verifier", host_password_verifier), field("locked", locked), field("kicks", kicks),
                list("people", people, {0, max_seats + max_spectators}), field("wingmates", wingmates.each),
                field("last_member_id", last_member_id), field("run", run), field("tally", tally),
                field("standing", standing));
    }
};

/// The part that only the same rules and content can read. It is packed as on the wire.
struct ExactRoom {
    WorldImage world;
    std::vector<Order> orders;  ///< For the next step.
    PerSeat<std::optional<Autopilot>> wingmates;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("world", world), list("orders", orders, {0, 1 << 20}), field("wingmates", wingmates.each));
    }
};

struct RoomCheckpoint {
    RoomRecord record;
    std::optional<ExactRoom> exact;
    std::shared_ptr<const PackedContent> content;  ///< What `exact` refers to.
};

/// Each has a checksum, which for the world also covers the versions of the rules and the protocol.
[[nodiscard]] Bytes encode_record(const RoomRecord& record);
[[nodiscard]] Bytes encode_exact(const ExactRoom& exact, const Content& content);

[[nodiscard]] Result<RoomRecord> decode_record(ByteView bytes);
/// None if it is damaged, or if another version made it.
[[nodiscard]] std::optional<ExactRoom> decode_exact(ByteView bytes, const Content& content);

}  // namespace sz
