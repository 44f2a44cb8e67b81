#include "common/wire/archive.hpp"

namespace sz {

std::int64_t BitReader::tick() {
    return checked(number_of(now) + unzigzag(source_.take_golomb(tick_order)), tick_range);
}

std::int64_t BitReader::number(Range range) {
    if (bits_for(range) <= widest_fixed_field) {
        return checked(range.low + static_cast<std::int64_t>(source_.take(bits_for(range))), range);
    }
    const auto code = source_.take_golomb(wide_field_order);
    return checked(range.low < 0 ? unzigzag(code) : static_cast<std::int64_t>(code), range);
}

std::int64_t BitReader::checked(std::int64_t raw, Range range) {
    if (range.holds(raw)) {
        return raw;
    }
    source_.fail(DecodeError::out_of_range);
    return range.low;
}

}  // namespace sz
