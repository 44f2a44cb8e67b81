#pragma once

// All that the screens ask of sockets, threads and the server. The program supplies it. No call blocks for long.

#include <future>

#include "client/link/client.hpp"
#include "common/wire/greeting.hpp"

namespace sz {

/// Carries one client's packets.
class Carrier {
public:
    virtual ~Carrier() = default;
    /// Hands the client what has arrived, updates it, and sends what it has to say.
    virtual void pump(Client& client, Instant now) = 0;
};

enum class Purpose {
    attract,  ///< Behind the title. It keeps nothing.
    solo,     ///< On loopback.
    host,     ///< For friends.
    guest,    ///< Someone else's server.
};

/// What has come of asking the router to let the internet in.
struct RouterNews {
    std::optional<Ip> outside;  ///< The router's own address, if the port is open there.
    std::string problem;        ///< With neither, the answer is still to come.
};

/// A server inside the game. It stops, and gives back the router's port, when this is destroyed.
class OwnServer {
public:
    virtual ~OwnServer() = default;
    /// Where this machine reaches it, and where the rest of the LAN does.
    [[nodiscard]] virtual Endpoint here() const = 0;
    [[nodiscard]] virtual Endpoint on_lan() const = 0;
    [[nodiscard]] virtual Bytes32 key() const = 0;
    /// None unless internet play was asked for.
    [[nodiscard]] virtual std::optional<RouterNews> router() const = 0;
};

struct ServerOrder {
    Purpose purpose = Purpose::solo;
    Endpoint listen{Ip::loopback, 0};
    std::string name;
    std::string password;
    bool keeps_scores = true;
    bool internet = false;
    Bytes32 owner{};         ///< The player's key.
    bool continues = false;  ///< The player's saved run of this purpose.
};

/// A run that the player has left, and can continue. The names are those of content.
struct ContinuableRun {
    Purpose purpose = Purpose::solo;
    std::string mode;
    std::string stage;
    std::int64_t score = 0;
};

struct FoundServer {
    Endpoint endpoint;
    ServerInfo info;
    Duration round_trip{};
    bool on_lan = false;
};

/// Asks servers about themselves. It is silent between calls.
class Finder {
public:
    virtual ~Finder() = default;
    virtual void ask(Endpoint server, Instant now) = 0;
    virtual void ask_lan(std::uint16_t port, Instant now) = 0;
    [[nodiscard]] virtual std::vector<FoundServer> found(Instant now) = 0;
};

using Lookup = std::shared_future<Result<Ip>>;

[[nodiscard]] inline bool finished(const Lookup& lookup) {
    return lookup.valid() && lookup.wait_for(0s) == std::future_status::ready;
}

class Services {
public:
    virtual ~Services() = default;
    [[nodiscard]] virtual std::unique_ptr<Carrier> make_carrier(Purpose purpose) = 0;
    [[nodiscard]] virtual Result<std::unique_ptr<OwnServer>> start_server(const ServerOrder& order) = 0;
    /// At most one of each purpose, the newest first. It reads the disk, so ask only when it may have changed.
    [[nodiscard]] virtual std::vector<ContinuableRun> continuable_runs(const Bytes32& owner) = 0;
    /// The result may be dropped at any time, without waiting for it.
    [[nodiscard]] virtual Lookup look_up(const std::string& host) = 0;
    [[nodiscard]] virtual std::unique_ptr<Finder> make_finder(Ip local) = 0;
};

}  // namespace sz
