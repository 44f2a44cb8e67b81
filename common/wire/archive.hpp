#pragma once

// The bounded, bit-packing cereal archives. cereal's own binary archives trust sizes and accept any value, so they are
// not safe on bytes from a network.

#include <cassert>
#include <expected>

#include <cereal/cereal.hpp>

#include "common/wire/bits.hpp"
#include "common/wire/walk.hpp"

namespace sz {

/// A range that needs more bits than this is coded as a Golomb number, since its values are mostly small.
inline constexpr int widest_fixed_field = 16;
inline constexpr int wide_field_order = 4;
inline constexpr int tick_order = 2;

[[nodiscard]] constexpr int bits_for(Range range) {
    return range.high < range.low
               ? 0
               : static_cast<int>(std::bit_width(static_cast<std::uint64_t>(range.high - range.low)));
}

class BitWriter : public cereal::OutputArchive<BitWriter, cereal::AllowEmptyClassElision> {
public:
    static constexpr bool loading = false;
    /// Ticks are coded by their distance from this one.
    Tick now{};

    BitWriter(BitSink& sink, const TableSizes& sizes) : OutputArchive{this}, sink_{sink}, sizes_{sizes} {}

    template <class T, class Limits>
    void field(std::string_view /*name*/, T& value, Limits limits) {
        walk(*this, value, limits);
    }
    template <class T>
    void write(const T& value) {
        walk(*this, const_cast<T&>(value), OwnLimits{});  // One `serialize` serves both ways; saving changes nothing.
    }

    template <Scalar T>
    void scalar(T value, Range range) {
        const auto raw = to_raw(value);
        assert(range.holds(raw));
        if constexpr (std::is_same_v<T, Tick>) {
            sink_.put_golomb(zigzag(raw - number_of(now)), tick_order);
        } else if (bits_for(range) <= widest_fixed_field) {
            sink_.put(raw - range.low, bits_for(range));
        } else {
            sink_.put_golomb(range.low < 0 ? zigzag(raw) : raw, wide_field_order);
        }
    }
    [[nodiscard]] const TableSizes& sizes() const { return sizes_; }
    [[nodiscard]] static bool failed() { return false; }

private:
    BitSink& sink_;
    TableSizes sizes_;
};

class BitReader : public cereal::InputArchive<BitReader, cereal::AllowEmptyClassElision> {
public:
    static constexpr bool loading = true;
    Tick now{};

    BitReader(BitSource& source, const TableSizes& sizes) : InputArchive{this}, source_{source}, sizes_{sizes} {}

    template <class T, class Limits>
    void field(std::string_view name, T& value, Limits limits) {
        source_.enter(name);
        walk(*this, value, limits);
        source_.leave();
    }
    template <class T>
    void read(T& value) {
        walk(*this, value, OwnLimits{});
    }

    template <Scalar T>
    void scalar(T& value, Range range) {
        value = from_raw<T>(std::is_same_v<T, Tick> ? tick() : number(range));
    }
    [[nodiscard]] const TableSizes& sizes() const { return sizes_; }
    [[nodiscard]] bool failed() const { return source_.failed(); }

private:
    std::int64_t tick();
    std::int64_t number(Range range);
    std::int64_t checked(std::int64_t raw, Range range);

    BitSource& source_;
    TableSizes sizes_;
};

template <class T>
[[nodiscard]] Bytes pack(const T& value, const TableSizes& sizes = {}) {
    BitSink sink;
    BitWriter{sink, sizes}.write(value);
    return sink.bytes();
}

/// Accepts only what `pack` could have made: every field in range, nothing missing and nothing left over.
template <class T>
[[nodiscard]] std::expected<T, DecodeError> unpack(ByteView bytes, const TableSizes& sizes = {}) {
    BitSource source{bytes};
    T value{};
    BitReader{source, sizes}.read(value);
    if (const auto error = source.finish()) {
        return std::unexpected{*error};
    }
    return value;
}

}  // namespace sz
