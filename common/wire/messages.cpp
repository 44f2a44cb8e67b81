#include "common/wire/messages.hpp"

#include "common/wire/archive.hpp"

namespace sz {

std::optional<Setup> Proposal::setup(const Content& content) const {
    const auto [mode, stage, difficulty] = mode_stage_difficulty;
    if (mode >= std::ssize(content.all<Table::mode>()) || stage >= std::ssize(content.all<Table::stage>()) ||
        difficulty >= std::ssize(content.all<Table::difficulty>())) {
        return std::nullopt;
    }
    return Setup{from_raw<ModeRef>(mode), from_raw<StageRef>(stage), 0, from_raw<DifficultyRef>(difficulty), wingmates};
}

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
