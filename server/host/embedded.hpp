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
};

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
