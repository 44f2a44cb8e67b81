#pragma once

#include <algorithm>

#include "common/base/time.hpp"

namespace sz {

/// Allows `burst` at once, and then one each `interval`.
struct Rate {
    Duration interval{};
    int burst = 1;
};

class TokenBucket {
public:
    [[nodiscard]] bool has(Rate rate, Instant now) const {
        return full_at_ - now < rate.interval * rate.burst - rate.interval / 2;
    }

    /// While it has one, it gives any count, and makes up for that later.
    bool take(Rate rate, Instant now, int count = 1) {
        if (!has(rate, now)) {
            return false;
        }
        full_at_ = std::max(full_at_, now) + rate.interval * count;
        return true;
    }

    [[nodiscard]] bool full(Instant now) const { return full_at_ <= now; }

private:
    Instant full_at_{};
};

}  // namespace sz
