#include "server/host/embedded.hpp"

#include <thread>

#include "common/os/files.hpp"
#include "server/host/host.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/saved_runs.hpp"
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

std::vector<SavedRunSummary> find_saved_runs(const std::filesystem::path& data_folder, const Bytes32& owner) {
    const auto path = data_folder / database_name;
    const auto store = is_absent(path) ? nullptr : Store::open(path).value_or(nullptr);
    std::vector<SavedRunSummary> found;
    for (const auto& [hosted, saved, record] : store ? saved_runs(*store, owner) : std::vector<SavedRun>{}) {
        found.push_back({hosted, record.run.mode, record.run.stage, record.run.score});
    }
    return found;
}

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::start(const EmbeddedOptions& options) {
    auto data =
        options.data_folder.empty() ? GameDataFolder{KeyPair::generate()} : open_game_data_folder(options.data_folder);
    constexpr int one_room = max_seats + max_spectators;
    Policy policy{.content = options.content,
                  .name = options.name,
                  .max_players = one_room,
                  .password = options.password,
                  .hosted_room = options.hosted_room,
                  .checkpoints = data.store != nullptr,
                  .own_game = OwnGame{options.owner, own_slot(options.owner, options.for_friends)},
                  .inspectable = is_loopback(options.listen.ip)};
    if (data.store) {
        std::ignore = score_saved_runs(*data.store, options.owner);  // It is tried again at each start.
    }
    auto host = Host::open(options.listen, data.keys, policy);
    if (!host) {
        return std::unexpected{host.error()};
    }
    if (options.continues) {
        auto run = data.store ? claim_saved_run(*data.store, policy.own_game->slot, options.content)
                              : failure("the saved run cannot be read");
        if (!run) {
            return std::unexpected{run.error()};
        }
        policy.own_game->password_verifier = run->checkpoint.record.host_password_verifier;
        (*host)->server().set_policy(policy);
        (*host)->server().restore(std::move(run->checkpoint), run->reused, std::chrono::steady_clock::now());
    }
    return std::make_unique<ThreadedServer>(std::move(*host), std::move(data));
}

}  // namespace sz
