#include "client/link/refusals.hpp"

#include <fmt/chrono.h>

#include "common/base/text.hpp"

namespace sz {
namespace {

std::string_view sentence_for(Refusal reason) {
    switch (reason) {
        case Refusal::server_full:
            return "the server is full";
        case Refusal::room_full:
            return "the room is full";
        case Refusal::address_full:
            return "the server allows no more players from your network address";
        case Refusal::banned:
            return "you are banned from this server";
        case Refusal::not_listed:
            return "this server admits only the pilots on its list";
        case Refusal::wrong_password:
            return "the server's password is missing or wrong";
        case Refusal::wrong_room_password:
            return "the room's password is missing or wrong";
        case Refusal::room_locked:
            return "the room is locked";
        case Refusal::no_such_room:
            return "there is no such room to watch";
        case Refusal::bad_request:
            return "the server cannot do that";
        case Refusal::too_fast:
            return "too many attempts from your network address; wait a minute";
        case Refusal::draining:
            return "the server is closing for maintenance, and starts no new games";
        case Refusal::kicked:
            return "you were removed from the room";
        case Refusal::replaced:
            return "this pilot has joined again from somewhere else";
        case Refusal::host_left:
            return "the host has ended the game";
        case Refusal::idle:
            return "you were idle, and have given up your seat";
        case Refusal::shutting_down:
            break;
    }
    return "the server has stopped";
}

}  // namespace

std::string explain(const Farewell& farewell) {
    std::string text{sentence_for(farewell.reason)};
    if (farewell.until) {
        text += fmt::format(" until {:%Y-%m-%d %H:%M} UTC", fmt::gmtime(static_cast<std::time_t>(*farewell.until)));
    }
    const auto detail = clean_text(farewell.detail, farewell.detail.size());
    return detail.empty() ? text : fmt::format("{}: {}", text, detail);
}

std::string explain_mismatch(const Greeting& server) {
    return fmt::format("the server runs Strikezone {} and you run {}, which cannot play together: {}",
                       clean_text(server.release, 31), release(),
                       server.protocol > protocol_version ? "update your game" : "the server must be updated");
}

}  // namespace sz
