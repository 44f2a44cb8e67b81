#include "common/wire/messages.hpp"

#include "common/wire/archive.hpp"

namespace sz {

Bytes encode(const ClientMessage& message, const TableSizes& sizes) {
    return pack(message, sizes);
}

Bytes encode(const ServerMessage& message) {
    return pack(message);
}

std::expected<ClientMessage, DecodeError> decode_client_message(ByteView bytes, const TableSizes& sizes) {
    return unpack<ClientMessage>(bytes, sizes);
}

std::expected<ServerMessage, DecodeError> decode_server_message(ByteView bytes) {
    return unpack<ServerMessage>(bytes);
}

}  // namespace sz
