#include "server/host/embedded.hpp"

#include <thread>

#include "common/secure/key_file.hpp"
#include "server/host/host.hpp"

namespace sz {
namespace {

class ThreadedServer final : public EmbeddedServer {
public:
    ThreadedServer(std::unique_ptr<Host> host, const Bytes32& key)
        : host_{std::move(host)}, port_{host_->listener().endpoint().port}, key_{key}, thread_{[this] {
              host_->run([this](const Host::Turn& /*turn*/) { std::ignore = host_->server().take_news(); });
          }} {}
    ~ThreadedServer() override { host_->stop(); }

    [[nodiscard]] std::uint16_t port() const override { return port_; }
    [[nodiscard]] Bytes32 key() const override { return key_; }

private:
    std::unique_ptr<Host> host_;
    std::uint16_t port_;
    Bytes32 key_;
    std::jthread thread_;
};

}  // namespace

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::start(const EmbeddedOptions& options) {
    const auto keys =
        options.data_folder.empty() ? KeyPair::generate() : read_or_make_key_file(options.data_folder / "server.key");
    if (!keys) {
        return std::unexpected{keys.error()};
    }
    constexpr int one_room = max_seats + max_spectators;
    auto host = Host::open(
        options.listen, *keys,
        {.content = options.content, .name = options.name, .max_players = 2 * one_room, .password = options.password});
    if (!host) {
        return std::unexpected{host.error()};
    }
    return std::make_unique<ThreadedServer>(std::move(*host), keys->public_key);
}

}  // namespace sz
