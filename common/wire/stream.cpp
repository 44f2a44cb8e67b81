#include "common/wire/stream.hpp"

#include "common/wire/snapshot.hpp"

namespace sz {
namespace {

const DifferenceCoder<PilotInput>& input_coder() {
    static const DifferenceCoder<PilotInput> coder{{}};
    return coder;
}

constexpr int count_bits = bits_for({0, max_inputs_in_packet});

}  // namespace

Bytes encode(const InputPacket& packet) {
    BitSink sink;
    sink.put(packet.sequence, 8);
    sink.put(packet.snapshots_lost ? 1 : 0, 1);
    sink.put(packet.acknowledged ? 1 : 0, 1);
    if (packet.acknowledged) {
        sink.put(number_of(*packet.acknowledged) & 0xffff, 16);
    }
    sink.put(packet.inputs.size(), count_bits);
    if (!packet.inputs.empty()) {
        sink.put(number_of(packet.newest) & 0xffff, 16);
        BitWriter{sink, {}}.write(packet.inputs.front());
    }
    for (std::size_t i = 1; i < packet.inputs.size(); ++i) {
        input_coder().put(sink, input_coder().row_of(packet.inputs[i]), packet.inputs[i - 1]);
    }
    return sink.bytes();
}

std::expected<InputPacket, DecodeError> decode_inputs(ByteView bytes, Tick now) {
    BitSource source{bytes};
    InputPacket packet;
    packet.sequence = static_cast<std::uint8_t>(source.take(8));
    packet.snapshots_lost = source.take(1) == 1;
    if (source.take(1) == 1) {
        packet.acknowledged = nearest_tick(source.take(16), now);
    }
    packet.inputs.resize(source.take(count_bits));
    if (!packet.inputs.empty()) {
        packet.newest = nearest_tick(source.take(16), now);
        BitReader{source, {}}.read(packet.inputs.front());
    }
    for (std::size_t i = 1; i < packet.inputs.size(); ++i) {
        packet.inputs[i] = input_coder().take(source, packet.inputs[i - 1]);
    }
    if (const auto error = source.finish()) {
        return std::unexpected{*error};
    }
    return packet;
}

Bytes encode(const Feedback& feedback, ByteView snapshot) {
    BitSink sink;
    BitWriter{sink, {}}.write(feedback);
    return sink.bytes(snapshot);
}

std::expected<Feedback, DecodeError> take_feedback(ByteView& bytes) {
    const auto head = bytes.first(std::min(bytes.size(), Feedback::size));
    bytes = bytes.subspan(head.size());
    return unpack<Feedback>(head);
}

}  // namespace sz
