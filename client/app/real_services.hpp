#pragma once

#include <filesystem>

#include "client/app/router.hpp"
#include "common/transport/bad_link.hpp"

namespace sz {

/// ENet, the embedded server and the router, for the screens.
class RealServices final : public Services {
public:
    RealServices(PackedContent content, std::filesystem::path data_folder, LinkFaults faults)
        : content_{std::move(content)}, data_folder_{std::move(data_folder)}, faults_{faults} {}

    std::unique_ptr<Carrier> make_carrier(Purpose purpose) override;
    Result<std::unique_ptr<OwnServer>> start_server(const ServerOrder& order) override;
    std::vector<ContinuableRun> continuable_runs(const Bytes32& owner) override;
    Lookup look_up(const std::string& host) override;
    std::unique_ptr<Finder> make_finder(Ip local) override;

    /// Of every link but the title's. They may be changed at any time.
    [[nodiscard]] LinkFaults& faults() { return faults_; }

private:
    PackedContent content_;
    std::filesystem::path data_folder_;
    LinkFaults faults_;
    /// Kept past its server's end, so that only the end of the program waits for a slow router.
    std::shared_ptr<RouterPort> router_port_;
};

}  // namespace sz
