#include "client/link/chat_log.hpp"

#include "common/base/text.hpp"

namespace sz {

void ChatLog::add(const Said& said, const Roster& roster, Instant now) {
    const auto* sender = said.from ? roster.find(*said.from) : nullptr;
    if (said.from && (sender == nullptr || muted(*said.from))) {
        return;
    }
    lines_.push_back({said.from, sender != nullptr ? sender->name : "", clean_text(said.text, max_chat_bytes), now});
    if (lines_.size() > capacity) {
        lines_.pop_front();
    }
}

void ChatLog::set_muted(MemberId member, bool muted) {
    if (muted) {
        muted_.insert(member);
        std::erase_if(lines_, [&](const ChatLine& line) { return line.from == member; });
    } else {
        muted_.erase(member);
    }
}

}  // namespace sz
