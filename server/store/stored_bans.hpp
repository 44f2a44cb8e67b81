#pragma once

#include <set>

#include "server/store/store.hpp"

namespace sz {

/// The bans that operators have made by command. A change holds at once, even if the disk cannot take it yet; it is
/// then kept in memory until `flush` succeeds. One thread at a time may use this.
class StoredBans {
public:
    explicit StoredBans(Store& store) : store_{store} {}

    /// Those that have not yet ended. One that is not yet stored has the id 0.
    [[nodiscard]] Result<std::vector<Ban>> list(WallTime now) const;
    /// Gives its id. After a failure it holds all the same.
    [[nodiscard]] Result<std::int64_t> add(const Ban& ban);
    /// Gives the bans that it lifted. Call `flush` to store that.
    [[nodiscard]] Result<std::vector<Ban>> lift(const std::function<bool(const Ban&)>& chosen, WallTime now);

    /// Stores the changes that are waiting.
    [[nodiscard]] Result<> flush();

private:
    Store& store_;
    std::vector<Ban> to_add_;
    std::set<std::int64_t> to_remove_;
};

}  // namespace sz
