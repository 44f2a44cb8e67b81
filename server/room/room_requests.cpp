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
        member.note_active(now);
        broadcast(Said{member.id, text});
        report(PlayerNews::What::said, member, text);
    }
}

void Room::handle(Member& member, const Ping& ping, Instant now) {
    if (member.seat && member.chat.take(talk_rate, now)) {
        broadcast(Pinged{member.id, ping});
    }
}

void Room::handle(Member& member, const Ready& ready, Instant now) {
    if (wait_ && member.awaited && member.seat) {
        wait_->go_on();
    }
    if (member.seat && !world_.state.run.under_way() && std::exchange(member.ready, ready.ready) != ready.ready) {
        member.note_active(now);
        roster_changed_ = true;
    }
}

void Room::handle(Member& member, const Choose& choose, Instant now) {
    if (world_.state.run.under_way() || wait_ || !member.seat) {
        return;
    }
    member.note_active(now);
    if (!is_private()) {
        auto whole = choose.setup;
        whole.step = 0;  // A proposal has no bookmark.
        vote_on_setup(member, permitted(whole), now);
    } else if (&member == leader()) {
        change_setup(permitted(choose.setup));
    }
}

void Room::change_setup(const Setup& setup) {
    orders_.emplace_back(SetupOrder{setup});
    // Nobody is held to a choice that has changed since they agreed to it.
    readiness_ = Readiness::nobody;
    for (auto& each : members_) {
        each.ready = false;
        each.choice.reset();
    }
}

void Room::fix_stage(const std::string& stage) {
    // A room keeps its content, which may not have a stage that a reload has added.
    const auto named = setup_named(stage, content());
    fixed_stage_ = stage.empty() ? std::nullopt : named ? std::optional{*named} : fixed_stage_;
    roster_changed_ = true;
}

Setup Room::permitted(Setup setup) const {
    if (fixed_stage_) {
        setup.mode = fixed_stage_->mode;
        setup.stage = fixed_stage_->stage;
        setup.step = fixed_stage_->step;
    }
    return setup;
}

void Room::handle(Member& member, const Pick& pick, Instant /*now*/) {
    if (member.seat && !wait_) {
        orders_.emplace_back(PickOrder{*member.seat, pick.upgrade});
    }
}

void Room::handle(Member& member, const Pause& pause, Instant /*now*/) {
    member.wants_pause = pause.paused;
}

void Room::handle(Member& member, const Kick& request, Instant now) {
    const auto target = std::ranges::find(members_, request.member, &Member::id);
    if (target == members_.end() || &*target == &member || !member.seat) {
        return;
    }
    if (&member == leader()) {
        kick(*target, "kicked by the leader", "by its leader", member.endpoint.ip == target->endpoint.ip);
    } else if (!is_private() && !wait_ && member.chat.take(talk_rate, now)) {
        vote_to_kick(member, *target);
    }
}

void Room::handle(Member& member, const Lock& lock, Instant /*now*/) {
    if (&member == leader() && std::exchange(locked_, lock.locked) != lock.locked) {
        urgent_ = true;
        roster_changed_ = true;
    }
}

void Room::handle(Member& member, const Inspect& inspect, Instant /*now*/) {
    if (!options_.inspectable || members_.size() > 1 || wait_) {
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
    context_.news.emplace_back(BoardRequest{member.player, member.key, board, options_.content->content});
}

void Room::handle(Member& member, const Skip& /*skip*/, Instant /*now*/) {
    if (member.seat && world_.state.run.lesson && !wait_) {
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
