#pragma once

// Codes a structure as its difference from a guess that both sides share. An unchanged field costs nothing.

#include "common/wire/archive.hpp"

namespace sz {

/// A structure of fixed shape as a row of integers. An empty optional is one below its range.
struct Row {
    static constexpr int capacity = 64;
    std::array<std::int64_t, capacity> values;
    int size = 0;
};

/// What every `Row` of one type has in common.
using RowLimits = std::array<Range, Row::capacity>;
using RowNames = std::array<std::string_view, Row::capacity>;

/// The archive that moves a structure's fields into a row, or out of one.
template <bool from_row>
class RowArchive : public cereal::InputArchive<RowArchive<from_row>, cereal::AllowEmptyClassElision> {
public:
    static constexpr bool loading = from_row;

    RowArchive(Row& row, const TableSizes& sizes, RowLimits* limits = nullptr, RowNames* names = nullptr)
        : cereal::InputArchive<RowArchive, cereal::AllowEmptyClassElision>{this},
          row_{row},
          sizes_{sizes},
          limits_{limits},
          names_{names} {
        row_.size = 0;
    }

    template <class T, class Limits>
    void field(std::string_view name, T& value, Limits limits) {
        name_ = name;
        if constexpr (is_a<T, std::optional>) {
            using Inner = typename T::value_type;
            const auto range = limits_of<Inner>(limits, sizes_);
            auto raw = value ? to_raw(*value) : range.low - 1;
            scalar(raw, {range.low - 1, range.high});
            if constexpr (from_row) {
                value = raw < range.low ? std::nullopt : T{from_raw<Inner>(raw)};
            }
        } else if constexpr (is_array<T>) {
            for (auto& each : value) {
                field(name, each, limits);
            }
        } else {
            walk(*this, value, limits);
        }
    }

    template <Scalar T>
    void scalar(T& value, Range range) {
        assert(row_.size < Row::capacity);
        if constexpr (from_row) {
            value = from_raw<T>(row_.values[row_.size]);
        } else {
            row_.values[row_.size] = to_raw(value);
        }
        if (limits_ != nullptr) {
            (*limits_)[row_.size] = range;
        }
        if (names_ != nullptr) {
            (*names_)[row_.size] = name_;
        }
        ++row_.size;
    }
    [[nodiscard]] const TableSizes& sizes() const { return sizes_; }

private:
    Row& row_;
    const TableSizes& sizes_;
    RowLimits* limits_;
    RowNames* names_;
    std::string_view name_;
};

[[nodiscard]] bool within_limits(const Row& row, const RowLimits& limits);
void put_row_difference(BitSink& sink, const Row& row, const Row& guess, const RowLimits& limits);
/// `row` holds the guess beforehand.
void take_row_difference(BitSource& source, Row& row, const RowLimits& limits, const RowNames& names);

template <class T>
class DifferenceCoder {
public:
    explicit DifferenceCoder(const TableSizes& sizes) : sizes_{sizes} {
        Row row;
        T blank{};
        RowArchive<false>{row, sizes_, &limits_, &names_}(blank);
    }

    [[nodiscard]] Row row_of(const T& value) const {
        Row row;
        RowArchive<false>{row, sizes_}(const_cast<T&>(value));
        return row;
    }

    /// Nothing if a field is out of range.
    [[nodiscard]] std::optional<T> value_of(Row row) const {
        if (!within_limits(row, limits_)) {
            return std::nullopt;
        }
        T value{};
        RowArchive<true>{row, sizes_}(value);
        return value;
    }

    void put(BitSink& sink, const Row& row, const T& guess) const {
        put_row_difference(sink, row, row_of(guess), limits_);
    }

    [[nodiscard]] T take(BitSource& source, T guess) const {
        auto row = row_of(guess);
        take_row_difference(source, row, limits_, names_);
        RowArchive<true>{row, sizes_}(guess);
        return guess;
    }

private:
    TableSizes sizes_;
    RowLimits limits_{};
    RowNames names_{};
};

}  // namespace sz
