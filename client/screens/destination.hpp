#pragma once

#include "client/profile/settings.hpp"
#include "client/screens/services.hpp"

namespace sz {

/// Where the player has asked to fly.
struct Destination {
    Purpose purpose = Purpose::solo;
    Address address;            ///< For a guest. Otherwise only its room counts.
    bool from_lan = false;      ///< Found there, so it gets no new pin and is not kept among the recent servers.
    bool key_accepted = false;  ///< The player has seen both fingerprints, and lets the address's key replace the pin.
    bool spectate = false;
    Wish wish;
    std::string server_password;
    std::string room_password;
    bool for_scores = false;  ///< Only to see the server's leaderboard.
    bool continues = false;   ///< The player's own saved run.
};

/// Straight into a stage, with two bots. With no stage, it is the campaign from its start.
[[nodiscard]] inline Destination solo_flight(std::string stage = {}) {
    return {.wish = {.stage = std::move(stage), .wingmates = 2, .start = true}};
}

/// An address as it is listed and remembered: as short as it can be, and with no key, which is the pins' affair.
[[nodiscard]] std::string short_form(Address address);

/// What a hosted game is called in LAN lists.
[[nodiscard]] std::string hosted_name(const HostSettings& host, std::string_view pilot_name);

/// How others can come to this room.
struct Invite {
    std::string link;  ///< Empty if nobody can.
    std::string note;
};

/// What to tell a host about their server.
[[nodiscard]] Invite invite_to(const OwnServer& server);

}  // namespace sz
