#pragma once

#include "client/link/chat_log.hpp"
#include "client/link/ledger.hpp"
#include "client/link/prediction.hpp"
#include "client/link/presenter.hpp"
#include "client/link/run_recorder.hpp"
#include "client/link/session.hpp"
#include "common/autopilot/autopilot.hpp"

namespace sz {

/// One point of the network overlay's graphs. There are ten a second.
struct LinkSample {
    float round_trip_ms = 0;
    float loss_percent = 0;
    float bytes_down_per_second = 0;
    float bytes_up_per_second = 0;
    float margin_ticks = 0;  ///< How early inputs reach the server.
    float corrections_per_second = 0;
};

struct ClientOptions {
    bool scenes = true;  ///< Bots need none, and save the work.
    std::optional<Autopilot> autopilot;
    Trace trace;
    ReplayShelf* replays = nullptr;  ///< Where to keep a replay of each run. It must outlive the client.
    /// Sees each snapshot that moves the confirmed state on, and its size in bytes.
    std::function<void(const Snapshot&, std::size_t)> on_snapshot;
};

/// The client's core: packets, controls and the time go in; packets and scenes come out. It does no I/O.
/// Each frame: `receive` what has arrived, `steer`, `update`, send the `outbox`, and draw the `scene`.
class Client {
public:
    Client(Invitation invitation, ClientOptions options, Instant now);

    void receive(const NetEvent& event, Instant now);
    /// The controls as they now stand. A button that is pressed and let go between two ticks still counts.
    void steer(const PilotInput& input);
    void update(Instant now);
    [[nodiscard]] Outbox& outbox() { return session_.outbox(); }

    /// Null until the world is known. Each call takes the happenings since the last, so call it once a frame.
    [[nodiscard]] const Scene* scene();

    /// Any message but Join and Quit. Chat must have been through `clean_text`.
    void send(const ClientMessage& message) { session_.send(message); }
    /// Frees the seat. Keep pumping for a moment, until `session().closed()`.
    void quit() { session_.quit(); }
    /// A spectator moves to another cockpit.
    void watch(Seat seat) { watched_ = seat; }
    void set_autopilot(std::optional<Autopilot> autopilot) { options_.autopilot = autopilot; }

    [[nodiscard]] const Session& session() const { return session_; }
    /// The server's, once joined.
    [[nodiscard]] const std::shared_ptr<const Content>& content() const {
        return session_.invitation().content.content;
    }
    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] MemberId member() const { return member_; }
    /// None for a spectator.
    [[nodiscard]] std::optional<Seat> seat() const;
    [[nodiscard]] ChatLog& chat() { return chat_; }
    /// The latest answer to a `Board`.
    [[nodiscard]] const std::optional<Scores>& scores() const { return scores_; }
    /// Exactly the server's state at the newest snapshot, or null before the first.
    [[nodiscard]] const State* confirmed() const { return confirmed_ ? &confirmed_->state : nullptr; }
    [[nodiscard]] const State& predicted() const { return prediction_.timeline().state; }

    /// The server is sending fewer snapshots, because the link cannot carry them all.
    [[nodiscard]] bool link_is_slow() const { return link_is_slow_; }
    [[nodiscard]] const std::deque<LinkSample>& link_history() const { return history_; }
    [[nodiscard]] Report report() const;

private:
    void hear(ServerMessage& message, Instant now);
    void greet(const Welcome& welcome);
    void take_snapshot(ByteView bytes);
    void take_whole(const State& state);
    void take_delta(const Delta& delta);
    void confirm_kills(std::span<const ScoredKill> kills, const Record& before, const Record& after);
    void check_ship(Tick tick, const Crew& crew);
    void repredict();
    void predict(Seat seat, Tick until);
    void send_inputs(Instant now);
    void pick_for_autopilot();
    void sample_link(Instant now);

    ClientOptions options_;
    Session session_;
    std::shared_ptr<const Content> content_;  ///< What the timelines point to.
    std::optional<SnapshotDecoder> decoder_;
    std::optional<Timeline> confirmed_;
    Prediction prediction_;
    Clock clock_;
    Ledger ledger_;
    KillClaims kill_claims_;
    Presenter presenter_;
    Roster roster_;
    ChatLog chat_;
    std::optional<Scores> scores_;
    std::optional<RunRecorder> recorder_;
    MemberId member_{};
    std::optional<Seat> watched_;

    PilotInput input_;
    PilotInput pressed_;   ///< The buttons that have been down since the last tick.
    bool stale_ = false;   ///< The confirmed state is newer than the prediction's base.
    bool synced_ = false;  ///< The confirmed state is one that this connection's server has sent.
    bool missed_baseline_ = false;
    std::optional<Tick> flying_since_;
    Tick sent_until_{};
    Instant next_packet_{};
    bool link_is_slow_ = false;
    Tick picked_for_{};

    Report counts_;
    std::deque<LinkSample> history_;
    struct Totals {
        Instant when;
        Session::Counts session;
        std::int64_t corrections = 0;
    } sampled_;
};

}  // namespace sz
