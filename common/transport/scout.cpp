#include "common/transport/scout.hpp"

#include <algorithm>

#include "common/os/sockets.hpp"
#include "common/secure/keys.hpp"
#include "common/transport/enet_host.hpp"

namespace sz {

Scout::Scout(Ip local) {
    enet_initialize();
    socket_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
    const auto address = to_enet({local, 0});
    enet_socket_bind(socket_, &address);
}

Scout::~Scout() {
    enet_socket_destroy(socket_);
}

void Scout::ask(Endpoint server, Instant now) {
    send(server, {now, false});
}

void Scout::ask_lan(std::uint16_t port, Instant now) {
    send({Ip::loopback, port}, {now, true});
    for (const auto& interface : lan_interfaces()) {
        send({Ip{interface.broadcast}, port}, {now, true});
    }
}

void Scout::send(Endpoint to, Question question) {
    const auto token = static_cast<QueryToken>(random_number());
    questions_[token] = question;
    auto bytes = encode_query(token);
    const auto address = to_enet(to);
    const ENetBuffer buffer{.data = bytes.data(), .dataLength = bytes.size()};
    enet_socket_send(socket_, &address, &buffer, 1);
}

const std::vector<Sighting>& Scout::poll(Instant now) {
    constexpr auto memory = 5s;
    constexpr std::size_t max_sightings = 200;
    std::erase_if(questions_, [&](const auto& entry) { return now - entry.second.asked > memory; });
    std::erase_if(sightings_, [&](const Sighting& sighting) { return now - sighting.seen > memory; });

    std::array<std::uint8_t, 512> datagram{};
    ENetBuffer buffer{.data = datagram.data(), .dataLength = datagram.size()};
    ENetAddress from{};
    for (std::size_t i = 0; i < max_sightings; ++i) {
        const int size = enet_socket_receive(socket_, &from, &buffer, 1);
        if (size == 0) {
            break;
        }
        const auto reply = decode_info(ByteView{datagram}.first(std::max(size, 0)));
        const auto question = reply ? questions_.find(reply->first) : questions_.end();
        if (question == questions_.end()) {
            continue;
        }
        const Sighting sighting{from_enet(from), reply->second, now - question->second.asked, now,
                                question->second.on_lan};
        const auto known = std::ranges::find_if(sightings_, [&](const Sighting& other) {
            const bool same_server =
                other.info.key == sighting.info.key && other.endpoint.port == sighting.endpoint.port;
            return other.on_lan == sighting.on_lan &&
                   (sighting.on_lan ? same_server : other.endpoint == sighting.endpoint);
        });
        if (known != sightings_.end() && known->endpoint == sighting.endpoint) {
            *known = sighting;
        } else if (known == sightings_.end() && sightings_.size() < max_sightings) {
            sightings_.push_back(sighting);
        }
    }
    return sightings_;
}

}  // namespace sz
