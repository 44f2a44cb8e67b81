#include "server/room/server.hpp"

#include "common/base/text.hpp"
#include "server/room/names.hpp"
#include "server/room/rules_fingerprint.hpp"

namespace sz {
namespace {

/// Four times what a client sends, with room for a burst that was held up on the way.
constexpr Rate packet_rate{8ms, 120};

}  // namespace

Server::Server(const KeyPair& keys, Policy policy) : keys_{keys}, gate_{keys, outbox_, context_.counters} {
    set_policy(std::move(policy));
}

void Server::set_policy(Policy policy) {
    policy_ = std::move(policy);
    content_ = std::make_shared<const PackedContent>(policy_.content);
    password_verifier_ =
        policy_.password.empty() ? std::nullopt : std::optional{password_verifier(policy_.password, keys_.public_key)};
    if (auto& own = policy_.own_game) {
        password_verifier_ = own->password_verifier =
            own->password_verifier ? own->password_verifier : password_verifier_;
    }
    policy_changed_ = true;
}

void Server::receive(const NetEvent& event, Instant now) {
    const auto found = connections_.find(event.peer);
    if (found == connections_.end()) {
        gate_.receive(event, policy_.max_per_address, now);
        return;
    }
    auto& connection = found->second;
    if (connection.line->closed()) {
        return;
    }
    if (event.kind == NetEvent::Kind::disconnected) {
        // ENet's own goodbye is not authenticated, so it frees no seat.
        connection.room->disconnect(*connection.member);
    } else if (event.kind == NetEvent::Kind::received) {
        hear(connection, event, now);
    }
}

void Server::hear(Connection& connection, const NetEvent& event, Instant now) {
    auto& counters = context_.counters;
    auto& room = *connection.room;
    // Only authentic packets count toward the rate, so a forger cannot use up someone else's.
    const auto plain = connection.line->open(event);
    if (!plain) {
        counters.count(Discard::unauthenticated);
    } else if (event.channel == Channel::control) {
        if (const auto message = decode_client_message(*plain, room.content().sizes())) {
            room.hear(*connection.member, *message, now);
        } else {
            counters.count(Discard::malformed);
        }
    } else if (!connection.packets.take(packet_rate, now)) {
        counters.count(Discard::too_fast);
    } else if (const auto packet = decode_inputs(*plain, room.world().state.tick)) {
        room.hear(*connection.member, *packet, now);
    } else {
        counters.count(Discard::malformed);
    }
}

void Server::tick(Instant now, WallTime wall) {
    wall_ = wall;
    odd_tick_ = !odd_tick_;
    if (std::exchange(policy_changed_, false)) {
        enforce_policy();
    }
    for (const auto& applicant : gate_.tick(now)) {
        admit(applicant, now);
    }
    welcome_arrivals(now);
    take_turns(now);
    if (now >= next_sweep_) {
        next_sweep_ = now + 1s;
        std::erase_if(connections_, [](const auto& entry) { return entry.second.line->closed(); });
        std::erase_if(allowances_, [&](const auto& entry) {
            return entry.second.guesses.full(now) && entry.second.new_rooms.full(now);
        });
    }
}

void Server::take_turns(Instant now) {
    // Rooms that opened together would otherwise all copy their worlds in the same tick.
    auto checkpoints = 1 + std::ssize(rooms_) / 100;
    for (auto next = rooms_.begin(); next != rooms_.end();) {
        auto& room = next->second.room;
        if (next->second.on_odd_ticks != odd_tick_) {
            ++next;
        } else if (room.members().empty()) {
            room.wind_up();
            next = rooms_.erase(next);
        } else {
            room.take_turn(now);
            if (room.checkpoint_is_due(now) && (room.checkpoint_is_urgent() || checkpoints-- > 0)) {
                room.give_checkpoint(now);
            }
            ++next;
        }
    }
}

RoomOptions Server::room_options(std::string name) const {
    const auto slot = !policy_.checkpoints ? "" : policy_.own_game ? policy_.own_game->slot : name;
    return {.name = std::move(name),
            .content = content_,
            .seed = policy_.seed ? *policy_.seed : random_number(),
            .first_tick = policy_.first_tick,
            .inspectable = policy_.inspectable,
            .record = policy_.record,
            .checkpoint_slot = slot,
            .own_game = policy_.own_game};
}

/// A few rooms take their turns in the same tick, so that the loop can sleep through the other. Many share the load.
Server::Hall& Server::schedule(Hall& hall) {
    constexpr int few_rooms = 32;
    const auto odd = std::ranges::count_if(rooms_, [](const auto& entry) { return entry.second.on_odd_ticks; });
    hall.on_odd_ticks = std::ssize(rooms_) - 1 - odd >= std::max<std::ptrdiff_t>(odd + 1, few_rooms);
    hall.room.fix_stage(policy_.stage);
    return hall;
}

void Server::restore(RoomCheckpoint checkpoint, bool reused, Instant now) {
    auto& [record, exact, content] = checkpoint;
    auto options = room_options(record.name);
    options.password_verifier = record.password_verifier;
    // A run goes on exactly, with the content that it began with, if the server's content would make it the same game.
    const bool same_game = record.tally && rules_fingerprint(*content_->content, record.run.mode,
                                                             record.run.difficulty) == record.tally->rules();
    if (!exact || (content->hash != content_->hash && !same_game)) {
        exact.reset();
    } else if (content->hash != content_->hash) {
        options.content = content;
    }
    const auto key = room_key(record.name);
    auto& hall =
        rooms_.try_emplace(key, std::move(options), context_, std::move(record), std::move(exact), now).first->second;
    if (reused) {
        hall.room.note_checkpoint_reused();
    }
    schedule(hall);
}

void Server::note_stored(const std::string& slot) {
    if (const auto found = rooms_.find(room_key(slot)); found != rooms_.end()) {
        found->second.stored = true;
    }
}

bool Server::can_rest() const {
    return gate_.empty() && arrivals_.empty() &&
           std::ranges::all_of(rooms_, [&](const auto& entry) { return entry.second.on_odd_ticks == odd_tick_; });
}

std::optional<Farewell> Server::unwelcome(const Bytes32& key, Ip ip) const {
    const auto covers = [&](const Ban& each) { return each.covers(key, ip, wall_); };
    const auto ban = std::ranges::find_if(policy_.bans, covers);
    if (ban != policy_.bans.end()) {
        return Farewell{Refusal::banned, clean_text(ban->reason, max_chat_bytes),
                        ban->until ? std::optional{ban->until->time_since_epoch().count()} : std::nullopt};
    }
    if (policy_.allowed && std::ranges::none_of(*policy_.allowed, covers)) {
        return Farewell{Refusal::not_listed, fmt::format("your key is {}", key_text(key))};
    }
    return std::nullopt;
}

void Server::enforce_policy() {
    for (auto& [name, hall] : rooms_) {
        hall.room.fix_stage(policy_.stage);
        auto& members = hall.room.members();
        for (auto next = members.begin(); next != members.end();) {
            auto& member = *next++;
            if (const auto farewell = unwelcome(member.key, member.endpoint.ip)) {
                hall.room.remove(member, name_of(farewell->reason), farewell);
            }
        }
    }
}

void Server::announce(std::string_view notice) {
    for (auto& [name, hall] : rooms_) {
        hall.room.announce(notice);
    }
}

void Server::announce_in(const std::string& room, std::string_view notice) {
    if (const auto found = rooms_.find(room_key(room)); found != rooms_.end()) {
        found->second.room.announce(notice);
    }
}

std::pair<Room*, Member*> Server::find(PlayerId player) {
    for (auto& [name, hall] : rooms_) {
        auto& members = hall.room.members();
        if (const auto member = std::ranges::find(members, player, &Member::player); member != members.end()) {
            return {&hall.room, &*member};
        }
    }
    return {};
}

void Server::send_to(PlayerId player, const ServerMessage& message) {
    if (const auto* member = find(player).second; member != nullptr && member->line) {
        member->line->send(message);
    }
}

bool Server::kick(PlayerId player, std::string_view reason) {
    const auto [room, member] = find(player);
    if (room != nullptr) {
        room->kick(*member, "kicked by the operator", clean_text(reason, max_chat_bytes));
    }
    return room != nullptr;
}

void Server::shut_down() {
    set_draining(true);
    // Clients wait for a dedicated server to come back.
    const Farewell farewell{policy_.hosted_room.empty() ? Refusal::shutting_down : Refusal::host_left};
    for (auto& [name, hall] : rooms_) {
        hall.room.suspend();
        while (!hall.room.members().empty()) {
            hall.room.remove(hall.room.members().front(), "the server stopped", farewell);
        }
    }
    rooms_.clear();
}

int Server::player_count() const {
    std::size_t count = 0;
    for (const auto& [name, hall] : rooms_) {
        count += hall.room.members().size();
    }
    return static_cast<int>(count);
}

ServerInfo Server::info() const {
    // A player's own game is one room, so its seats are what a friend needs to know about.
    const bool hosted = !policy_.hosted_room.empty();
    return {.release = std::string{release()},
            .name = clean_text(policy_.name, max_server_name_bytes),
            .players = hosted && !rooms_.empty() ? rooms_.begin()->second.room.pilot_count() : player_count(),
            .max_players = hosted ? max_seats : policy_.max_players,
            .rooms = static_cast<int>(rooms_.size()),
            .password = password_verifier_.has_value(),
            .draining = draining(),
            .key = keys_.public_key};
}

}  // namespace sz
