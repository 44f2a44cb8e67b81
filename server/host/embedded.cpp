#include "server/host/embedded.hpp"

#include <thread>

#include "common/secure/key_file.hpp"
#include "server/host/host.hpp"
#include "server/store/scorekeeper.hpp"

namespace sz {
namespace {

class ThreadedServer final : public EmbeddedServer {
public:
    ThreadedServer(std::unique_ptr<Host> host, Result<std::unique_ptr<Store>> store, const Bytes32& key)
        : host_{std::move(host)},
          store_{std::move(store)},
          port_{host_->listener().endpoint().port},
          key_{key},
          thread_{[this] { run(); }} {}
    ~ThreadedServer() override { host_->stop(); }

    [[nodiscard]] std::uint16_t port() const override { return port_; }
    [[nodiscard]] Bytes32 key() const override { return key_; }

private:
    void run() {
        std::optional<Scorekeeper> scorekeeper;
        if (store_ && *store_) {
            scorekeeper.emplace(**store_, *host_, [this](const std::string& cause) {
                host_->post([cause](Server& server) { server.announce(cause); });
            });
        }
        host_->run([&](const Host::Turn& /*turn*/) {
            const auto news = host_->server().take_news();
            if (scorekeeper) {
                scorekeeper->take(news);
            } else if (!store_) {
                warn_arrivals(news);
            }
        });
        if (scorekeeper) {
            std::ignore = scorekeeper->finish();  // The players have been told of any trouble.
        }
    }

    /// A damaged database is left as it is, and is no reason not to play.
    void warn_arrivals(std::span<const News> news) {
        for (const auto& item : news) {
            if (const auto* player = std::get_if<PlayerNews>(&item);
                player != nullptr && player->what == PlayerNews::What::joined) {
                const auto cause = is_loopback(player->endpoint.ip) ? store_.error() : "the host's database is damaged";
                host_->server().send_to(
                    player->id, Said{std::nullopt, clean_text("Scores will not be kept: " + cause, max_chat_bytes)});
            }
        }
    }

    std::unique_ptr<Host> host_;
    Result<std::unique_ptr<Store>> store_;  ///< Null if it is to keep nothing.
    std::uint16_t port_;
    Bytes32 key_;
    std::jthread thread_;
};

}  // namespace

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::start(const EmbeddedOptions& options) {
    const auto keys = options.data_folder.empty() ? KeyPair::generate()
                                                  : read_or_make_key_file(options.data_folder / server_key_name);
    if (!keys) {
        return std::unexpected{keys.error()};
    }
    auto store = options.data_folder.empty() ? nullptr : Store::open(options.data_folder / database_name);
    constexpr int one_room = max_seats + max_spectators;
    auto host = Host::open(options.listen, *keys,
                           {.content = options.content,
                            .name = options.name,
                            .max_players = one_room,
                            .password = options.password,
                            .hosted_room = options.hosted_room,
                            .inspectable = is_loopback(options.listen.ip)});
    if (!host) {
        return std::unexpected{host.error()};
    }
    return std::make_unique<ThreadedServer>(std::move(*host), std::move(store), keys->public_key);
}

}  // namespace sz
