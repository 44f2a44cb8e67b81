#include "tests/client/screens/fake_services.hpp"

namespace sz {
namespace {

struct FakeCarrier final : Carrier {
    FakeCarrier(std::unique_ptr<Transport> end, const LinkFaults& current)
        : link{std::move(end), current, 1}, faults{&current} {}

    void pump(Client& client, Instant now) override {
        link.faults = *faults;
        sz::pump(link, client, now, [&] { client.update(now); });
    }

    BadLink link;
    const LinkFaults* faults;
};

struct FakeOwnServer final : OwnServer {
    FakeOwnServer(const Bytes32& server_key, const FakeServices& owner) : public_key{server_key}, services{&owner} {}

    [[nodiscard]] Endpoint here() const override { return Match::server_endpoint; }
    [[nodiscard]] Endpoint on_lan() const override { return Match::server_endpoint; }
    [[nodiscard]] Bytes32 key() const override { return public_key; }
    [[nodiscard]] std::optional<RouterNews> router() const override { return services->router; }

    Bytes32 public_key;
    const FakeServices* services;
};

struct FakeFinder final : Finder {
    explicit FakeFinder(FakeServices& owner) : services{&owner} {}

    void ask(Endpoint /*server*/, Instant /*now*/) override {}
    void ask_lan(std::uint16_t /*port*/, Instant /*now*/) override { ++services->broadcasts; }
    std::vector<FoundServer> found(Instant /*now*/) override { return services->on_lan; }

    FakeServices* services;
};

}  // namespace

std::unique_ptr<Carrier> FakeServices::make_carrier(Purpose /*purpose*/) {
    return std::make_unique<FakeCarrier>(match_->network.attach({Ip{0x0a020001}, next_port_++}), faults);
}

Result<std::unique_ptr<OwnServer>> FakeServices::start_server(const ServerOrder& order) {
    if (order.purpose == Purpose::attract) {
        return failure("no server for the title");
    }
    orders.push_back(order);
    return std::make_unique<FakeOwnServer>(match_->server().info().key, *this);
}

Lookup FakeServices::look_up(const std::string& host) {
    if (host == "slow.example") {
        return slow_;
    }
    std::promise<Result<Ip>> answer;
    if (host == "unknown.example") {
        answer.set_value(failure("cannot find the host '{}'", host));
    } else {
        answer.set_value(host == "silent.example" ? Ip{0x0a090909} : Match::server_endpoint.ip);
    }
    return answer.get_future();
}

std::unique_ptr<Finder> FakeServices::make_finder(Ip /*local*/) {
    return std::make_unique<FakeFinder>(*this);
}

}  // namespace sz
