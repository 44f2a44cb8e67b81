#pragma once

#include <filesystem>
#include <memory>

#include "common/wire/net.hpp"
#include "common/wire/packed_content.hpp"

namespace sz {

struct EmbeddedOptions {
    /// By default a free loopback port. To host for others, `{Ip::any, default_port}`.
    Endpoint listen{Ip::loopback, 0};
    PackedContent content;
    /// Where it keeps its key and its scores. With none, it keeps nothing and has a new key.
    std::filesystem::path data_folder;
    std::string name;  ///< Shown in LAN lists.
    std::string password;
    std::string hosted_room;  ///< As in `Policy`.
    Bytes32 owner{};          ///< The player's key.
    bool for_friends = false;
    bool continues = false;  ///< It brings back the owner's saved run of this kind, with that game's password.
};

/// A run that a game has kept for Continue. The names are those of content.
struct SavedRunSummary {
    bool for_friends = false;
    std::string mode;
    std::string stage;
    std::int64_t score = 0;
};

/// The newest first. It makes no file.
[[nodiscard]] std::vector<SavedRunSummary> find_saved_runs(const std::filesystem::path& data_folder,
                                                           const Bytes32& owner);

/// The dedicated server, on a thread inside the game. It logs nothing. Destroying it tells its players, and stops it.
class EmbeddedServer {
public:
    [[nodiscard]] static Result<std::unique_ptr<EmbeddedServer>> start(const EmbeddedOptions& options);

    EmbeddedServer() = default;
    EmbeddedServer(const EmbeddedServer&) = delete;
    EmbeddedServer& operator=(const EmbeddedServer&) = delete;
    virtual ~EmbeddedServer() = default;

    [[nodiscard]] virtual std::uint16_t port() const = 0;
    [[nodiscard]] virtual Bytes32 key() const = 0;
};

}  // namespace sz
