#pragma once

#include <deque>
#include <list>

#include "common/sim/events.hpp"
#include "common/wire/difference.hpp"

namespace sz {

/// The oldest that a baseline can be. Beyond it the client gets a whole state.
inline constexpr Ticks longest_baseline{127};
inline constexpr int max_events_in_tick = 8000;

/// The parts of the state that change freely, at one tick.
struct Sample {
    Tick tick{};
    Run run;
    Crew crew;
};

/// What differs between a baseline and a later tick.
struct Delta {
    Tick baseline{};
    Sample sample;
    std::vector<std::pair<Tick, Event>> events;  ///< All that are after the baseline, in order.
};

using Snapshot = std::variant<Delta, State>;

/// The tick nearest to `near` that has these low 16 bits.
[[nodiscard]] constexpr Tick nearest_tick(std::uint64_t low_bits, Tick near) {
    return near + Ticks{static_cast<std::int16_t>(low_bits - static_cast<std::uint64_t>(number_of(near)))};
}

/// A room's recent past, ready to be sent. Each event is encoded once, and each snapshot once for each baseline.
class SnapshotEncoder {
public:
    explicit SnapshotEncoder(const TableSizes& sizes);

    /// Call after every tick.
    void record(Tick tick, std::span<const Event> events);
    /// Makes the state's tick the one to send, and a possible baseline. Samples before `oldest_needed` are forgotten.
    void capture(const State& state, Tick oldest_needed);

    [[nodiscard]] bool has_baseline(Tick tick) const;
    /// From a baseline that it has, to the tick last captured.
    [[nodiscard]] const Bytes& delta(Tick baseline);
    [[nodiscard]] Bytes whole(const State& state) const;

private:
    TableSizes sizes_;
    DifferenceCoder<Run> run_coder_;
    DifferenceCoder<Ship> ship_coder_;
    std::list<Sample> samples_;
    std::list<Sample> spare_;     ///< Samples are large, so a forgotten one's memory is used again.
    std::vector<BitSink> ticks_;  ///< A ring of each tick's events.
    Row run_row_;
    PerSeat<Row> ship_rows_;
    std::vector<std::pair<Tick, Bytes>> encoded_;
    BitSink sink_;
};

class SnapshotDecoder {
public:
    explicit SnapshotDecoder(const TableSizes& sizes);

    /// Remembers what it decodes, as a baseline for later snapshots. A meter learns where a delta's bits go.
    [[nodiscard]] std::expected<Snapshot, DecodeError> decode(ByteView bytes, BitMeter* meter = nullptr);

private:
    Snapshot take_delta(BitSource& source, BitReader& reader) const;
    void remember(const Sample& sample);

    TableSizes sizes_;
    DifferenceCoder<Run> run_coder_;
    DifferenceCoder<Ship> ship_coder_;
    std::deque<Sample> samples_;
};

/// A snapshot's tick, without decoding the rest.
[[nodiscard]] std::optional<Tick> peek_tick(ByteView snapshot, Tick near);

}  // namespace sz
