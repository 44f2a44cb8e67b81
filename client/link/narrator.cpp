#include "client/link/narrator.hpp"

#include "common/base/overloaded.hpp"

namespace sz {
namespace {

using Kind = Happening::Kind;

/// After a long stall there is more to tell than anyone could take in.
constexpr std::size_t most_in_a_frame = 2000;

Happening about(Kind kind, const Hostile& hostile, std::optional<Seat> seat = {}) {
    return {.kind = kind,
            .position = to_glm(hostile.at),
            .seat = seat,
            .id = hostile.id,
            .enemy = hostile.kind,
            .part = hostile.part};
}

Happening about(Kind kind, Seat seat, const State& state) {
    const auto& ship = state.crew[seat];
    return {.kind = kind, .position = ship ? to_glm(in_plane(ship->flight.position)) : glm::vec3{}, .seat = seat};
}

}  // namespace

void Narrator::tell(const Happening& happening) {
    if (happenings_.size() < most_in_a_frame) {
        happenings_.push_back(happening);
    }
}

void Narrator::tell_event(const Event& event, const Timeline& shown) {
    const auto& state = shown.state;
    std::visit(Overloaded{
                   [&](const Fired& fired) {
                       constexpr std::array kinds{Kind::fired_bolt, Kind::fired_bomb, Kind::fired_missile};
                       if (fired.round.key.lane == 0) {
                           tell(about(kinds[to_raw(fired.round.key.kind)], fired.round.seat, state));
                       }
                   },
                   [&](const Hit& hit) { tell_hit(hit, shown); },
                   [&](const Struck& struck) {
                       auto happening = about(struck.damage > 0 ? Kind::struck : Kind::deflected, struck.seat, state);
                       happening.amount = struck.damage;
                       happening.from = {struck.side.x, struck.side.y, 0};
                       tell(happening);
                   },
                   [&](const Aimed& aimed) {
                       if (const auto* shooter = state.find(aimed.shooter)) {
                           auto happening = about(Kind::charging, *shooter);
                           happening.weapon = aimed.weapon;
                           tell(happening);
                       }
                   },
                   [&](const Steered& steered) {
                       const auto* hostile = state.find(steered.id);
                       const bool pounces = steered.stance == Stance::hunting || steered.stance == Stance::latched;
                       if (hostile != nullptr && pounces && hostile->plan.stance != steered.stance) {
                           tell(about(Kind::hunting, *hostile, steered.target));
                       }
                   },
                   [&](const Judged& judged) {
                       const auto* target = state.find(judged.target);
                       const auto* cause = judged.by ? state.find(*judged.by) : nullptr;
                       if (target != nullptr && cause != nullptr) {
                           auto happening = about(judged.damage < 0 ? Kind::healed : Kind::orb_scored, *target);
                           happening.from = to_glm(cause->at);
                           tell(happening);
                       }
                   },
                   [&](const Granted& granted) {
                       if (granted.change == Change::drain) {
                           tell(about(Kind::drained, granted.seat, state));
                       }
                   },
                   [](const auto& /*other*/) {},
               },
               event);
}

void Narrator::tell_hit(const Hit& hit, const Timeline& shown) {
    // A teammate's last hit is told after its target has gone from this cockpit's world.
    const auto* hostile = shown.state.find(hit.target);
    if (hostile == nullptr) {
        return;
    }
    const auto& enemy = (*shown.content)[hostile->kind];
    if (enemy.is_orb() && hit.blow == Blow::touch) {
        returns_[hit.target] = {hit.seat, shown.state.tick};
        tell(about(Kind::orb_returned, hit.seat, shown.state));
    } else if (enemy.is_pickup() && hit.blow == Blow::touch) {
        tell(about(Kind::picked_up, *hostile, hit.seat));
        if (enemy.has_touch(Effect::nova)) {
            tell(about(Kind::nova, hit.seat, shown.state));
        }
    } else if (hit.blow != Blow::touch) {
        const auto kind = hit.blow == Blow::blocked     ? Kind::blocked
                          : hit.blow == Blow::crossfire ? Kind::crossfire
                                                        : Kind::hit;
        tell(about(kind, *hostile, hit.seat));
    }
}

void Narrator::tell_tick(const Timeline& shown, std::optional<Seat> seat) {
    const auto now = shown.state.tick;
    for (const auto& hostile : shown.state.hostiles) {
        const auto* rebound = std::get_if<Rebound>(&hostile.plan.motion);
        if (hostile.born == now) {
            tell(about(Kind::arrived, hostile));
        } else if (rebound != nullptr && hostile.plan.start == now && rebound->start.z < Speed{}) {
            tell(about(Kind::orb_returned, hostile));
        }
    }
    for (const auto& volley : shown.state.volleys) {
        if (volley.fires == now) {
            tell(
                {.kind = Kind::shot, .position = to_glm(volley.origin), .id = volley.shooter, .weapon = volley.weapon});
        }
    }
    tell_deaths(shown, seat);
    std::erase_if(mourned_, [&](const auto& entry) { return std::chrono::abs(now - entry.second) > 10s; });
}

void Narrator::tell_deaths(const Timeline& timeline, std::optional<Seat> seat) {
    for (const auto& hostile : timeline.state.hostiles) {
        if (seat && hostile.dead_for[*seat]) {
            tell_death(hostile, timeline, seat);
        }
    }
    for (const auto& departure : timeline.departures) {
        if (departure.reason == Departure::Reason::destroyed) {
            tell_death(departure.hostile, timeline, seat);
        }
    }
}

void Narrator::tell_death(const Hostile& hostile, const Timeline& timeline, std::optional<Seat> seat) {
    const auto& enemy = (*timeline.content)[hostile.kind];
    if (!enemy.is_pickup() && timeline.state.tick >= hostile.born &&
        mourned_.emplace(hostile.id, timeline.state.tick).second) {
        const bool own = std::ranges::any_of(
            timeline.kills, [&](const Kill& kill) { return kill.seat == seat && kill.target == hostile.id; });
        tell(about(Kind::destroyed, hostile, own ? seat : hostile.killer));
    }
}

void Narrator::tell_kill(const ScoredKill& scored) {
    if (kills_.size() < most_in_a_frame) {
        kills_.push_back({to_glm(scored.kill.at), scored.kill.kind, scored.points});
    }
}

void Narrator::tell_landings(const Timeline& timeline, Seat seat) {
    const auto& state = timeline.state;
    for (const auto& round : state.rounds) {
        if (round.seat == seat && round.key.kind == RoundKind::bomb &&
            last_tick(round, timeline.rules()) == state.tick) {
            tell({.kind = Kind::bomb_landed,
                  .position = to_glm(position_at(round, state.tick, timeline.rules())),
                  .seat = seat,
                  .amount = whole_units(blast_radius(state.crew[seat].value_or(Ship{}), timeline.rules()))});
        }
    }
}

void Narrator::tell_ship(Seat seat, const ShipView& before, const ShipView& now, const Rules& rules) {
    const auto tell_if = [&](bool happened, Kind kind, int amount = 0) {
        if (happened) {
            tell({.kind = kind, .position = {now.position, 0}, .seat = seat, .amount = amount});
        }
    };
    tell_if(now.ship.down() && !before.ship.down(), Kind::downed);
    tell_if(!now.ship.down() && before.ship.down(), Kind::rescued);
    tell_if(now.ship.rolled > before.ship.rolled + rules.ship.roll && before.roll == 0, Kind::rolled);
    tell_if(lock_count(now.ship) > lock_count(before.ship), Kind::locked, lock_count(now.ship));
}

void Narrator::tell_run(const Run& before, const Run& now) {
    constexpr std::array<std::optional<Kind>, 5> on_entering{std::nullopt, Kind::stage_began, Kind::stage_cleared,
                                                             Kind::run_won, Kind::run_lost};
    if (const auto kind = on_entering[to_raw(now.phase)]; kind && now.since != before.since) {
        tell({.kind = *kind});
    }
    if (now.boss && (now.boss != before.boss || now.boss_phase != before.boss_phase)) {
        tell({.kind = now.boss != before.boss ? Kind::boss_arrived : Kind::boss_phase});
    }
    if (now.hull < before.hull && now.max_hull == before.max_hull) {
        tell({.kind = Kind::breach, .amount = before.hull - now.hull});
    }
}

std::optional<Seat> Narrator::holder_of(const Hostile& orb, const Timeline& shown) const {
    const auto found = returns_.find(orb.id);
    const bool held = found != returns_.end() && orb.at.z <= Length{} &&
                      std::chrono::abs(shown.state.tick - found->second.second) <= 2 * shown.rules().horizon;
    return held ? std::optional{found->second.first} : std::nullopt;
}

}  // namespace sz
