#include "common/wire/snapshot.hpp"

namespace sz {
namespace {

constexpr int age_bits = bits_for({0, longest_baseline.count()});
constexpr int whole_tick_bits = bits_for(tick_range);

/// The best guess at a ship that needs no inputs: it kept going for a while.
Ship guess_at(const std::optional<Ship>& before, Tick then, Tick now) {
    if (!before) {
        return {};
    }
    auto ship = *before;
    const auto coasted = std::min(now - then, Ticks{12});
    auto& position = ship.flight.position;
    position.x = std::clamp(position.x + ship.flight.velocity.x * coasted, -units(500), units(500));
    position.y = std::clamp(position.y + ship.flight.velocity.y * coasted, -units(500), units(500));
    return ship;
}

/// A baseline is nearly always one of the newest.
const Sample* sample_at(const auto& samples, Tick tick) {
    const auto found =
        std::find_if(samples.rbegin(), samples.rend(), [&](const Sample& sample) { return sample.tick <= tick; });
    return found != samples.rend() && found->tick == tick ? &*found : nullptr;
}

std::size_t ring_slot(Tick tick) {
    return static_cast<std::size_t>(number_of(tick) % (longest_baseline.count() + 1));
}

}  // namespace

SnapshotEncoder::SnapshotEncoder(const TableSizes& sizes)
    : sizes_{sizes}, run_coder_{sizes}, ship_coder_{sizes}, ticks_(longest_baseline.count() + 1) {}

void SnapshotEncoder::record(Tick tick, std::span<const Event> events) {
    auto& sink = ticks_[ring_slot(tick)];
    sink.clear();
    BitWriter writer{sink, sizes_};
    writer.now = tick;
    sink.put_golomb(events.size(), 1);
    for (const auto& event : events) {
        writer.write(event);
    }
}

void SnapshotEncoder::capture(const State& state, Tick oldest_needed) {
    const auto oldest = std::max(oldest_needed, state.tick - longest_baseline);
    while (!samples_.empty() && samples_.front().tick < std::min(oldest, state.tick)) {
        spare_.splice(spare_.begin(), samples_, samples_.begin());
    }
    // A paused room is captured again at the same tick. Clients may hold the first sample, so that one stands.
    if (samples_.empty() || samples_.back().tick != state.tick) {
        spare_.resize(1);
        samples_.splice(samples_.end(), spare_);
        samples_.back() = {state.tick, state.run, state.crew};
        encoded_.clear();
        run_row_ = run_coder_.row_of(state.run);
        for (const auto seat : all_seats) {
            if (state.crew[seat]) {
                ship_rows_[seat] = ship_coder_.row_of(*state.crew[seat]);
            }
        }
    }
}

bool SnapshotEncoder::has_baseline(Tick tick) const {
    return sample_at(samples_, tick) != nullptr;
}

const Bytes& SnapshotEncoder::delta(Tick baseline) {
    for (const auto& [from, bytes] : encoded_) {
        if (from == baseline) {
            return bytes;
        }
    }
    const auto& now = samples_.back();
    const auto& before = *sample_at(samples_, baseline);
    sink_.clear();
    sink_.put(0, 1);
    sink_.put(number_of(now.tick) & 0xffff, 16);
    sink_.put((now.tick - baseline).count(), age_bits);
    run_coder_.put(sink_, run_row_, before.run);
    for (const auto seat : all_seats) {
        sink_.put(now.crew[seat] ? 1 : 0, 1);
        if (now.crew[seat]) {
            ship_coder_.put(sink_, ship_rows_[seat], guess_at(before.crew[seat], baseline, now.tick));
        }
    }
    for (auto tick = baseline + Ticks{1}; tick <= now.tick; tick += Ticks{1}) {
        sink_.put(ticks_[ring_slot(tick)]);
    }
    return encoded_.emplace_back(baseline, sink_.bytes()).second;
}

Bytes SnapshotEncoder::whole(const State& state) const {
    BitSink sink;
    sink.put(1, 1);
    sink.put(number_of(state.tick), whole_tick_bits);
    BitWriter writer{sink, sizes_};
    writer.now = state.tick;
    writer.write(state);
    return sink.bytes();
}

SnapshotDecoder::SnapshotDecoder(const TableSizes& sizes) : sizes_{sizes}, run_coder_{sizes}, ship_coder_{sizes} {}

std::expected<Snapshot, DecodeError> SnapshotDecoder::decode(ByteView bytes, BitMeter* meter) {
    BitSource source{bytes, meter};
    BitReader reader{source, sizes_};
    Snapshot snapshot;
    if (source.take(1) == 1) {
        reader.now = from_raw<Tick>(static_cast<std::int64_t>(source.take(whole_tick_bits)));
        reader.read(snapshot.emplace<State>());
    } else {
        snapshot = take_delta(source, reader);
    }
    if (const auto error = source.finish()) {
        return std::unexpected{*error};
    }
    if (const auto* state = std::get_if<State>(&snapshot)) {
        remember({state->tick, state->run, state->crew});
    } else {
        remember(std::get<Delta>(snapshot).sample);
    }
    return snapshot;
}

Snapshot SnapshotDecoder::take_delta(BitSource& source, BitReader& reader) const {
    Delta delta;
    auto& sample = delta.sample;
    sample.tick = nearest_tick(source.take(16), samples_.empty() ? Tick{} : samples_.back().tick);
    delta.baseline = sample.tick - Ticks{source.take(age_bits)};
    const auto* before = sample_at(samples_, delta.baseline);
    if (before == nullptr) {
        source.fail(DecodeError::unknown_baseline);
        return {};
    }
    source.file_under("header");
    sample.run = run_coder_.take(source, before->run);
    source.file_under("run");
    for (const auto seat : all_seats) {
        if (source.take(1) == 1) {
            sample.crew[seat] = ship_coder_.take(source, guess_at(before->crew[seat], delta.baseline, sample.tick));
        }
    }
    source.file_under("ship");
    for (reader.now = delta.baseline; reader.now < sample.tick;) {
        reader.now += Ticks{1};
        auto count = source.take_golomb(1);
        source.file_under("header");
        if (count > max_events_in_tick) {
            source.fail(DecodeError::out_of_range);
        }
        for (; count > 0 && !source.failed(); --count) {
            auto& event = delta.events.emplace_back(reader.now, Event{}).second;
            reader.read(event);
            source.file_under(kinds_of(event)[event.index()]);
        }
    }
    return delta;
}

void SnapshotDecoder::remember(const Sample& sample) {
    if (sample_at(samples_, sample.tick) == nullptr) {
        samples_.insert(std::ranges::lower_bound(samples_, sample.tick, {}, &Sample::tick), sample);
    }
    while (samples_.front().tick < samples_.back().tick - longest_baseline) {
        samples_.pop_front();
    }
}

std::optional<Tick> peek_tick(ByteView snapshot, Tick near) {
    BitSource source{snapshot};
    const auto tick = source.take(1) == 1 ? from_raw<Tick>(static_cast<std::int64_t>(source.take(whole_tick_bits)))
                                          : nearest_tick(source.take(16), near);
    return source.failed() ? std::nullopt : std::optional{tick};
}

}  // namespace sz
