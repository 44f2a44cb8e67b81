// Who is in a room: people, their links, and the wingmates who fill the other seats.

#include "server/room/names.hpp"
#include "server/room/room.hpp"

namespace sz {

bool Room::is_private() const {
    return !is_public_room_name(name());
}

int Room::pilot_count() const {
    return static_cast<int>(
        std::ranges::count_if(members_, [](const Member& member) { return member.seat.has_value(); }));
}

Member* Room::find(const Bytes32& key) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    return found == members_.end() ? nullptr : &*found;
}

std::optional<Refusal> Room::bars(const Bytes32& key, Ip ip, bool spectate) const {
    if (kicks_.bars(key, ip, world_.state.tick)) {
        return Refusal::kicked;
    }
    if (locked_) {
        return Refusal::room_locked;
    }
    const bool full = spectate ? std::ssize(members_) - pilot_count() >= max_spectators : pilot_count() >= max_seats;
    return full ? std::optional{Refusal::room_full} : std::nullopt;
}

bool Room::was_just_left_by(const Bytes32& key) const {
    constexpr Ticks remembered_for = 5min;
    return std::ranges::any_of(leavers_, [&](const auto& leaver) {
        return leaver.first == key && world_.state.tick - leaver.second < remembered_for;
    });
}

Member& Room::add(const Bytes32& key, std::string_view name, bool spectate, Instant now) {
    std::optional<Seat> seat;
    if (!spectate) {
        // An empty seat if there is one, or else a wingmate's.
        seat = std::ranges::min(all_seats, {}, [&](Seat each) {
            return (is_taken(each) ? 1 : 0) + (is_taken(each) && !wingmates_[each] ? 1 : 0);
        });
        wingmates_[*seat].reset();
        order_seat(*seat, Presence::gone);
        order_seat(*seat, Presence::here);
    }
    members_.push_back({.id = new_member_id(),
                        .player = context_.new_player(),
                        .key = key,
                        .name = name_for(name),
                        .seat = seat,
                        .active_at = now});
    return members_.back();
}

void Room::connect(Member& member, std::shared_ptr<Line> line, bool resumed, Instant now) {
    if (member.line) {
        member.line->dismiss({Refusal::replaced});
    }
    member.endpoint = line->endpoint();
    member.line = std::move(line);
    // Its first input packet cannot come until it has the content and a snapshot, so it is given a while.
    member.last_heard = now + 2s;
    member.feed = {};
    member.inputs = {};
    member.wants_pause = false;
    roster_changed_ = true;
    report(resumed ? PlayerNews::What::resumed : PlayerNews::What::joined, member);
}

void Room::disconnect(Member& member) {
    std::exchange(member.line, nullptr)->close(NetCommand::Kind::drop);
    set_away(member, true);
    report(PlayerNews::What::dropped, member);
}

void Room::remove(Member& member, std::string_view why, const std::optional<Farewell>& farewell) {
    if (is_owner(member)) {
        suspend();
    }
    if (member.line && farewell) {
        member.line->dismiss(*farewell);
    } else if (member.line) {
        member.line->close(NetCommand::Kind::hang_up);
    }
    constexpr std::size_t leavers_remembered = 32;
    if (member.line) {
        leavers_.emplace_front(member.key, world_.state.tick);
        leavers_.resize(std::min(leavers_.size(), leavers_remembered));
    }
    if (member.seat) {
        order_seat(*member.seat, Presence::gone);
    }
    report(PlayerNews::What::left, member, why);
    const auto id = member.id;
    members_.remove_if([&](const Member& each) { return each.id == id; });
    for (auto& other : members_) {
        other.votes.erase(id);
    }
    roster_changed_ = true;
}

void Room::kick(Member& member, std::string_view why, std::string_view told, bool by_neighbours) {
    if (by_neighbours) {
        kicks_.add_key(member.key);
    } else {
        std::vector<Bytes32> neighbours;
        for (const auto& other : members_) {
            if (&other != &member && other.endpoint.ip == member.endpoint.ip) {
                neighbours.push_back(other.key);
            }
        }
        kicks_.add_key_and_address(member.key, member.endpoint.ip, std::move(neighbours), world_.state.tick);
    }
    urgent_ = true;
    remove(member, why, Farewell{Refusal::kicked, std::string{told}});
}

void Room::order_seat(Seat seat, Presence presence) {
    // A waiting room takes no step, so it keeps only the orders that still matter.
    std::erase_if(orders_, [&](const Order& order) {
        const auto* earlier = wait_ ? std::get_if<SeatOrder>(&order) : nullptr;
        return earlier != nullptr && earlier->seat == seat &&
               (presence == Presence::gone || earlier->presence != Presence::gone);
    });
    orders_.emplace_back(SeatOrder{seat, presence});
}

