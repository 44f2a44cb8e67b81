#pragma once

#include <deque>

#include "client/link/client.hpp"
#include "common/transport/bad_link.hpp"
#include "common/transport/fake_network.hpp"
#include "server/room/server.hpp"

namespace sz {

struct MatchOptions {
    std::uint64_t seed = 1;
    int pilots = 0;
    std::string stage = "swarm";  ///< Empty leaves rooms in the lobby.
    LinkFaults link;
    bool scenes = false;
    const Content* content = nullptr;  ///< The server's; by default the game's own, which is what clients have.
    std::function<void(Policy&)> policy;
};

/// A client, and its end of the fake network.
struct Player {
    Client client;
    BadLink link;
    const Scene* scene = nullptr;         ///< The latest.
    bool frozen = false;                  ///< Its process is suspended.
    std::function<void(Outbox&)> tamper;  ///< Sees what it is about to send.

    [[nodiscard]] Status status() const { return client.session().status(); }
    [[nodiscard]] std::optional<Refusal> refusal() const;
};

/// A server and its clients in one process, on one seeded clock, far faster than real time.
class Match {
public:
    static constexpr Endpoint server_endpoint{Ip{0x0a000001}, default_port};

    explicit Match(MatchOptions options);

    /// What `join` uses unless it is given another: a new key, and the options' defaults.
    [[nodiscard]] Invitation invitation(std::string name = "Pilot");
    Player& join(Invitation invitation, const std::optional<ClientOptions>& options = {}, std::optional<Ip> from = {});
    Player& join() { return join(invitation()); }
    /// Joins, and plays until it is in or has been turned away.
    Player& enter(Invitation invitation, std::optional<Ip> from = {});

    /// Half a tick. Clients run in each, and the server in every other.
    void frame();
    void play_for(Duration time);
    /// False if it did not happen in time.
    [[nodiscard]] bool play_until(const std::function<bool()>& done, Duration at_most = 10s);
    /// As SIGTERM does: it says goodbye for half a second, and then closes its port.
    void stop_server();
    /// Replaces the server at once, as after a crash, with one that has the same key. If the policy has checkpoints, it
    /// reads them back from their bytes. `change` may alter the policy.
    void restart_server(const std::function<void(Policy&)>& change = {});

    [[nodiscard]] Server& server() { return *server_; }
    [[nodiscard]] const Room& room() const { return server_->rooms().begin()->second.room; }
    [[nodiscard]] const State& state() const { return room().world().state; }
    [[nodiscard]] Player& player(int index) { return *players_.at(index); }
    [[nodiscard]] Client& client(int index) { return player(index).client; }
    [[nodiscard]] int player_count() const { return static_cast<int>(players_.size()); }
    [[nodiscard]] Report report() const;
    /// Those among the news.
    [[nodiscard]] std::vector<RunResult> results() const;
    /// Whether a client's confirmed state is exactly what the first room's was at that tick.
    [[nodiscard]] bool in_step(int index) const;

    FakeNetwork network;
    Instant now{1h};
    WallTime wall{std::chrono::sys_days{std::chrono::year{2030} / 1 / 1}};
    std::vector<News> news;                                                    ///< All but the checkpoints.
    std::map<std::string, std::shared_ptr<const RoomCheckpoint>> checkpoints;  ///< As if on the disk.
    bool disk_works = true;
    std::function<void()> each_frame;
    bool remember_states = false;  ///< For `in_step`.

private:
    void take_news();

    MatchOptions options_;
    Random random_;
    Policy policy_;
    KeyPair server_keys_;
    std::unique_ptr<Transport> server_link_;
    std::optional<Server> server_;
    std::vector<std::unique_ptr<Player>> players_;
    std::deque<State> states_;
    bool server_turn_ = false;
};

}  // namespace sz
