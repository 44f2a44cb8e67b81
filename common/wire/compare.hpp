#pragma once

#include "common/sim/events.hpp"

namespace sz {

/// One field in which two values differ, with both as JSON text.
struct Mismatch {
    std::string field;  ///< Such as "flight/position/x".
    std::string ours;
    std::string theirs;
};

[[nodiscard]] std::vector<Mismatch> mismatches(const Ship& ours, const Ship& theirs);
[[nodiscard]] std::vector<Mismatch> mismatches(const Event& ours, const Event& theirs);
[[nodiscard]] std::vector<Mismatch> mismatches(const State& ours, const State& theirs);

}  // namespace sz
