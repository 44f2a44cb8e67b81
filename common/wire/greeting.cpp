#include "common/wire/greeting.hpp"

#include "common/base/text.hpp"
#include "common/wire/archive.hpp"

namespace sz {
namespace {

/// No ENet packet of ours starts like these, as its first bits would claim compression.
constexpr std::string_view query_magic = "\xff\xff\xff\xffSZ?";
constexpr std::string_view info_magic = "\xff\xff\xff\xffSZ!";
constexpr std::size_t query_size = 192;

Bytes headed(std::string_view magic, QueryToken token) {
    BitSink sink;
    sink.put(static_cast<std::uint32_t>(token), 32);
    Bytes bytes(magic.begin(), magic.end());
    append(bytes, sink.bytes());
    return bytes;
}

/// Takes the magic and the token off the front.
std::optional<QueryToken> take_head(std::string_view magic, ByteView& datagram) {
    if (datagram.size() < magic.size() + 4 || !std::ranges::equal(datagram.first(magic.size()), bytes_of(magic))) {
        return std::nullopt;
    }
    const auto token = BitSource{datagram.subspan(magic.size())}.take(32);
    datagram = datagram.subspan(magic.size() + 4);
    return static_cast<QueryToken>(token);
}

}  // namespace

std::string handshake_prologue() {
    return fmt::format("Strikezone {}", protocol_version);
}

Bytes encode(const Greeting& greeting) {
    return pack(greeting);
}

std::optional<Greeting> decode_greeting(ByteView bytes) {
    auto greeting = unpack<Greeting>(bytes);
    return greeting ? std::optional{std::move(*greeting)} : std::nullopt;
}

Bytes encode_query(QueryToken token) {
    auto bytes = headed(query_magic, token);
    bytes.resize(query_size);
    return bytes;
}

std::optional<QueryToken> decode_query(ByteView datagram) {
    return datagram.size() == query_size ? take_head(query_magic, datagram) : std::nullopt;
}

Bytes encode_info(QueryToken token, const ServerInfo& info) {
    auto bytes = headed(info_magic, token);
    append(bytes, pack(info));
    return bytes;
}

std::optional<std::pair<QueryToken, ServerInfo>> decode_info(ByteView datagram) {
    const auto token = take_head(info_magic, datagram);
    auto info = unpack<ServerInfo>(datagram);
    if (!token || !info) {
        return std::nullopt;
    }
    info->name = clean_text(info->name, max_server_name_bytes);
    info->release = clean_text(info->release, 31);
    return std::pair{*token, std::move(*info)};
}

}  // namespace sz
