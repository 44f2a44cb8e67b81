#pragma once

// Several packets in one input. A mark stands between them, where a length would not survive libFuzzer's changes.

#include <algorithm>

#include "common/base/bytes.hpp"

namespace sz {

inline constexpr std::string_view packet_mark = "\xfeSZ\xfe";

struct ScriptedPacket {
    std::uint8_t way = 0;  ///< The target reads in it who sends the packet, and how.
    ByteView bytes;
};

inline void add_packet(Bytes& script, int way, ByteView packet) {
    script.push_back(static_cast<std::uint8_t>(way));
    append(script, packet);
    append(script, bytes_of(packet_mark));
}

[[nodiscard]] inline std::vector<ScriptedPacket> packets_in(ByteView script) {
    constexpr std::size_t most_packets = 64;
    std::vector<ScriptedPacket> packets;
    while (!script.empty() && packets.size() < most_packets) {
        const auto mark = std::ranges::search(script.subspan(1), bytes_of(packet_mark));
        packets.push_back({script.front(), {script.begin() + 1, mark.begin()}});
        script = {mark.end(), script.end()};
    }
    return packets;
}

}  // namespace sz
