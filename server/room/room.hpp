#pragma once

#include <list>

#include "common/autopilot/autopilot.hpp"
#include "server/room/checkpoint.hpp"
#include "server/room/crew_wait.hpp"
#include "server/room/member.hpp"
#include "server/room/news.hpp"
#include "server/room/policy.hpp"
#include "server/room/votes.hpp"
#include "server/world/world.hpp"

namespace sz {

/// What a room needs from the server around it.
struct RoomContext {
    Counters counters;
    std::vector<News> news;
    bool draining = false;
    PlayerId last_player{};

    [[nodiscard]] PlayerId new_player() { return last_player = from_raw<PlayerId>(to_raw(last_player) + 1); }
};

struct RoomOptions {
    std::string name;
    std::shared_ptr<const PackedContent> content;
    Setup setup;
    bool start = false;  ///< As soon as a pilot joins.
    std::uint64_t seed = 0;
    Tick first_tick = Tick{1s};
    std::optional<Bytes32> password_verifier;
    bool inspectable = false;
    RecorderMaker record;
    std::string checkpoint_slot;  ///< With none, it gives no checkpoints.
    std::optional<OwnGame> own_game;
};

/// One world and the people in it.
class Room {
public:
    static constexpr auto away_after = 1s;
    static constexpr auto hang_up_after = 10s;
    static constexpr auto seat_held_for = 60s;

    /// In a public room, in flight. Between runs it takes twice as long, and counts only while there are others.
    static constexpr Ticks idle_seat_lost_after = 60s;
    static constexpr auto checkpoint_interval = 3500ms;

    Room(RoomOptions options, RoomContext& context);
    /// Brings a room back, paused and held for its crew. With `exact` it goes on from the very tick, and the options
    /// must have that checkpoint's content. Otherwise its run goes on from the start of its stage, if the content still
    /// has it.
    Room(RoomOptions options, RoomContext& context, RoomRecord record, std::optional<ExactRoom> exact, Instant now);

    /// Why a newcomer cannot come in, passwords aside.
    [[nodiscard]] std::optional<Refusal> bars(const Bytes32& key, Ip ip, bool spectate) const;
    /// Whether this key has just left, other than by losing its link.
    [[nodiscard]] bool was_just_left_by(const Bytes32& key) const;
    Member& add(const Bytes32& key, std::string_view name, bool spectate, Instant now);
    /// Gives a member a new connection, in place of any other. The caller sends the welcome.
    void connect(Member& member, std::shared_ptr<Line> line, bool resumed, Instant now);
    /// The connection is gone, but the place is held.
    void disconnect(Member& member);
    /// Frees the place. With a farewell, the member is told why.
    void remove(Member& member, std::string_view why, const std::optional<Farewell>& farewell = {});
    /// Removes a member and bars its key. Unless it is by people at its own address, that address is barred too.
    void kick(Member& member, std::string_view why, std::string_view told, bool by_neighbours = false);
    /// Every later run plays this stage, as `setup_named` reads it. Empty leaves the choice to the crew.
    void fix_stage(const std::string& stage);

    void hear(Member& member, const InputPacket& packet, Instant now);
    void hear(Member& member, const ClientMessage& message, Instant now);
    void announce(std::string_view notice);

    /// Two steps and a snapshot. Nobody could see the first step any sooner, and together they cost far less.
    void take_turn(Instant now);
    /// Ends any run as unfinished, so that its score is kept, and withdraws the room's checkpoint.
    void wind_up();
    /// Whether `give_checkpoint` should be called after this turn.
    [[nodiscard]] bool checkpoint_is_due(Instant now) const { return urgent_ || (changed_ && now >= next_checkpoint_); }
    [[nodiscard]] bool checkpoint_is_urgent() const { return urgent_; }
    void give_checkpoint(Instant now);
    /// Gives a last checkpoint, for a room that is to go on after a restart. One that cannot is wound up.
    void suspend();
    /// Its checkpoint has been played from before, so what follows is practice.
    void note_checkpoint_reused();

    [[nodiscard]] const RoomOptions& options() const { return options_; }
    [[nodiscard]] const std::string& name() const { return options_.name; }
    [[nodiscard]] const Content& content() const { return *world_.content; }
    [[nodiscard]] bool is_private() const;
    /// It has been restored, and is still paused.
    [[nodiscard]] bool is_waiting() const { return wait_.has_value(); }
    [[nodiscard]] bool is_paused() const { return pace_ == 0; }
    /// What it plays, or will once the orders that are waiting take effect.
    [[nodiscard]] const Setup& setup() const;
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
    [[nodiscard]] bool is_owner(const Member& member) const {
        return options_.own_game && options_.own_game->owner == member.key;
    }
    void seat_wingmates();
    void order_seat(Seat seat, Presence presence);
    void watch_links(Instant now);
    void watch_idlers();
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
    void handle(Member& member, const Kick& request, Instant now);
    void handle(Member& member, const Lock& lock, Instant now);
    void handle(Member& member, const Inspect& inspect, Instant now);
    void handle(Member& member, const Board& board, Instant now);
    void handle(Member& member, const Skip& skip, Instant now);
    void handle(Member& member, const Join& join, Instant now);
    void handle(Member& member, const Quit& quit, Instant now);
    void broadcast(const ServerMessage& message);
    void change_setup(const Setup& setup);
    /// With the operator's stage, if there is one.
    [[nodiscard]] Setup permitted(Setup setup) const;

    // room_votes.cpp
    void vote_on_setup(Member& member, const Setup& setup, Instant now);
    void count_setup_votes(Instant now);
    void vote_to_kick(Member& member, Member& target);

    // room_checkpoints.cpp
    void start_recording(bool from_checkpoint);
    void seat_anew(const CarriedRun& run);
    void wait_for_crew(Instant now);
    [[nodiscard]] bool can_be_continued() const;
    void send_checkpoint(bool urgent);
    void report(RoomNews::What what);

    // room.cpp
    [[nodiscard]] int wanted_pace() const;
    [[nodiscard]] bool inspector_sets_pace() const { return inspector_pace_ != 100 && members_.size() == 1; }
    void pass_on_readiness();
    void step_world(Instant now);
    void begin_run();
    void tally_step();
    void finish_run();
    void report(std::vector<RunResult> results, bool provisional = false);
    void send_snapshots(Instant now);

    RoomOptions options_;
    RoomContext& context_;
    World world_;
    SnapshotEncoder encoder_;
    std::unique_ptr<Recorder> recorder_;
    std::vector<Order> orders_;  ///< For the next step.

    std::list<Member> members_;  ///< In order of arrival.
    PerSeat<std::optional<Wingmate>> wingmates_;
    KickList kicks_;
    std::deque<std::pair<Bytes32, Tick>> leavers_;  ///< The latest first.
    std::optional<Setup> fixed_stage_;
    std::optional<Proposal> proposal_;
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

    std::optional<CrewWait> wait_;
    Instant next_checkpoint_{};
    bool changed_ = true;     ///< Since the last checkpoint.
    bool urgent_ = true;      ///< A crash must not undo that change, so it does not wait for the next.
    bool stored_ = false;     ///< Its slot holds a checkpoint of this room.
    bool suspended_ = false;  ///< Nothing that happens from now on counts.
};

}  // namespace sz
