#pragma once

#include <unordered_map>

#include "common/wire/greeting.hpp"
#include "server/room/gate.hpp"
#include "server/room/policy.hpp"
#include "server/room/room.hpp"

namespace sz {

/// The server's core: packets and the time go in; packets and news come out. It does no I/O.
class Server {
public:
    Server(const KeyPair& keys, Policy policy);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    void receive(const NetEvent& event, Instant now);
    /// Call 60 times a second while it is not `idle`. The wall clock serves only to end bans.
    void tick(Instant now, WallTime wall = {});
    [[nodiscard]] Outbox& outbox() { return outbox_; }
    [[nodiscard]] std::vector<News> take_news() { return std::exchange(context_.news, {}); }

    /// Anyone whom the new policy bans, or no longer lists, is removed at the next tick.
    void set_policy(Policy policy);
    void announce(std::string_view notice);
    void announce_in(const std::string& room, std::string_view notice);
    void send_to(PlayerId player, const ServerMessage& message);
    /// False if there is no such player.
    bool kick(PlayerId player, std::string_view reason);
    /// Lets the runs under way go on, but admits nobody new and starts no run.
    void set_draining(bool draining) { context_.draining = draining; }
    /// Tells everyone. Each room gives a last checkpoint, or if it keeps none, ends its run as unfinished.
    void shut_down();
    /// Brings a room back, paused, before anyone joins. `reused` says that this checkpoint has been played from before.
    void restore(RoomCheckpoint checkpoint, bool reused, Instant now);
    /// An urgent checkpoint is on the disk.
    void note_stored(const std::string& slot);

    [[nodiscard]] bool idle() const { return rooms_.empty() && gate_.empty(); }
    /// Whether the next tick has nothing to do, so that the caller may make it at once, and sleep through it.
    [[nodiscard]] bool can_rest() const;
    [[nodiscard]] bool draining() const { return context_.draining; }
    [[nodiscard]] int player_count() const;
    [[nodiscard]] ServerInfo info() const;
    [[nodiscard]] const Policy& policy() const { return policy_; }
    [[nodiscard]] const Counters& counters() const { return context_.counters; }

    /// A room, and its place in the server's schedule.
    struct Hall {
        template <class... Arguments>
        explicit Hall(Arguments&&... arguments) : room{std::forward<Arguments>(arguments)...} {}
        Room room;
        bool on_odd_ticks = false;
        bool stored = true;  ///< False for a room with a password, until a crash could no longer forget that password.
    };
    /// By the skeleton of the room's name, so that capitals and accents do not split a crew.
    using Rooms = std::map<std::string, Hall>;
    [[nodiscard]] const Rooms& rooms() const { return rooms_; }

private:
    struct Connection {
        std::shared_ptr<Line> line;  ///< Once it is closed, the room and the member may be gone.
        Room* room = nullptr;
        Member* member = nullptr;
        TokenBucket packets;
    };
    struct Allowance {
        TokenBucket guesses;
        TokenBucket new_rooms;
    };

    /// Someone who has a place in a room, and is not yet told so.
    struct Arrival {
        Applicant applicant;
        std::string room;
        bool resumed = false;
        Instant deadline;
    };

    // server.cpp
    [[nodiscard]] RoomOptions room_options(std::string name) const;
    Hall& schedule(Hall& hall);
    void take_turns(Instant now);
    void hear(Connection& connection, const NetEvent& event, Instant now);
    void enforce_policy();
    /// Both are null if there is no such player.
    [[nodiscard]] std::pair<Room*, Member*> find(PlayerId player);
    [[nodiscard]] std::optional<Farewell> unwelcome(const Bytes32& key, Ip ip) const;

    // admission.cpp
    void admit(const Applicant& applicant, Instant now);
    void welcome_arrivals(Instant now);
    void welcome(const Arrival& arrival, Room& room, Instant now);
    [[nodiscard]] std::expected<Hall*, Farewell> find_room_for(const Applicant& applicant, Instant now);
    [[nodiscard]] std::optional<Refusal> check_password(const Applicant& applicant,
                                                        const std::optional<PasswordProof>& proof,
                                                        const std::optional<Bytes32>& verifier, Refusal if_wrong,
                                                        Instant now);
    [[nodiscard]] std::optional<Refusal> check_capacity(const Applicant& applicant, Instant now) const;
    [[nodiscard]] Hall* best_public_room(const Applicant& applicant);
    void make_place_for(const Applicant& applicant, Instant now);
    [[nodiscard]] std::expected<Hall*, Farewell> open_room(std::string name, const Applicant& applicant, Instant now);

    KeyPair keys_;
    Policy policy_;
    std::shared_ptr<const PackedContent> content_;
    std::optional<Bytes32> password_verifier_;
    bool policy_changed_ = false;
    WallTime wall_{};
    bool odd_tick_ = false;

    Outbox outbox_;
    RoomContext context_;
    Gate gate_;
    Rooms rooms_;
    std::unordered_map<PeerId, Connection> connections_;
    std::map<Ip, Allowance> allowances_;
    std::vector<Arrival> arrivals_;
    Instant next_sweep_{};
};

}  // namespace sz
