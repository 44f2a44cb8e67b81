#pragma once

#include <map>

#include "common/base/time.hpp"
#include "common/wire/greeting.hpp"

namespace sz {

struct Sighting {
    Endpoint endpoint;
    ServerInfo info;
    Duration round_trip{};
    Instant seen{};
    bool on_lan = false;  ///< It answered a broadcast.
};

/// Asks servers about themselves, without joining. It sends nothing but what it is asked to.
class Scout {
public:
    /// With `Ip::loopback` it can reach only this machine.
    explicit Scout(Ip local = Ip::any);
    Scout(const Scout&) = delete;
    Scout& operator=(const Scout&) = delete;
    ~Scout();

    void ask(Endpoint server, Instant now);
    /// Broadcasts on every interface, and asks this machine too.
    void ask_lan(std::uint16_t port, Instant now);

    /// The servers that answered in the last five seconds. One with several addresses is listed once.
    const std::vector<Sighting>& poll(Instant now);

private:
    struct Question {
        Instant asked{};
        bool on_lan = false;
    };
    void send(Endpoint to, Question question);

    int socket_;
    std::map<QueryToken, Question> questions_;
    std::vector<Sighting> sightings_;
};

}  // namespace sz
