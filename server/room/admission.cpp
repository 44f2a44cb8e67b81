// Who gets in, and into which room.

#include "common/base/text.hpp"
#include "server/room/idle_eviction.hpp"
#include "server/room/names.hpp"
#include "server/room/quick_join.hpp"
#include "server/room/server.hpp"

namespace sz {
namespace {

constexpr Rate guess_rate{6s, 10};

std::unexpected<Farewell> refuse(Refusal reason, std::string_view detail = {}) {
    return std::unexpected{Farewell{reason, clean_text(detail, 400)}};
}

Result<Setup> setup_wished(const Wish& wish, const std::string& forced_stage, const Content& content) {
    const auto& stage = forced_stage.empty() ? wish.stage : forced_stage;
    auto setup = stage.empty() ? default_setup(content) : setup_named(stage, content);
    const auto difficulty =
        wish.difficulty.empty() ? content.rules.difficulty : content.find<Table::difficulty>(wish.difficulty);
    if (!difficulty) {
        return failure("unknown difficulty '{}'", wish.difficulty);
    }
    if (setup) {
        setup->difficulty = *difficulty;
        setup->wingmates = wish.wingmates;
    }
    return setup;
}

}  // namespace

void Server::admit(const Applicant& applicant, Instant now) {
    const auto& join = applicant.join;
    const auto hall = find_room_for(applicant, now);
    if (!hall) {
        ++context_.counters.refusals[to_raw(hall.error().reason)];
        context_.news.emplace_back(PlayerNews{PlayerNews::What::refused,
                                              {},
                                              clean_text(join.name, max_pilot_name_bytes),
                                              applicant.key,
                                              applicant.line->endpoint(),
                                              clean_text(join.room, max_room_bytes),
                                              std::string{name_of(hall.error().reason)}});
        applicant.line->dismiss(hall.error());
        return;
    }
    auto& room = (*hall)->room;
    auto* member = room.find(applicant.key);
    const bool resumed = member != nullptr && member->seat.has_value() != join.spectate;
    if (!resumed) {
        // A key has one place on a server.
        for (auto& [name, other] : rooms_) {
            if (auto* before = other.room.find(applicant.key)) {
                other.room.remove(*before, "joined again elsewhere", Farewell{Refusal::replaced});
            }
        }
        make_place_for(applicant, now);
        member = &room.add(applicant.key, join.name, join.spectate, now);
        member->endpoint = applicant.line->endpoint();
    }
    member->autopilot = join.autopilot;
    // A disk that fails keeps nobody out for long.
    const Arrival arrival{applicant, room_key(room.name()), resumed, now + 1s};
    if ((*hall)->stored) {
        welcome(arrival, room, now);
    } else {
        member->last_heard = arrival.deadline;
        arrivals_.push_back(arrival);
    }
}

void Server::welcome_arrivals(Instant now) {
    std::erase_if(arrivals_, [&](const Arrival& arrival) {
        const auto found = rooms_.find(arrival.room);
        if (found == rooms_.end() || found->second.room.find(arrival.applicant.key) == nullptr) {
            arrival.applicant.line->dismiss({Refusal::replaced});
            return true;
        }
        auto& hall = found->second;
        hall.stored = hall.stored || now >= arrival.deadline;
        if (hall.stored) {
            welcome(arrival, hall.room, now);
        }
        return hall.stored;
    });
}

void Server::welcome(const Arrival& arrival, Room& room, Instant now) {
    const auto& applicant = arrival.applicant;
    const auto& content = *room.options().content;
    auto& member = *room.find(applicant.key);
    applicant.line->send(Welcome{member.id, room.name(), arrival.resumed,
                                 applicant.join.content_hash == content.hash ? Bytes{} : content.bytes});
    room.connect(member, applicant.line, arrival.resumed, now);
    connections_[applicant.peer] = {applicant.line, &room, &member};
}

std::expected<Server::Hall*, Farewell> Server::find_room_for(const Applicant& applicant, Instant now) {
    const auto& join = applicant.join;
    if (auto farewell = unwelcome(applicant.key, applicant.line->endpoint().ip)) {
        return std::unexpected{std::move(*farewell)};
    }
    const auto name = policy_.hosted_room.empty() ? clean_text(join.room, max_room_bytes) : policy_.hosted_room;
    const auto wanted = room_key(name);

    // A returning pilot needs nothing but the key, even on a server that is full or draining.
    for (auto& [key, hall] : rooms_) {
        const auto* member = hall.room.find(applicant.key);
        if (member != nullptr && member->seat.has_value() != join.spectate &&
            (wanted.empty() ? !hall.room.is_private() : key == wanted)) {
            return &hall;
        }
    }
    if (draining()) {
        return refuse(Refusal::draining);
    }
    if (const auto refusal =
            check_password(applicant, join.server_password, password_verifier_, Refusal::wrong_password, now)) {
        return refuse(*refusal);
    }
    if (const auto refusal = check_capacity(applicant, now)) {
        return refuse(*refusal);
    }

    const auto named = rooms_.find(wanted);
    auto* hall = wanted.empty() ? best_public_room(applicant) : named != rooms_.end() ? &named->second : nullptr;
    if (hall == nullptr) {
        return join.spectate ? refuse(Refusal::no_such_room) : open_room(wanted.empty() ? "" : name, applicant, now);
    }
    auto refusal = check_password(applicant, join.room_password, hall->room.options().password_verifier,
                                  Refusal::wrong_room_password, now);
    refusal = refusal ? refusal : hall->room.bars(applicant.key, applicant.line->endpoint().ip, join.spectate);
    if (refusal) {
        return refuse(*refusal);
    }
    return hall;
}

std::optional<Refusal> Server::check_password(const Applicant& applicant, const std::optional<PasswordProof>& proof,
                                              const std::optional<Bytes32>& verifier, Refusal if_wrong, Instant now) {
    if (!verifier || !proof) {
        return verifier ? std::optional{if_wrong} : std::nullopt;
    }
    // Once the guesses are used up, a right one gets the same answer as a wrong one.
    auto& guesses = allowances_[applicant.line->endpoint().ip].guesses;
    if (!guesses.has(guess_rate, now)) {
        return Refusal::too_fast;
    }
    if (proves(proof, *verifier, applicant.handshake_hash)) {
        return std::nullopt;
    }
    guesses.take(guess_rate, now);
    return if_wrong;
}

std::optional<Refusal> Server::check_capacity(const Applicant& applicant, Instant now) const {
    int others = 0;
    int neighbours = 0;
    for (const auto& [name, hall] : rooms_) {
        for (const auto& member : hall.room.members()) {
            others += member.key != applicant.key ? 1 : 0;
            neighbours += member.key != applicant.key && member.endpoint.ip == applicant.line->endpoint().ip ? 1 : 0;
        }
    }
    if (others > policy_.max_players ||
        (others == policy_.max_players && !idler_to_drop(rooms_, applicant.line->endpoint().ip, now))) {
        return Refusal::server_full;
    }
    return neighbours >= policy_.max_per_address ? std::optional{Refusal::address_full} : std::nullopt;
}

void Server::make_place_for(const Applicant& applicant, Instant now) {
    if (player_count() < policy_.max_players) {
        return;
    }
    if (const auto idler = idler_to_drop(rooms_, applicant.line->endpoint().ip, now)) {
        const auto [room, member] = find(*idler);
        room->remove(*member, "idle on a full server", Farewell{Refusal::idle, "the server is full"});
    }
}

Server::Hall* Server::best_public_room(const Applicant& applicant) {
    const auto& join = applicant.join;
    QuickJoiner joiner{applicant.key, applicant.line->endpoint().ip, join.spectate, *content_};
    if (const auto& stage = policy_.stage.empty() ? join.wish.stage : policy_.stage; !stage.empty()) {
        const auto setup = setup_named(stage, *content_->content);
        if (!setup) {
            return nullptr;  // Opening a room gives the reason.
        }
        joiner.stage = *setup;
    }
    Hall* best = nullptr;
    std::optional<std::pair<bool, int>> best_rank;
    for (auto& [name, hall] : rooms_) {
        if (const auto rank = quick_join_rank(hall.room, joiner); rank > best_rank) {
            best = &hall;
            best_rank = rank;
        }
    }
    return best;
}

std::expected<Server::Hall*, Farewell> Server::open_room(std::string name, const Applicant& applicant, Instant now) {
    const auto& join = applicant.join;
    const auto setup = setup_wished(join.wish, policy_.stage, *content_->content);
    if (!setup) {
        return refuse(Refusal::bad_request, setup.error());
    }
    if (!allowances_[applicant.line->endpoint().ip].new_rooms.take(
            {Duration{60s} / policy_.max_per_address, policy_.max_per_address + 4}, now)) {
        return refuse(Refusal::too_fast);
    }
    for (int number = 1; name.empty(); ++number) {
        name = rooms_.contains(room_key(public_room_name(number))) ? "" : public_room_name(number);
    }
    auto options = room_options(name);
    options.setup = *setup;
    options.start = join.wish.start || !policy_.stage.empty();
    // A client that was given one password offers it for both, and the server's is no password for a room.
    if (const auto& proof = join.room_password;
        proof && !is_public_room_name(name) && proof->verifier != password_verifier_) {
        options.password_verifier = proof->verifier;
    }
    const bool stored = !policy_.checkpoints || policy_.own_game || !options.password_verifier;
    auto& hall = schedule(rooms_.try_emplace(room_key(name), std::move(options), context_).first->second);
    hall.stored = stored;
    return &hall;
}

}  // namespace sz
