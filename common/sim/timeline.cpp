#include "common/sim/timeline.hpp"

#include <numeric>

#include "common/base/maths.hpp"
#include "common/base/overloaded.hpp"

namespace sz {
namespace {

/// A volley is remembered this long after firing, for the shields that open as it fires.
constexpr Ticks volley_memory = 3s;

template <class T>
void add(std::vector<T>& items, int limit, T item) {
    if (std::ssize(items) < limit) {
        items.push_back(std::move(item));
    }
}

void add_kill(Hostile& hostile, Seat seat, const Content& content, std::vector<Kill>& kills) {
    if (!content[hostile.kind].is_pickup()) {
        kills.push_back({seat, hostile.id, hostile.kind, hostile.at, !std::exchange(hostile.scored, true)});
    }
}

void note_deaths(Hostile& hostile, const Content& content, std::vector<Kill>& kills) {
    for (const auto seat : all_seats) {
        if (!hostile.dead_for[seat] && hostile.fresh[seat] >= hostile.health) {
            hostile.dead_for[seat] = true;
            // With no health left, it has died of the damage that counts for everyone.
            if (hostile.health > 0 || hostile.killer == seat) {
                add_kill(hostile, seat, content, kills);
            }
        }
    }
}

void settle(Hostile& hostile, const Wound& wound, Tick now) {
    hostile.health = std::clamp(hostile.health - wound.damage, 0, hostile.max_health);
    if (wound.seat) {
        hostile.fresh[*wound.seat] = std::max(0, hostile.fresh[*wound.seat] - wound.damage);
        if (hostile.marks[0].seat != wound.seat) {
            hostile.marks[1] = hostile.marks[0];
        }
        hostile.marks[0] = {wound.seat, now};
    }
    if (hostile.health == 0 && !hostile.ends) {
        hostile.ends = now;
    }
}

/// Gives the wounded hostile, or null if there is none.
Hostile* inflict(State& state, const Wound& wound, const Rules& rules) {
    auto* hostile = state.find(wound.target);
    if (hostile == nullptr || wound.damage == 0) {
        return nullptr;
    }
    add(state.wounds, max_wounds, wound);
    auto owed = wound.seat ? 0 : wound.damage;
    if (wound.seat) {
        hostile->fresh[*wound.seat] = std::min(hostile->fresh[*wound.seat] + wound.damage, health_limit);
    }
    owed = std::accumulate(hostile->fresh.each.begin(), hostile->fresh.each.end(), owed);
    if (!hostile->ends && owed >= hostile->health) {
        hostile->ends = state.tick + rules.horizon;
        hostile->killer = wound.seat;
    }
    return hostile;
}

Motion motion_for(const Course& course, const Plan& before, Tick start, const Content& content) {
    const auto from = position_at(before.motion, start - before.start, content);
    const auto velocity = velocity_at(before.motion, start - before.start, content);
    return std::visit(
        Overloaded{
            [&](const Turn& turn) -> Motion { return Arc{from, velocity, turn.to, turn.over}; },
            [&](const Stop& stop) -> Motion { return Glide{from, velocity, position_of(stop.at), stop.after}; },
            [&](const Follow& follow) -> Motion {
                OnPath motion{.route = follow.route, .offset = position_of(follow.offset)};
                motion.gap = confined(from - position_at(motion, {}, content));
                return motion;
            },
            [](const Rebound& rebound) -> Motion { return rebound; },
        },
        course);
}

void enter(State& state, const Spawned& event, EntityId id, const FormationMember& member, const Content& content) {
    Hostile hostile{.id = id, .kind = member.enemy, .part = event.part};
    hostile.born = state.tick + content.rules.horizon + event.delay.value_or(Ticks{}) + member.delay;
    const auto place = position_of(event.at) + member.offset;
    hostile.plan.start = hostile.born;
    hostile.plan.motion = event.route ? Motion{OnPath{.route = *event.route, .offset = place}} : Arc{.from = place};
    hostile.at = hostile.was = position_at(hostile, hostile.born, content);
    hostile.health = hostile.max_health =
        std::clamp(percent_of(content[member.enemy].health, event.health_percent), 1, health_limit);
    add(state.hostiles, max_hostiles, hostile);
}

void happen(State& state, const Spawned& event, const Content& content) {
    if (const auto* enemy = std::get_if<EnemyRef>(&event.what)) {
        enter(state, event, event.id, {.enemy = *enemy}, content);
        return;
    }
    auto id = event.id;
    for (const auto& member : members_of(content[std::get<FormationRef>(event.what)])) {
        enter(state, event, std::exchange(id, following(id)), member, content);
    }
}

void happen(State& state, const Steered& event, const Content& content) {
    if (auto* hostile = state.find(event.id)) {
        const auto start = state.tick + content.rules.horizon;
        hostile->next =
            Plan{start, motion_for(event.course, hostile->plan, start, content), event.target, event.stance};
    }
}

void happen(State& state, const Aimed& event, const Content& content) {
    if (const auto* shooter = state.find(event.shooter)) {
        const auto& weapon = content[event.weapon];
        Volley volley{event.shooter, event.weapon, state.tick + content.rules.horizon + weapon.warning};
        volley.origin = position_at(*shooter, volley.fires, content);
        volley.target = {units(event.target.x), units(event.target.y)};
        volley.flight = norm(in_plane(volley.target) - volley.origin) / weapon.speed + Ticks{1};
        add(state.volleys, max_volleys, volley);
    }
}

void happen(State& state, const Fired& event, const Content& /*content*/) {
    add(state.rounds, max_rounds, event.round);
}

void happen(State& state, const Hit& event, const Content& content, std::vector<Kill>& kills) {
    if (event.round && event.round->kind != RoundKind::bomb) {
        std::erase_if(state.rounds,
                      [&](const Round& round) { return round.key == event.round && round.seat == event.seat; });
    }
    if (auto* hostile = inflict(state, {event.target, event.seat, state.tick, event.damage}, content.rules)) {
        note_deaths(*hostile, content, kills);
    }
}

void happen(State& state, const Judged& event, const Content& content) {
    auto* hostile = inflict(state, {event.target, std::nullopt, state.tick, event.damage}, content.rules);
    // The server scores what the orb has doomed, for the whole crew.
    if (hostile != nullptr && event.by && hostile->ends && !hostile->killer) {
        hostile->scored = true;
    }
}

/// The ship's own fields carry what it did.
void happen(State& /*state*/, const Struck& /*event*/, const Content& /*content*/) {}

void happen(State& state, const Granted& event, const Content& content) {
    add(state.grants, max_grants, Grant{event.seat, event.change, event.amount, state.tick + content.rules.horizon});
}

void happen(State& state, const Cued& event, const Content& content) {
    if (std::ssize(state.cues) == max_cues) {
        state.cues.erase(state.cues.begin());
    }
    state.cues.push_back({event.stage, event.step, state.tick + content.rules.horizon});
}

void settle_wounds(State& state, const Content& content, std::vector<Kill>& kills) {
    auto wound = state.wounds.begin();
    for (; wound != state.wounds.end() && wound->tick + content.rules.horizon <= state.tick; ++wound) {
        if (auto* hostile = state.find(wound->target)) {
            settle(*hostile, *wound, state.tick);
            note_deaths(*hostile, content, kills);
        }
    }
    state.wounds.erase(state.wounds.begin(), wound);
}

std::optional<Departure::Reason> reason_to_go(const Hostile& hostile, Tick now) {
    if (hostile.ends && now >= *hostile.ends) {
        return Departure::Reason::destroyed;
    }
    if (hostile.part || now < hostile.born || !out_of_play(hostile.at)) {
        return std::nullopt;
    }
    if (hostile.ends) {
        return Departure::Reason::destroyed;
    }
    return hostile.at.z < Length{} ? Departure::Reason::got_past : Departure::Reason::flew_off;
}

}  // namespace

bool out_of_play(Position place) {
    return place.z < -units(40) || place.z > units(2600) || place.x.magnitude() > units(2100) ||
           place.y.magnitude() > units(1500);
}

[[gnu::flatten]] void advance(State& state, const Content& content, std::vector<Departure>& departures,
                              std::vector<Kill>& kills) {
    const auto now = state.tick += Ticks{1};
    settle_wounds(state, content, kills);

    for (auto& hostile : state.hostiles) {
        hostile.was = hostile.at;
        if (hostile.next && now >= hostile.next->start) {
            hostile.plan = *std::exchange(hostile.next, std::nullopt);
        }
        hostile.at = position_at(hostile.plan.motion, now - hostile.plan.start, content);
        if (now == hostile.plan.start && std::holds_alternative<Rebound>(hostile.plan.motion)) {
            hostile.was = hostile.at;  // A served orb does not sweep through the space that it skipped.
        }
    }
    std::erase_if(state.hostiles, [&](const Hostile& hostile) {
        const auto reason = reason_to_go(hostile, now);
        if (reason) {
            auto& gone = departures.emplace_back(Departure{hostile, *reason}).hostile;
            // It was healed, or left the world, before it could die for the pilot who doomed it.
            if (gone.killer && !gone.dead_for[*gone.killer]) {
                add_kill(gone, *gone.killer, content, kills);
            }
        }
        return reason.has_value();
    });

    std::erase_if(state.volleys, [&](const Volley& volley) {
        return now > volley.fires + volley_memory && now > last_arrival(volley, content[volley.weapon]);
    });
    std::erase_if(state.rounds, [&](const Round& round) { return now > last_tick(round, content.rules); });
    std::erase_if(state.grants, [&](const Grant& grant) { return now > grant.due; });
}

void apply(State& state, const Event& event, const Content& content, std::vector<Kill>& kills) {
    std::visit(Overloaded{[&](const Hit& hit) { happen(state, hit, content, kills); },
                          [&](const auto& other) { happen(state, other, content); }},
               event);
}

}  // namespace sz
