#pragma once

#include "common/replay/shelf.hpp"
#include "server/ops/log.hpp"
#include "server/room/game_thread.hpp"
#include "server/store/stored_bans.hpp"

namespace sz {

/// Logs what cannot work in the operator's content.
void warn_of_content(const ServerSettings& settings, const Log& log);

/// Keeps a running server's policy in step with its settings, files and stored bans. It does the disk's work on its
/// callers' threads, and hands the game loop only finished policies.
class Steward {
public:
    Steward(SettingSources sources, ServerSettings settings, Policy policy, GameThread& game, Store& store,
            const Log& log);

    /// Hands the game loop the policy as it now stands, with the stored bans.
    [[nodiscard]] Result<> publish();
    /// Reads everything again. On failure nothing changes. Gives the changed settings that need a restart.
    [[nodiscard]] Result<std::vector<std::string>> reload();
    /// Gives its id. If it cannot be stored, that is an error, but it holds all the same, and is stored later.
    [[nodiscard]] Result<std::int64_t> add_ban(const Ban& ban);
    /// Lifts the stored bans with this id, key or address, and gives them. As with `add_ban`, it holds even if it
    /// cannot be stored yet.
    [[nodiscard]] Result<std::vector<Ban>> lift_bans(const std::string& which);
    /// Tries to store the changes to bans that are still waiting. It is also tried every two seconds.
    [[nodiscard]] Result<> store_bans();
    /// Those from the store, and with id 0 the rest.
    [[nodiscard]] Result<std::vector<Ban>> bans();

    [[nodiscard]] ServerSettings settings() const;
    /// Never waits, so the game loop may ask.
    [[nodiscard]] bool logs_chat() const { return log_chat_; }

private:
    void follow_bans(const std::stop_token& stop, std::string seen);
    [[nodiscard]] std::string bans_text() const;

    SettingSources sources_;
    GameThread& game_;
    const Log& log_;
    int seats_;  ///< What the port was opened for.
    std::shared_ptr<ReplayShelf> shelf_;

    mutable std::recursive_mutex mutex_;
    ServerSettings settings_;
    Policy policy_;
    StoredBans stored_bans_;
    std::atomic<bool> log_chat_;
    std::jthread follower_;
};

}  // namespace sz
