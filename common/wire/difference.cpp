#include "common/wire/difference.hpp"

namespace sz {
namespace {

/// A field's typical change is guessed from its range. Timers and counters have huge ranges and small changes.
int order_for(Range range) {
    const int bits = bits_for(range);
    return bits > widest_fixed_field ? 3 : bits / 2 - (bits > 12 ? 1 : 0);
}

}  // namespace

bool within_limits(const Row& row, const RowLimits& limits) {
    return std::equal(limits.begin(), limits.begin() + row.size, row.values.begin(), std::mem_fn(&Range::holds));
}

void put_row_difference(BitSink& sink, const Row& row, const Row& guess, const RowLimits& limits) {
    int changes = 0;
    for (int i = 0; i < row.size; ++i) {
        changes += row.values[i] != guess.values[i] ? 1 : 0;
    }
    sink.put_golomb(changes, 1);
    for (int i = 0, next = 0; changes > 0; ++i) {
        if (row.values[i] != guess.values[i]) {
            assert(limits[i].holds(row.values[i]));
            sink.put_golomb(i - next, 0);
            sink.put_golomb(zigzag(row.values[i] - guess.values[i]) - 1, order_for(limits[i]));
            next = i + 1;
            --changes;
        }
    }
}

void take_row_difference(BitSource& source, Row& row, const RowLimits& limits, const RowNames& names) {
    std::uint64_t i = 0;
    for (auto changes = source.take_golomb(1); changes > 0 && !source.failed(); --changes, ++i) {
        i += source.take_golomb(0);
        if (i >= static_cast<std::uint64_t>(row.size)) {
            source.fail(DecodeError::out_of_range);
            return;
        }
        source.enter(names[i]);
        row.values[i] += unzigzag(source.take_golomb(order_for(limits[i])) + 1);
        source.leave();
    }
    if (!within_limits(row, limits)) {
        source.fail(DecodeError::out_of_range);
    }
}

}  // namespace sz
