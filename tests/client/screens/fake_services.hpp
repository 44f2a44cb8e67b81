#pragma once

#include "client/screens/services.hpp"
#include "tests/support/match.hpp"

namespace sz {

/// Leads every host name, and every server of the game's own, to the one server of a match.
class FakeServices final : public Services {
public:
    explicit FakeServices(Match& match) : match_{&match} {}

    std::unique_ptr<Carrier> make_carrier(Purpose purpose) override;
    /// There is none for the title, whose flight would share the server.
    Result<std::unique_ptr<OwnServer>> start_server(const ServerOrder& order) override;
    std::vector<ContinuableRun> continuable_runs(const Bytes32& /*owner*/) override { return continuable; }
    /// "slow.example" is never found, "unknown.example" does not exist, and nothing runs on "silent.example".
    Lookup look_up(const std::string& host) override;
    std::unique_ptr<Finder> make_finder(Ip local) override;

    LinkFaults faults;
    std::vector<FoundServer> on_lan;
    std::optional<RouterNews> router;
    std::vector<ContinuableRun> continuable;
    int broadcasts = 0;
    std::vector<ServerOrder> orders;

private:
    Match* match_;
    std::uint16_t next_port_ = 20000;
    std::promise<Result<Ip>> never_;
    Lookup slow_ = never_.get_future();
};

}  // namespace sz
