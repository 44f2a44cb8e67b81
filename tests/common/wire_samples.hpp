#pragma once

// One of everything that travels.

#include "common/wire/greeting.hpp"
#include "common/wire/messages.hpp"
#include "common/wire/snapshot.hpp"
#include "common/wire/stream.hpp"

namespace sz::samples {

/// Five definitions in each table, so that a reference has codes that are out of range.
inline constexpr TableSizes sizes{5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5};
inline constexpr Tick now{Ticks{70000}};
inline const Setup setup{ModeRef{1}, StageRef{2}, 3, DifficultyRef{4}, 2};

inline std::vector<ClientMessage> client_messages() {
    return {Join{"Zoë", "den", false, {1, 2, 3}, PasswordProof{{4}, {5}}, {}, {"dawn", "hard", 2, true}},
            Quit{},
            Chat{"left!"},
            Ping{{-20, 80, 500}, EntityId{77}},
            Ready{},
            Choose{setup},
            Pick{UpgradeRef{3}},
            Pause{},
            Kick{MemberId{9}},
            Lock{},
            Inspect{50, 1, setup},
            Board{"campaign", "hard", 2, 1, 3},
            Skip{}};
}

inline std::vector<ServerMessage> server_messages() {
    return {
        Welcome{MemberId{3}, "den", true, {9, 8, 7}},
        Farewell{Refusal::banned, "spam", 1'900'000'000},
        Roster{{{MemberId{3}, "Zoë", Seat{1}, false, true, false, 2}},
               MemberId{3},
               true,
               false,
               100,
               {Practice::crew_changed, 1200},
               true,
               Proposal::of(setup, 1, 2),
               Resuming{1, 2, 3}},
        Said{MemberId{3}, "left!"},
        Pinged{MemberId{3}, {{-20, 80, 500}, {}}},
        BulkSnapshot{{1, 2, 3}},
        Scores{{"campaign", "hard", 2}, {{1200, "Zoë, Kim", 3, false, 1'900'000'000}}, {4, 1, 900, 52000}, 2, true}};
}

inline std::vector<Event> events() {
    const RoundKey bolt{RoundKind::bolt, now - Ticks{9}, 0};
    return {Spawned{EntityId{5}, FormationRef{1}, {10, 90, 1000}, Route{PathRef{2}, true, Ticks{4}}, Ticks{30}, 120, 3},
            Steered{EntityId{5}, Turn{{Speed{10}, Speed{-20}, Speed{-180}}, Ticks{24}}, Seat{1}, Stance::hunting},
            Steered{EntityId{6}, Stop{{-40, 70, 300}, 2s}},
            Steered{EntityId{7}, Follow{{PathRef{1}}, {0, 10, 0}}, {}, Stance::guarded},
            Steered{EntityId{8}, Rebound{{units(3), units(60), {}}, {Speed{9}, {}, Speed{400}}, {50, -3}, units(140)}},
            Aimed{EntityId{5}, WeaponRef{4}, {-30, 77}},
            Fired{{Seat{1}, {RoundKind::bolt, now, 0}, {-30, 77}, {120, -8}, {}}},
            Hit{Seat{1}, EntityId{5}, Blow::crossfire, 20, bolt},
            Judged{EntityId{5}, -10, EntityId{6}},
            Struck{Seat{1}, EntityId{5}, 2, 8, {-3, 4}},
            Granted{Seat{1}, Change::recharge, 3},
            Cued{StageRef{2}, 17}};
}

inline State state() {
    State state{.tick = now - Ticks{2},
                .run = {.score = 1200, .hull = 90, .max_hull = 100, .setup = setup, .stage = StageRef{2}}};
    state.crew[Seat{1}] =
        Ship{.flight = {{units(-30), units(77)}, {Speed{40}, Speed{-3}}, {118, -8}}, .shield = 92, .bombs = 4};
    state.hostiles.push_back(
        {.id = EntityId{5}, .kind = EnemyRef{3}, .born = now - 1s, .plan = {now - 1s, Glide{.duration = 2s}}});
    state.volleys.push_back({EntityId{5}, WeaponRef{4}, now, {{}, units(70), units(300)}, {}, 1s});
    state.rounds.push_back({Seat{1}, {RoundKind::bomb, now - Ticks{5}, 0}, {-30, 77}, {}, {}});
    state.wounds.push_back({EntityId{5}, Seat{1}, now - Ticks{3}, 10});
    state.grants.push_back({Seat{1}, Change::protect, 60, now + Ticks{3}});
    state.cues.push_back({StageRef{2}, 1, now - 2s});
    return state;
}

inline State later_state() {
    auto later = state();
    later.tick = now;
    later.run.score += 100;
    later.crew[Seat{1}]->flight.position.x += units(2);
    later.crew[Seat{4}] = Ship{.shield = 100};
    return later;
}

/// The whole of `state()`, and then the delta from it to `later_state()`, with `events()` in its last tick.
inline std::pair<Bytes, Bytes> snapshots() {
    SnapshotEncoder encoder{sizes};
    encoder.capture(state(), {});
    encoder.record(now - Ticks{1}, {});
    encoder.record(now, events());
    encoder.capture(later_state(), {});
    return {encoder.whole(state()), encoder.delta(state().tick)};
}

inline InputPacket inputs() {
    return {200,
            now - Ticks{4},
            now + Ticks{5},
            {{{15, -3}, {100, -20}, true}, {{15, -3}, {100, -20}, true}, {{12, 0}, {104, -21}, true, false, true}}};
}

inline const Feedback feedback{200, 1, true, 2};
inline const Greeting greeting{1, "0.1.0", {1, 2, 3}};
inline const ServerInfo info{1, "0.1.0", "Den", 3, 64, 1, true, false, {7}};

}  // namespace sz::samples
