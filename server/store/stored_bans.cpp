#include "server/store/stored_bans.hpp"

namespace sz {

Result<std::vector<Ban>> StoredBans::list(WallTime now) const {
    auto all = store_.bans(now);
    if (all) {
        std::erase_if(*all, [&](const Ban& ban) { return to_remove_.contains(ban.id); });
        std::ranges::copy_if(to_add_, std::back_inserter(*all),
                             [&](const Ban& ban) { return !ban.until || now < *ban.until; });
    }
    return all;
}

Result<std::int64_t> StoredBans::add(const Ban& ban) {
    const auto id = store_.add_ban(ban);
    if (!id) {
        to_add_.push_back(ban);
    }
    return id;
}

Result<std::vector<Ban>> StoredBans::lift(const std::function<bool(const Ban&)>& chosen, WallTime now) {
    auto lifted = list(now);
    if (lifted) {
        std::erase_if(*lifted, std::not_fn(chosen));
        std::erase_if(to_add_, chosen);
        for (const auto& ban : *lifted) {
            if (ban.id > 0) {
                to_remove_.insert(ban.id);
            }
        }
    }
    return lifted;
}

Result<> StoredBans::flush() {
    for (; !to_remove_.empty(); to_remove_.erase(to_remove_.begin())) {
        if (auto removed = store_.remove_ban(*to_remove_.begin()); !removed) {
            return removed;
        }
    }
    for (; !to_add_.empty(); to_add_.erase(to_add_.begin())) {
        if (const auto id = store_.add_ban(to_add_.front()); !id) {
            return std::unexpected{id.error()};
        }
    }
    return {};
}

}  // namespace sz
