#pragma once

#include <span>
#include <string>

#include "common/base/time.hpp"

namespace sz {

/// So many agreed, out of so many.
struct Share {
    std::int64_t agreed = 0;
    std::int64_t total = 0;

    void count(bool agrees) {
        agreed += agrees ? 1 : 0;
        ++total;
    }
    /// 1 if there was nothing to disagree on.
    [[nodiscard]] double ratio() const {
        return total == 0 ? 1 : static_cast<double>(agreed) / static_cast<double>(total);
    }
    Share& operator+=(Share other) { return *this = {agreed + other.agreed, total + other.total}; }
};

/// What `--report` writes. docs/netcode.md defines each figure.
struct Report {
    std::int64_t joined = 0;
    std::int64_t resumed = 0;
    std::int64_t lost = 0;
    std::int64_t snapshots = 0;
    std::int64_t snapshot_bytes = 0;
    std::int64_t kills = 0;
    std::int64_t bombs_dropped = 0;
    std::int64_t hits_taken = 0;
    Share ship;
    Share hit;
    Share dodge;
    Share kill;

    Report& operator+=(const Report& other);
};

/// One JSON object on one line. The frame figures are left out if there are no frames.
[[nodiscard]] std::string to_json(const Report& report, std::span<const Duration> frames = {});

}  // namespace sz
