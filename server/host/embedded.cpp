#include "server/host/embedded.hpp"

#include <thread>

#include "server/host/host.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/scorekeeper.hpp"

namespace sz {
namespace {

class ThreadedServer final : public EmbeddedServer {
public:
    ThreadedServer(std::unique_ptr<Host> host, GameDataFolder data)
        : host_{std::move(host)},
          data_{std::move(data)},
          port_{host_->listener().endpoint().port},
          thread_{[this] { run(); }} {}
    ~ThreadedServer() override { host_->stop(); }

    [[nodiscard]] std::uint16_t port() const override { return port_; }
    [[nodiscard]] Bytes32 key() const override { return data_.keys.public_key; }

private:
    void run() {
        std::optional<Scorekeeper> scorekeeper;
        if (data_.store) {
            scorekeeper.emplace(*data_.store, *host_, [this](const std::string& cause) {
                host_->post([cause](Server& server) { server.announce(cause); });
            });
        }
        host_->run([&](const Host::Turn& /*turn*/) {
            const auto news = host_->server().take_news();
            if (scorekeeper) {
                scorekeeper->take(news);
            }
            warn_arrivals(news);
        });
        if (scorekeeper) {
            std::ignore = scorekeeper->finish();  // The players have been told of any trouble.
        }
    }

    /// The first to arrive is the player whose game it is.
    void warn_arrivals(std::span<const News> news) {
        for (const auto& item : news) {
            const auto* player = std::get_if<PlayerNews>(&item);
            if (player == nullptr || player->what != PlayerNews::What::joined) {
                continue;
            }
            for (const auto& problem : std::exchange(data_.problems, for_guests_)) {
                host_->server().send_to(player->id, Said{std::nullopt, clean_text(problem, max_chat_bytes)});
            }
        }
    }

    std::unique_ptr<Host> host_;
    GameDataFolder data_;
    std::vector<std::string> for_guests_ =
        !data_.store && !data_.problems.empty()
            ? std::vector<std::string>{"Scores will not be kept: the host's database is damaged."}
            : std::vector<std::string>{};
    std::uint16_t port_;
    std::jthread thread_;
};

}  // namespace

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::start(const EmbeddedOptions& options) {
    auto data =
        options.data_folder.empty() ? GameDataFolder{KeyPair::generate()} : open_game_data_folder(options.data_folder);
    constexpr int one_room = max_seats + max_spectators;
    auto host = Host::open(options.listen, data.keys,
                           {.content = options.content,
                            .name = options.name,
                            .max_players = one_room,
                            .password = options.password,
                            .hosted_room = options.hosted_room,
                            .inspectable = is_loopback(options.listen.ip)});
    if (!host) {
        return std::unexpected{host.error()};
    }
    return std::make_unique<ThreadedServer>(std::move(*host), std::move(data));
}

}  // namespace sz