MemberId Room::new_member_id() {
    const auto in_use = [&] {
        return std::ranges::count(members_, last_member_id_, &Member::id) > 0 ||
               std::ranges::any_of(wingmates_.each,
                                   [&](const auto& wingmate) { return wingmate && wingmate->id == last_member_id_; });
    };
    do {
        last_member_id_ = from_raw<MemberId>((to_raw(last_member_id_) + 1) & 0xffff);
    } while (in_use());
    return last_member_id_;
}

std::string Room::name_for(std::string_view wanted) const {
    std::vector<std::string> taken;
    std::ranges::transform(members_, std::back_inserter(taken), &Member::name);
    for (const auto& wingmate : wingmates_.each) {
        if (wingmate) {
            taken.push_back(wingmate->name);
        }
    }
    return distinct_name(wanted, taken);
}

bool Room::is_taken(Seat seat) const {
    return wingmates_[seat] || std::ranges::count(members_, seat, &Member::seat) > 0;
}

/// In a private room, the pilot who has been here longest: at first, its creator.
const Member* Room::leader() const {
    const auto found = std::ranges::find_if(members_, [](const Member& member) { return member.seat.has_value(); });
    return found == members_.end() || !is_private() ? nullptr : &*found;
}

void Room::seat_wingmates() {
    constexpr auto call_signs = words("Lyra", "Vega", "Altair", "Rigel", "Sirius", "Deneb", "Mira", "Antares");
    int wanted = pilot_count() > 0 ? world_.state.run.setup.wingmates : 0;
    for (const auto seat : all_seats) {
        if (wingmates_[seat] && --wanted < 0) {
            wingmates_[seat].reset();
            order_seat(seat, Presence::gone);
        }
    }
    for (const auto seat : all_seats) {
        if (!is_taken(seat) && wanted-- > 0) {
            const auto id = new_member_id();
            wingmates_[seat] =
                Wingmate{id, name_for(call_signs[to_raw(seat)]), Autopilot{options_.seed + to_raw(id), wingmate_skill}};
            order_seat(seat, Presence::bot);
        }
    }
}

void Room::watch_links(Instant now) {
    for (auto next = members_.begin(); next != members_.end();) {
        auto& member = *next++;
        const auto silence = now - member.last_heard;
        if (silence > seat_held_for && !member.awaited && !is_owner(member)) {
            remove(member, "did not come back");
        } else if (silence > hang_up_after && member.line) {
            disconnect(member);
        } else if (silence > away_after) {
            set_away(member, true);
        }
    }
}

void Room::watch_idlers() {
    constexpr Ticks warning_time = 15s;
    const bool flying = world_.state.run.under_way();
    const auto spent = flying              ? (pace_ > 0 ? packet_interval : Ticks{})
                       : pilot_count() > 1 ? packet_interval / 2
                                           : Ticks{};
    for (auto next = members_.begin(); next != members_.end();) {
        auto& member = *next++;
        if (!member.seat || member.away || !member.line) {
            continue;
        }
        const auto before = std::exchange(member.idle_time, member.idle_time + spent);
        if (member.idle_time >= idle_seat_lost_after) {
            remove(member, "idle", Farewell{Refusal::idle});
        } else if (constexpr auto warned = idle_seat_lost_after - warning_time;
                   before < warned && member.idle_time >= warned) {
            member.line->send(Said{std::nullopt, flying
                                                     ? "You seem to be away. Steer or aim now to keep your seat."
                                                     : "You seem to be away. Press Ready or chat to keep your seat."});
        }
    }
}

void Room::set_away(Member& member, bool away) {
    if (std::exchange(member.away, away) != away) {
        roster_changed_ = true;
        if (member.seat) {
            order_seat(*member.seat, away ? Presence::away : Presence::here);
        }
    }
}

void Room::send_roster() {
    Roster roster{.is_private = is_private(),
                  .locked = locked_,
                  .pace = pace_,
                  .standing = standing_,
                  .fixed_stage = fixed_stage_.has_value(),
                  .proposal = proposal_,
                  .resuming = wait_ ? std::optional{wait_->shown()} : std::nullopt};
    const auto proposed = proposal_ ? proposal_->setup(content()) : std::nullopt;
    for (const auto& member : members_) {
        roster.members.push_back({member.id, member.name, member.seat, false, member.away, member.ready,
                                  static_cast<int>(member.votes.size()),
                                  proposed && member.choice == permitted(*proposed)});
    }
    for (const auto seat : all_seats) {
        if (const auto& wingmate = wingmates_[seat]) {
            roster.members.push_back(
                {.id = wingmate->id, .name = wingmate->name, .seat = seat, .bot = true, .ready = true});
        }
    }
    for (const auto& entry : roster.members) {
        if (recorder_ && entry.seat) {
            recorder_->set_name(*entry.seat, entry.name);
        }
    }
    if (const auto* first = leader()) {
        roster.leader = first->id;
    }
    broadcast(roster);
}

void Room::report(PlayerNews::What what, const Member& member, std::string_view detail) {
    context_.news.emplace_back(
        PlayerNews{what, member.player, member.name, member.key, member.endpoint, name(), std::string{detail}});
}

}  // namespace sz
