#pragma once

// The two packets that flow 30 times a second: inputs up, and feedback with a snapshot down.

#include <expected>

#include "common/sim/input.hpp"
#include "common/wire/bits.hpp"

namespace sz {

inline constexpr Ticks packet_interval{2};
inline constexpr int max_inputs_in_packet = 31;
/// Any larger snapshot goes on the reliable channel.
inline constexpr std::size_t max_stream_bytes = 1150;

struct InputPacket {
    std::uint8_t sequence = 0;
    std::optional<Tick> acknowledged;  ///< The newest snapshot held. None asks for a whole one.
    Tick newest{};                     ///< The tick of the last input. Without inputs, it is not sent.
    std::vector<PilotInput> inputs;    ///< For consecutive ticks, oldest first.
    bool snapshots_lost = false;       ///< Any of about the last two seconds'.

    bool operator==(const InputPacket&) const = default;
};

[[nodiscard]] Bytes encode(const InputPacket& packet);
/// Ticks travel as their low bits, and are read as those nearest to `now`.
[[nodiscard]] std::expected<InputPacket, DecodeError> decode_inputs(ByteView bytes, Tick now);

/// What the server tells one client about its link, ahead of the snapshot that the whole room shares.
struct Feedback {
    static constexpr std::size_t size = 2;
    static constexpr int no_echo = 31;
    static constexpr int most_thinning = 3;

    std::uint8_t echo = 0;  ///< The sequence of the latest input packet.
    int waited = no_echo;   ///< The ticks stepped since that packet arrived.
    bool inputs_lost = false;
    int thinning = 0;  ///< On a slow link, only one snapshot in 2^thinning is sent.

    bool operator==(const Feedback&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(field("echo", echo), field("waited", waited, between(0, no_echo)), field("inputs_lost", inputs_lost),
                field("thinning", thinning, between(0, most_thinning)));
    }
};

[[nodiscard]] Bytes encode(const Feedback& feedback, ByteView snapshot);
/// Takes the feedback off the front of `bytes`, and leaves the snapshot.
[[nodiscard]] std::expected<Feedback, DecodeError> take_feedback(ByteView& bytes);

}  // namespace sz
