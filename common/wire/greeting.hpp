#pragma once

// What is said in the clear: the version check, and the server-info query. Every release must be able to read these
// from every other, so their layouts never change.

#include "common/base/fields.hpp"
#include "common/wire/net.hpp"

namespace sz {

/// Releases that share this number play together.
inline constexpr int protocol_version = 2;

/// The first message each way. A server whose protocol differs sends its own with no handshake, and hangs up.
struct Greeting {
    int protocol = protocol_version;
    std::string release;
    Bytes handshake;

    bool operator==(const Greeting&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("protocol", protocol, between(0, 0xffff)), list("release", release, {0, 255}),
                list("handshake", handshake, {0, 0xffff}));
    }
};

/// What both sides mix into the handshake, so that neither can be talked into another version.
[[nodiscard]] std::string handshake_prologue();

[[nodiscard]] Bytes encode(const Greeting& greeting);
[[nodiscard]] std::optional<Greeting> decode_greeting(ByteView bytes);

inline constexpr int max_server_name_bytes = 63;

struct ServerInfo {
    int protocol = protocol_version;
    std::string release;
    std::string name;
    int players = 0;
    int max_players = 0;
    int rooms = 0;
    bool password = false;
    bool draining = false;
    Bytes32 key{};

    bool operator==(const ServerInfo&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        constexpr auto count = between(0, 0xffff);
        archive(field("protocol", protocol, count), list("release", release, {0, 31}),
                list("name", name, {0, max_server_name_bytes}), field("players", players, count),
                field("max_players", max_players, count), field("rooms", rooms, count), field("password", password),
                field("draining", draining), field("key", key));
    }
};

/// Comes back in the reply, so that an asker can match the two.
enum class QueryToken : std::uint32_t {};

/// A bare datagram, padded to be larger than any reply, so that a server cannot be used to amplify a flood.
[[nodiscard]] Bytes encode_query(QueryToken token);
[[nodiscard]] std::optional<QueryToken> decode_query(ByteView datagram);
[[nodiscard]] Bytes encode_info(QueryToken token, const ServerInfo& info);
/// The text in the result is clean.
[[nodiscard]] std::optional<std::pair<QueryToken, ServerInfo>> decode_info(ByteView datagram);

}  // namespace sz
