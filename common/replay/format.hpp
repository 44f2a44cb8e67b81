#pragma once

// A replay's bytes. docs/replays.md describes them.

#include "common/base/result.hpp"
#include "common/replay/reel.hpp"

namespace sz {

inline constexpr std::string_view replay_magic = "SZREPLAY";
inline constexpr std::uint32_t replay_format = 1;
inline constexpr std::string_view replay_extension = ".szr";

/// What stands before each block, so that a reader can find a tick without unpacking anything.
struct BlockHead {
    static constexpr std::size_t size = 16;
    static constexpr std::size_t max_packed_bytes = 4 << 20;
    static constexpr std::size_t max_unpacked_bytes = 8 << 20;
    static constexpr int max_values = 1'000'000;
    static constexpr Ticks max_length = 10s;

    std::size_t packed_bytes = 0;
    Tick start{};
    Ticks length{};
};
[[nodiscard]] BlockHead decode_block_head(ByteView bytes);

/// The magic, the format's number and the header's block. Fails if the content is too large.
[[nodiscard]] Result<Bytes> encode_opening(const ReplayHeader& header);
[[nodiscard]] Result<Bytes> encode_block(const Reel& reel, const TableSizes& sizes);

/// These take a block less its head, and trust nothing in it.
[[nodiscard]] Result<ReplayHeader> decode_header(ByteView packed);
[[nodiscard]] Result<Reel> decode_reel(ByteView packed, const TableSizes& sizes);

}  // namespace sz
