// What the people in a room may ask of it. A request that its sender has no right to make is ignored.

#include "common/base/text.hpp"
#include "server/room/room.hpp"

namespace sz {
namespace {

constexpr Rate request_rate{100ms, 30};
/// For chat, pings and votes: whatever the whole room is made to see.
constexpr Rate talk_rate{1s, 5};

}  // namespace

void Room::hear(Member& member, const ClientMessage& message, Instant now) {
    if (!std::holds_alternative<Quit>(message) && !member.requests.take(request_rate, now)) {
        context_.counters.count(Discard::too_fast);
        return;
    }
    std::visit([&](const auto& request) { handle(member, request, now); }, message);
}

void Room::announce(std::string_view notice) {
    if (auto text = clean_text(notice, max_chat_bytes); !text.empty()) {
        broadcast(Said{std::nullopt, std::move(text)});
    }
}

void Room::broadcast(const ServerMessage& message) {
    const auto bytes = encode(message);
    for (auto& member : members_) {
        if (member.line) {
            member.line->transmit(Channel::control, bytes);
        }
    }
}

void Room::handle(Member& member, const Chat& chat, Instant now) {
    const auto text = clean_text(chat.text, max_chat_bytes);
    if (!member.chat.take(talk_rate, now)) {
        context_.counters.count(Discard::too_fast);
        member.line->send(Said{std::nullopt, "That line was not sent: please slow down."});
    } else if (!text.empty()) {
        broadcast(Said{member.id, text});
        report(PlayerNews::What::said, member, text);
    }
}

void Room::handle(Member& member, const Ping& ping, Instant now) {
    if (member.seat && member.chat.take(talk_rate, now)) {
        broadcast(Pinged{member.id, ping});
    }
}

void Room::handle(Member& member, const Ready& ready, Instant /*now*/) {
    if (member.seat && !world_.state.run.under_way() && std::exchange(member.ready, ready.ready) != ready.ready) {
        roster_changed_ = true;
    }
}

void Room::handle(Member& member, const Choose& choose, Instant /*now*/) {
    if (&member == leader() && !world_.state.run.under_way()) {
        orders_.emplace_back(SetupOrder{choose.setup});
        // Nobody is held to a choice that has changed since they agreed to it.
        readiness_ = Readiness::nobody;
        for (auto& each : members_) {
            each.ready = false;
        }
    }
}

void Room::handle(Member& member, const Pick& pick, Instant /*now*/) {
    if (member.seat) {
        orders_.emplace_back(PickOrder{*member.seat, pick.upgrade});
    }
}

void Room::handle(Member& member, const Pause& pause, Instant /*now*/) {
    member.wants_pause = pause.paused;
}

void Room::handle(Member& member, const Kick& kick, Instant now) {
    const auto target = std::ranges::find(members_, kick.member, &Member::id);
    if (target == members_.end() || &*target == &member || !member.seat) {
        return;
    }
    if (is_private()) {
        if (&member == leader()) {
            remove(*target, "kicked by the leader", Farewell{Refusal::kicked, "by its leader"});
        }
        return;
    }
    if (!member.chat.take(talk_rate, now) || !target->votes.insert(member.id).second) {
        return;
    }
    // More than half of the other pilots, and never one alone.
    const int needed = std::max(2, (pilot_count() - (target->seat ? 1 : 0)) / 2 + 1);
    announce(fmt::format("Vote to remove {}: {} of {}.", target->name, target->votes.size(), needed));
    roster_changed_ = true;
    if (std::ssize(target->votes) >= needed) {
        remove(*target, "voted out", Farewell{Refusal::kicked, "by a vote"});
    }
}

void Room::handle(Member& member, const Lock& lock, Instant /*now*/) {
    if (is_private() && &member == leader() && std::exchange(locked_, lock.locked) != lock.locked) {
        roster_changed_ = true;
    }
}

void Room::handle(Member& member, const Inspect& inspect, Instant /*now*/) {
    if (!options_.inspectable || members_.size() > 1) {
        context_.counters.count(Discard::unexpected);
        member.line->send(Said{std::nullopt, "Time can be bent only in a game of your own, when you are alone in it."});
        return;
    }
    if (tally_ && world_.state.run.under_way()) {
        tally_->note_inspector();
    }
    inspector_pace_ = inspect.pace;
    time_owed_ += 100 * inspect.steps;
    if (inspect.jump) {
        jumping_ = true;
        orders_.emplace_back(SetupOrder{*inspect.jump});
        orders_.emplace_back(ReadyOrder{Readiness::all});
    }
}

void Room::handle(Member& member, const Board& board, Instant /*now*/) {
    context_.news.emplace_back(BoardRequest{member.player, member.key, board, options_.content});
}

void Room::handle(Member& member, const Skip& /*skip*/, Instant /*now*/) {
    if (member.seat && world_.state.run.lesson) {
        orders_.emplace_back(SkipOrder{*member.seat});
    }
}

void Room::handle(Member& /*member*/, const Join& /*join*/, Instant /*now*/) {
    context_.counters.count(Discard::unexpected);
}

void Room::handle(Member& member, const Quit& /*quit*/, Instant /*now*/) {
    remove(member, "quit");
}

}  // namespace sz
