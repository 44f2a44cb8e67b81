#pragma once

#include <deque>
#include <set>

#include "common/wire/messages.hpp"

namespace sz {

struct ChatLine {
    std::optional<MemberId> from;  ///< None for the server's notices, which must look different from anyone's chat.
    std::string name;
    std::string text;
    Instant when;
};

/// The latest lines, less those of anyone muted. Muting is this client's own affair, and silences pings too.
class ChatLog {
public:
    static constexpr std::size_t capacity = 100;

    void add(const Said& said, const Roster& roster, Instant now);
    void set_muted(MemberId member, bool muted);
    /// For a new room, where the same ids mean other people.
    void unmute_all() { muted_.clear(); }

    [[nodiscard]] bool muted(MemberId member) const { return muted_.contains(member); }
    [[nodiscard]] const std::deque<ChatLine>& lines() const { return lines_; }

private:
    std::deque<ChatLine> lines_;
    std::set<MemberId> muted_;
};

}  // namespace sz
