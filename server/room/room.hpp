#pragma once

#include <list>

#include "common/autopilot/autopilot.hpp"
#include "server/room/member.hpp"
#include "server/room/policy.hpp"
#include "server/room/run_tally.hpp"
#include "server/world/world.hpp"

namespace sz {

/// What a room needs from the server around it.
struct RoomContext {
    Counters counters;
    std::vector<News> news;
    bool draining = false;
};

struct RoomOptions {
    std::string name;
    std::shared_ptr<const Content> content;
    Setup setup;
    bool start = false;  ///< As soon as a pilot joins.
    std::uint64_t seed = 0;
    Tick first_tick = Tick{1s};
    std::optional<Bytes32> password_verifier;
    bool inspectable = false;
    RecorderMaker record;
};

/// One world and the people in it.
class Room {
public:
    static constexpr auto away_after = 1s;
    static constexpr auto hang_up_after = 10s;
    static constexpr auto seat_held_for = 60s;

    Room(RoomOptions options, RoomContext& context);

    /// Why a newcomer cannot come in, passwords aside.
    [[nodiscard]] std::optional<Refusal> bars(const Bytes32& key, bool spectate) const;
    Member& add(PlayerId player, const Bytes32& key, std::string_view name, bool spectate);
    /// Gives a member a new connection, in place of any other. The caller sends the welcome.
    void connect(Member& member, std::shared_ptr<Line> line, Instant now);
    /// The connection is gone, but the place is held.
    void disconnect(Member& member);
    /// Frees the place. With a farewell, the member is told why.
    void remove(Member& member, std::string_view why, const std::optional<Farewell>& farewell = {});

    void hear(Member& member, const InputPacket& packet, Instant now);
    void hear(Member& member, const ClientMessage& message, Instant now);
    void announce(std::string_view notice);

    /// Two steps and a snapshot. Nobody could see the first step any sooner, and together they cost far less.
    void take_turn(Instant now);
    /// Ends any run as unfinished, so that its score is kept.
    void wind_up();

    [[nodiscard]] const RoomOptions& options() const { return options_; }
    [[nodiscard]] const std::string& name() const { return options_.name; }
    [[nodiscard]] bool is_private() const;
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] std::list<Member>& members() { return members_; }
    [[nodiscard]] const std::list<Member>& members() const { return members_; }
    [[nodiscard]] Member* find(const Bytes32& key);
    /// Of the run under way or just ended; in the lobby, of the next one.
    [[nodiscard]] Standing standing() const;
    /// People with a seat.
    [[nodiscard]] int pilot_count() const;

private:
    struct Wingmate {
        MemberId id{};
        std::string name;
        Autopilot autopilot;
    };

    // room_seats.cpp
    [[nodiscard]] MemberId new_member_id();
    [[nodiscard]] std::string name_for(std::string_view wanted) const;
    [[nodiscard]] bool is_taken(Seat seat) const;
    [[nodiscard]] const Member* leader() const;
    void seat_wingmates();
    void watch_links(Instant now);
    void set_away(Member& member, bool away);
    void send_roster();
    void report(PlayerNews::What what, const Member& member, std::string_view detail = {});

    // room_requests.cpp
    void handle(Member& member, const Chat& chat, Instant now);
    void handle(Member& member, const Ping& ping, Instant now);
    void handle(Member& member, const Ready& ready, Instant now);
    void handle(Member& member, const Choose& choose, Instant now);
    void handle(Member& member, const Pick& pick, Instant now);
    void handle(Member& member, const Pause& pause, Instant now);
    void handle(Member& member, const Kick& kick, Instant now);
    void handle(Member& member, const Lock& lock, Instant now);
    void handle(Member& member, const Inspect& inspect, Instant now);
    void handle(Member& member, const Board& board, Instant now);
    void handle(Member& member, const Skip& skip, Instant now);
    void handle(Member& member, const Join& join, Instant now);
    void handle(Member& member, const Quit& quit, Instant now);
    void broadcast(const ServerMessage& message);

    // room.cpp
    [[nodiscard]] int wanted_pace() const;
    [[nodiscard]] bool inspector_sets_pace() const { return inspector_pace_ != 100 && members_.size() == 1; }
    void pass_on_readiness();
    void step_world();
    void begin_run();
    void tally_step();
    void finish_run();
    void send_snapshots(Instant now);

    RoomOptions options_;
    RoomContext& context_;
    World world_;
    SnapshotEncoder encoder_;
    std::unique_ptr<Recorder> recorder_;
    std::vector<Order> orders_;  ///< For the next step.

    std::list<Member> members_;  ///< In order of arrival.
    PerSeat<std::optional<Wingmate>> wingmates_;
    std::deque<Bytes32> kicked_;
    MemberId last_member_id_{};
    bool locked_ = false;
    bool roster_changed_ = false;

    Readiness readiness_ = Readiness::nobody;
    std::optional<RunTally> tally_;  ///< Of the run under way.
    Standing standing_;              ///< As the last roster gave it.
    bool jumping_ = false;           ///< The next run starts by an inspector's order.
    int inspector_pace_ = 100;
    int pace_ = 100;
    int time_owed_ = 0;  ///< In hundredths of a tick.
};

}  // namespace sz
