// Random joins, quits, outages, kicks, reloads and restarts, with the invariants checked at every tick.

#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// The first invariant that a room breaks, or nothing. Sending a snapshot asserts every field's range besides.
std::string_view broken_in(const Room& room) {
    const auto& world = room.world();
    const auto& state = world.state;
    if (!std::ranges::equal(world.minds, state.hostiles, {}, &Mind::id, &Hostile::id) ||
        world.ids_in_use.count() != state.hostiles.size()) {
        return "each hostile has one mind and its own id";
    }
    if (state.run.hull > state.run.max_hull || (state.run.boss && state.run.phase != Phase::flying)) {
        return "the run is consistent";
    }
    PerSeat<int> sitters;
    for (const auto& member : room.members()) {
        if (member.seat && ++sitters[*member.seat] > 1) {
            return "a seat has one pilot";
        }
    }
    const bool seated = std::ranges::all_of(all_seats, [&](Seat seat) {
        return state.crew[seat].has_value() == (world.notes[seat].presence != Presence::gone);
    });
    return seated ? "" : "each taken seat has a ship";
}

class Chaos {
public:
    explicit Chaos(std::uint64_t seed)
        : match_{{.seed = seed,
                  .stage = "",
                  .link = reference_bad_link,
                  .policy = [seed](Policy& policy) { policy.checkpoints = seed % 4 != 0; }}},
          random_{seed} {
        match_.each_frame = [this] {
            for (const auto& [name, hall] : match_.server().rooms()) {
                broken_ = broken_.empty() ? broken_in(hall.room) : broken_;
            }
        };
    }

    void run_for(Duration time) {
        for (const auto end = match_.now + time; match_.now < end && broken_.empty();) {
            std::erase_if(players_, [](Player* player) {
                return player->frozen = player->status() == Status::ended && player->client.session().closed();
            });
            if (players_.size() < 2 || (players_.size() < 7 && random_.chance(12))) {
                join();
            } else if (random_.chance(6)) {
                disturb_server();
            } else {
                disturb(*random_.pick(players_));
            }
            match_.play_for(random_.between(1, 1500) * 1ms);
        }
        CHECK(broken_.empty());
    }

    /// Once it is left in peace, everyone still in the game holds exactly the server's state.
    void check_recovery() {
        for (auto* player : players_) {
            player->link.faults = {};
        }
        match_.play_for(10s);
        for (auto* player : players_) {
            const auto& session = player->client.session();
            if (session.status() == Status::playing) {
                CHECK(match_.play_until([&] {
                    return std::ranges::any_of(match_.server().rooms(), [&](const auto& entry) {
                        return entry.second.room.world().state == *player->client.confirmed();
                    });
                }));
            }
        }
        for (int i = 0; i < match_.player_count(); ++i) {
            const auto& ending = match_.client(i).session().ending();
            if (ending && ending->cause == Ending::Cause::garbled) {
                FAIL(ending->message);
            }
        }
    }

private:
    Setup any_setup() {
        const auto& content = game_content();
        const auto sizes = content.sizes();
        const auto any = [&](Table table) {
            return static_cast<std::int16_t>(random_.between(0, sizes[to_raw(table)] - 1));
        };
        Setup setup{.mode = {any(Table::mode)}, .stage = {any(Table::stage)}, .difficulty = {any(Table::difficulty)}};
        setup.step = random_.between(0, 60);
        setup.wingmates = random_.between(0, 7);
        return setup;
    }

    void join() {
        auto invitation = match_.invitation();
        if (!players_.empty() && random_.chance(15)) {
            invitation.identity = random_.pick(players_)->client.session().invitation().identity;
        }
        invitation.room = random_.chance(50) ? "den" : "";
        invitation.spectate = random_.chance(15);
        players_.push_back(
            &match_.join(invitation, ClientOptions{random_.chance(30), Autopilot{random_.next(), novice_skill}}));
    }

    void disturb(Player& player) {
        const auto someone = random_.pick(players_)->client.member();
        const std::vector<ClientMessage> requests{Ready{},
                                                  Ready{},
                                                  Ready{},
                                                  Choose{any_setup()},
                                                  Pause{random_.chance(30)},
                                                  Lock{random_.chance(20)},
                                                  Chat{"hello"},
                                                  Pick{UpgradeRef{0}}};
        player.link.faults.blackout = random_.chance(10);
        if (random_.chance(4)) {
            player.client.quit();
        } else {
            player.client.send(random_.chance(4) ? Kick{someone} : random_.pick(requests));
        }
    }

    void disturb_server() {
        auto& server = match_.server();
        if (random_.chance(8)) {
            match_.restart_server();
        } else if (random_.chance(30)) {
            server.kick(from_raw<PlayerId>(random_.between(1, 20)), "chaos");
        } else {
            auto policy = server.policy();
            policy.max_players = random_.between(4, 12);
            server.set_policy(policy);
            server.set_draining(random_.chance(10));
        }
    }

    Match match_;
    Random random_;
    std::vector<Player*> players_;
    std::string_view broken_;
};

void check_chaos(std::uint64_t seed, Duration time) {
    CAPTURE(seed);
    Chaos chaos{seed};
    chaos.run_for(time);
    chaos.check_recovery();
}

TEST_CASE("a few minutes of chaos break nothing") {
    check_chaos(1, 5min);
}

TEST_CASE("ten hours of chaos break nothing", "[.slow]") {
    check_chaos(GENERATE(range(100U, 140U)), 15min);
}

}  // namespace
}  // namespace sz
