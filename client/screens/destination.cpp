#include "client/screens/destination.hpp"

namespace sz {

std::string short_form(Address address) {
    address.key.reset();
    if (address.room.empty()) {
        return address.port == default_port ? address.host : host_and_port(address);
    }
    const auto link = to_link(address);
    return link.substr(link.find("//") + 2);
}

std::string hosted_name(const HostSettings& host, std::string_view pilot_name) {
    return host.name.empty() ? fmt::format("{}'s game", pilot_name) : host.name;
}

Invite invite_to(const OwnServer& server) {
    const auto lan = server.on_lan();
    const auto router = server.router();
    const auto link_at = [&](Ip ip) { return to_link({.host = to_string(ip), .port = lan.port, .key = server.key()}); };
    if (router && router->outside) {
        return {link_at(*router->outside),
                fmt::format("Open to the internet: send friends the link. On your own network they can join {}.",
                            to_string(lan))};
    }
    std::string note;
    if (is_loopback(lan.ip)) {
        note = fmt::format("Only this computer can join, at {}.", to_string(lan));
    } else if (!router) {
        note = fmt::format("Friends on your network can join {}, or use the link.", to_string(lan));
    } else if (router->problem.empty()) {
        note = "Asking your router to open the port\u2026";
    } else {
        note = fmt::format("For internet play, forward UDP port {} to {} on your router: {}.", lan.port,
                           to_string(lan.ip), router->problem);
    }
    return {link_at(lan.ip), note};
}

}  // namespace sz
