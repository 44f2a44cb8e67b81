#include "client/app/real_services.hpp"

#include <spdlog/spdlog.h>

#include "common/os/sockets.hpp"
#include "common/transport/enet.hpp"
#include "common/transport/scout.hpp"
#include "server/host/embedded.hpp"

namespace sz {
namespace {

class TransportCarrier final : public Carrier {
public:
    /// With no faults to follow, the link is a good one.
    explicit TransportCarrier(const LinkFaults* faults) : faults_{faults} {}

    void pump(Client& client, Instant now) override {
        if (bad_link_ == nullptr && faults_ != nullptr && *faults_ != LinkFaults{}) {
            auto link = std::make_unique<BadLink>(std::move(transport_), *faults_, random_number());
            bad_link_ = link.get();
            transport_ = std::move(link);
        }
        if (bad_link_ != nullptr) {
            bad_link_->faults = *faults_;
        }
        sz::pump(*transport_, client, now, [&] { client.update(now); });
    }

private:
    const LinkFaults* faults_;
    std::unique_ptr<Transport> transport_ = make_dialler();
    BadLink* bad_link_ = nullptr;  ///< The transport, once it has had to be spoiled.
};

class ServerInside final : public OwnServer {
public:
    ServerInside(std::unique_ptr<EmbeddedServer> server, Ip bound, std::shared_ptr<RouterPort> router)
        : server_{std::move(server)},
          here_{bound == Ip::any ? Ip::loopback : bound},
          on_lan_{here_},
          router_{std::move(router)} {
        if (const auto interfaces = lan_interfaces(); bound == Ip::any && !interfaces.empty()) {
            on_lan_ = Ip{interfaces.front().address};
        }
    }
    ~ServerInside() override {
        if (router_) {
            router_->release();
        }
    }

    [[nodiscard]] Endpoint here() const override { return {here_, server_->port()}; }
    [[nodiscard]] Endpoint on_lan() const override { return {on_lan_, server_->port()}; }
    [[nodiscard]] Bytes32 key() const override { return server_->key(); }
    [[nodiscard]] std::optional<RouterNews> router() const override {
        return router_ ? std::optional{router_->news()} : std::nullopt;
    }

private:
    std::unique_ptr<EmbeddedServer> server_;
    Ip here_;
    Ip on_lan_;
    std::shared_ptr<RouterPort> router_;
};

class ScoutFinder final : public Finder {
public:
    /// With a loopback address it asks nobody but this machine.
    explicit ScoutFinder(Ip local) : only_here_{is_loopback(local)}, scout_{only_here_ ? local : Ip::any} {}

    void ask(Endpoint server, Instant now) override {
        if (!only_here_ || is_loopback(server.ip)) {
            scout_.ask(server, now);
        }
    }
    void ask_lan(std::uint16_t port, Instant now) override {
        if (only_here_) {
            scout_.ask({Ip::loopback, port}, now);
        } else {
            scout_.ask_lan(port, now);
        }
    }
    std::vector<FoundServer> found(Instant now) override {
        std::vector<FoundServer> servers;
        for (const auto& sighting : scout_.poll(now)) {
            servers.push_back({sighting.endpoint, sighting.info, sighting.round_trip, sighting.on_lan || only_here_});
        }
        return servers;
    }

private:
    bool only_here_;
    Scout scout_;
};

}  // namespace

std::unique_ptr<Carrier> RealServices::make_carrier(Purpose purpose) {
    return std::make_unique<TransportCarrier>(purpose == Purpose::attract ? nullptr : &faults_);
}

Result<std::unique_ptr<OwnServer>> RealServices::start_server(const ServerOrder& order) {
    auto server = EmbeddedServer::start({.listen = order.listen,
                                         .content = content_,
                                         .data_folder = order.keeps_scores ? data_folder_ / "server" : "",
                                         .name = order.name,
                                         .password = order.password,
                                         .hosted_room = "crew",
                                         .owner = order.owner,
                                         .for_friends = order.purpose == Purpose::host,
                                         .continues = order.continues});
    if (!server) {
        return std::unexpected{server.error()};
    }
    if (order.purpose == Purpose::host) {
        spdlog::debug("hosting on {}", to_string(Endpoint{order.listen.ip, (*server)->port()}));
    }
    const bool maps = order.internet && !is_loopback(order.listen.ip);
    if (maps) {
        router_port_ =
            std::make_shared<RouterPort>(Endpoint{order.listen.ip, (*server)->port()}, std::move(router_port_));
    }
    return std::make_unique<ServerInside>(std::move(*server), order.listen.ip, maps ? router_port_ : nullptr);
}

std::vector<ContinuableRun> RealServices::continuable_runs(const Bytes32& owner) {
    std::vector<ContinuableRun> runs;
    for (const auto& run : find_saved_runs(data_folder_ / "server", owner)) {
        runs.push_back({run.for_friends ? Purpose::host : Purpose::solo, run.mode, run.stage, run.score});
    }
    return runs;
}

Lookup RealServices::look_up(const std::string& host) {
    std::packaged_task task{[host] { return resolve(host); }};
    Lookup lookup = task.get_future();
    if (parse_ip(host)) {
        task();
    } else {
        // A lookup cannot be cancelled, and nothing should have to wait for one that is no longer wanted.
        std::thread{std::move(task)}.detach();
    }
    return lookup;
}

std::unique_ptr<Finder> RealServices::make_finder(Ip local) {
    return std::make_unique<ScoutFinder>(local);
}

}  // namespace sz
