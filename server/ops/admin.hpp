#pragma once

#include "server/ops/closing.hpp"
#include "server/ops/status.hpp"
#include "server/ops/steward.hpp"

namespace sz {

/// Carries out operators' commands. Each request is a JSON object with a `command` and that command's arguments.
class Admin {
public:
    Admin(GameThread& game, Steward& steward, Closing& closing, Store& store, const Log& log, const KeyPair& keys)
        : game_{game}, steward_{steward}, closing_{closing}, store_{store}, log_{log}, keys_{keys} {}

    [[nodiscard]] Result<Json> handle(std::string_view request);

private:
    Result<Json> status(const Json& request);
    Result<Json> players(const Json& request);
    Result<Json> rooms(const Json& request);
    Result<Json> say(const Json& request);
    Result<Json> kick(const Json& request);
    Result<Json> ban(const Json& request);
    Result<Json> bans(const Json& request);
    Result<Json> unban(const Json& request);
    /// One page of the runs whose ids are above `after`, so that the server never holds them all.
    Result<Json> scores(const Json& request);
    Result<Json> reload(const Json& request);
    Result<Json> drain(const Json& request);
    Result<Json> backup(const Json& request);

    /// By id, or by a name that only one player has.
    Result<ServerStatus::Player> find_player(const std::string& who);

    GameThread& game_;
    Steward& steward_;
    Closing& closing_;
    Store& store_;
    const Log& log_;
    KeyPair keys_;
    Instant started_ = std::chrono::steady_clock::now();
};

/// Reads "90s", "15m", "12h" or "7d".
[[nodiscard]] Result<std::chrono::seconds> parse_duration(std::string_view text);

}  // namespace sz
