#include "client/app/router.hpp"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <spdlog/spdlog.h>

#include "client/platform/owned.hpp"

namespace sz {
namespace {

/// A lease runs out by itself, so a game that crashes leaves no port open for good.
constexpr auto router_lease = 3600s;

/// A router with such an address is itself behind another, which UPnP cannot reach.
bool is_inner_address(Ip ip) {
    const auto within = [&](std::uint32_t network, int bits) {
        return (static_cast<std::uint32_t>(ip) ^ network) >> (32 - bits) == 0;
    };
    return within(0, 8) || within(0x0a000000, 8) || within(0x64400000, 10) || within(0xac100000, 12) ||
           within(0xc0a80000, 16);
}

class Gateway {
public:
    explicit Gateway(Endpoint local) : port_{std::to_string(local.port)} {
        constexpr int wait_ms = 2000;
        constexpr int hops = 2;
        const auto from = to_string(local.ip);
        int error = 0;
        const Owned<UPNPDev, freeUPNPDevlist> devices{upnpDiscover(
            wait_ms, local.ip == Ip::any ? nullptr : from.c_str(), "", UPNP_LOCAL_PORT_ANY, 0, hops, &error)};
#if MINIUPNPC_API_VERSION >= 18
        UPNP_GetValidIGD(devices.get(), &urls_, &data_, inside_.data(), inside_size, nullptr, 0);
#else
        UPNP_GetValidIGD(devices.get(), &urls_, &data_, inside_.data(), inside_size);
#endif
    }
    Gateway(const Gateway&) = delete;
    Gateway& operator=(const Gateway&) = delete;
    ~Gateway() {
        if (mapped_) {
            UPNP_DeletePortMapping(urls_.controlURL, data_.first.servicetype, port_.c_str(), "UDP", nullptr);
        }
        FreeUPNPUrls(&urls_);
    }

    /// Opens the port, or renews its lease. Gives the router's address on the internet.
    Result<Ip> map() {
        if (urls_.controlURL == nullptr || data_.first.servicetype[0] == '\0') {
            return failure("no router answered UPnP");
        }
        std::array<char, 64> text{};
        UPNP_GetExternalIPAddress(urls_.controlURL, data_.first.servicetype, text.data());
        const auto outside = parse_ip(text.data());
        if (!outside || is_inner_address(*outside)) {
            return failure("it has no public address, so the router beyond it must forward the port too");
        }
        constexpr int only_permanent_leases = 725;
        int code = add(router_lease);
        code = code == only_permanent_leases ? add(0s) : code;
        if (code != UPNPCOMMAND_SUCCESS) {
            const char* name = strupnperror(code);
            return failure("it refused to do so itself ({})", name != nullptr ? name : std::to_string(code));
        }
        mapped_ = true;
        return *outside;
    }

private:
    int add(std::chrono::seconds lease) {
        return UPNP_AddPortMapping(urls_.controlURL, data_.first.servicetype, port_.c_str(), port_.c_str(),
                                   inside_.data(), "Strikezone", "UDP", nullptr, std::to_string(lease.count()).c_str());
    }

    static constexpr int inside_size = 64;
    std::string port_;
    std::array<char, inside_size> inside_{};
    UPNPUrls urls_{};
    IGDdatas data_{};
    bool mapped_ = false;
};

}  // namespace

RouterPort::RouterPort(Endpoint local, std::shared_ptr<RouterPort> earlier)
    : thread_{[this, local, earlier = std::move(earlier)](const std::stop_token& stop) mutable {
          earlier.reset();
          hold(stop, local);
      }} {}

void RouterPort::hold(const std::stop_token& stop, Endpoint local) {
    Gateway gateway{local};
    while (!stop.stop_requested()) {
        const auto outside = gateway.map();
        if (!outside) {
            spdlog::warn("forward UDP port {} on your router: {}", local.port, outside.error());
        }
        std::unique_lock lock{mutex_};
        news_ = outside ? RouterNews{.outside = *outside} : RouterNews{.problem = outside.error()};
        sleeper_.wait_for(lock, stop, router_lease / 3, [] { return false; });
    }
}

RouterNews RouterPort::news() const {
    const std::scoped_lock lock{mutex_};
    return news_;
}

}  // namespace sz
