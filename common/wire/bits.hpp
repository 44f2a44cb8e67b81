#pragma once

#include <algorithm>
#include <bit>
#include <optional>

#include "common/base/bytes.hpp"
#include "common/wire/bit_meter.hpp"

namespace sz {

/// 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4, so that small numbers of either sign are short.
[[nodiscard]] constexpr std::uint64_t zigzag(std::int64_t value) {
    return (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63);
}
[[nodiscard]] constexpr std::int64_t unzigzag(std::uint64_t code) {
    return static_cast<std::int64_t>(code >> 1) ^ -static_cast<std::int64_t>(code & 1);
}

inline constexpr int max_bits_at_once = 48;

/// Bits fill each byte from its least significant end.
class BitSink {
public:
    /// `value` must fit in `count` bits, and `count` be at most `max_bits_at_once`.
    void put(std::uint64_t value, int count) {
        pending_ |= value << used_;
        used_ += count;
        if (used_ >= 64) {
            words_.push_back(pending_);
            used_ -= 64;
            pending_ = value >> (count - used_);
        }
    }

    /// An exponential Golomb code: values under 2^order take order + 1 bits, and each doubling two more.
    void put_golomb(std::uint64_t value, int order) {
        const auto shifted = value + (std::uint64_t{1} << order);
        const int width = static_cast<int>(std::bit_width(shifted)) - 1;
        put(std::uint64_t{1} << (width - order), width - order + 1);
        put(shifted - (std::uint64_t{1} << width), width);
    }

    void put(const BitSink& other) {
        for (const auto word : other.words_) {
            put(word & 0xffffffff, 32);
            put(word >> 32, 32);
        }
        put(other.pending_ & 0xffffffff, std::min(other.used_, 32));
        put(other.pending_ >> 32, std::max(other.used_ - 32, 0));
    }

    [[nodiscard]] std::size_t bit_count() const { return words_.size() * 64 + used_; }

    void clear() {
        words_.clear();
        pending_ = 0;
        used_ = 0;
    }

    /// The last byte is filled with zeros, and `tail` follows it.
    [[nodiscard]] Bytes bytes(ByteView tail = {}) const {
        const auto size = (bit_count() + 7) / 8;
        Bytes bytes(size + tail.size());
        std::ranges::copy(tail, bytes.data() + size);
        for (std::size_t i = 0; i < size; ++i) {
            bytes[i] = static_cast<std::uint8_t>((i / 8 < words_.size() ? words_[i / 8] : pending_) >> (i % 8 * 8));
        }
        return bytes;
    }

private:
    std::vector<std::uint64_t> words_;
    std::uint64_t pending_ = 0;
    int used_ = 0;
};

enum class DecodeError { cut_short, padded, out_of_range, unknown_baseline };

/// After the first error every read gives 0, so a caller need check only once, at the end.
class BitSource {
public:
    explicit BitSource(ByteView bytes, BitMeter* meter = nullptr) : bytes_{bytes}, meter_{meter} {}

    /// Tell a meter, if there is one, what is being read. See `BitMeter`.
    void enter(std::string_view field) {
        if (meter_ != nullptr) {
            meter_->enter(field);
        }
    }
    void leave() {
        if (meter_ != nullptr) {
            meter_->leave();
        }
    }
    void file_under(std::string_view kind) {
        if (meter_ != nullptr) {
            meter_->file_under(kind);
        }
    }

    std::uint64_t take(int count) {
        while (held_ < count && !bytes_.empty()) {
            pending_ |= std::uint64_t{bytes_.front()} << held_;
            held_ += 8;
            bytes_ = bytes_.subspan(1);
        }
        if (held_ < count) {
            fail(DecodeError::cut_short);
            return 0;
        }
        const auto value = pending_ & ((std::uint64_t{1} << count) - 1);
        pending_ >>= count;
        held_ -= count;
        if (meter_ != nullptr) {
            meter_->count(count);
        }
        return value;
    }

    std::uint64_t take_golomb(int order) {
        int width = order;
        while (take(1) == 0) {
            if (++width >= max_bits_at_once || error_) {
                fail(DecodeError::out_of_range);
                return 0;
            }
        }
        return take(width) + (std::uint64_t{1} << width) - (std::uint64_t{1} << order);
    }

    void fail(DecodeError error) {
        error_ = error_.value_or(error);
        bytes_ = {};
        pending_ = 0;
        held_ = 0;
    }
    [[nodiscard]] bool failed() const { return error_.has_value(); }

    /// The first error, counting anything left over as one.
    [[nodiscard]] std::optional<DecodeError> finish() {
        if (!bytes_.empty() || pending_ != 0) {
            fail(DecodeError::padded);
        }
        return error_;
    }

private:
    ByteView bytes_;
    BitMeter* meter_;
    std::uint64_t pending_ = 0;
    int held_ = 0;
    std::optional<DecodeError> error_;
};

}  // namespace sz
