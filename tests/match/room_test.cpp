#include "common/base/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// Pilots in one room, in its lobby.
struct Lobby : Match {
    Lobby(int pilots, std::string room) : Match{{.stage = "", .scenes = true}}, room_name{std::move(room)} {
        for (int i = 0; i < pilots; ++i) {
            come();
        }
    }
    Player& come(bool spectate = false) {
        auto newcomer = invitation();
        newcomer.room = room_name;
        newcomer.spectate = spectate;
        return enter(newcomer);
    }
    void send(int from, const ClientMessage& message) {
        client(from).send(message);
        play_for(200ms);
    }

    std::string room_name;
};

TEST_CASE("a run starts when all are ready, or a while after the first is") {
    Lobby lobby{2, "den"};
    lobby.send(0, Ready{});
    CHECK(lobby.state().run.phase == Phase::lobby);
    if (GENERATE(true, false)) {
        lobby.send(1, Ready{});
    } else {
        lobby.play_for(std::chrono::ceil<Duration>(game_content().rules.crew.ready));
    }
    CHECK(lobby.state().run.phase == Phase::flying);
}

TEST_CASE("only the leader chooses; wingmates fill seats and yield them to people") {
    Lobby lobby{2, "den"};
    auto setup = lobby.state().run.setup;
    setup.wingmates = 7;
    const auto bots = [&] { return std::ranges::count(lobby.client(0).roster().members, true, &RosterEntry::bot); };
    lobby.send(1, Choose{setup});
    CHECK(bots() == 0);
    lobby.send(0, Choose{setup});
    CHECK(bots() == 6);
    auto& third = lobby.come();
    CHECK(third.client.seat());
    CHECK(bots() == 5);
    third.client.quit();
    lobby.play_for(200ms);
    CHECK(bots() == 6);
}

TEST_CASE("a pause stops the world only for someone who is alone") {
    Lobby lobby{1, "den"};
    lobby.send(0, Ready{});
    lobby.play_for(2s);
    lobby.send(0, Pause{});
    const auto tick = lobby.state().tick;
    const auto shown = lobby.player(0).scene->seconds;
    lobby.play_for(15s);
    CHECK(lobby.state().tick == tick);
    CHECK(lobby.player(0).scene->seconds == shown);

    lobby.come();
    lobby.play_for(5s);
    CHECK(lobby.state().tick - tick > 4s);
    CHECK(lobby.report().resumed == 0);
    CHECK(lobby.report().ship.ratio() > 0.98);
}

TEST_CASE("a private room's leader can kick and lock, and nobody else can") {
    Lobby lobby{3, "den"};
    lobby.send(1, Kick{lobby.client(2).member()});
    lobby.send(1, Lock{});
    CHECK(lobby.come().status() == Status::playing);
    CHECK(lobby.room().pilot_count() == 4);

    lobby.send(0, Kick{lobby.client(2).member()});
    CHECK(lobby.player(2).refusal() == Refusal::kicked);
    CHECK(lobby.enter(lobby.client(2).session().invitation()).refusal() == Refusal::kicked);
    lobby.send(0, Lock{});
    CHECK(lobby.come().refusal() == Refusal::room_locked);
}

TEST_CASE("a public room votes, and one pilot's vote counts once") {
    Lobby lobby{4, ""};
    const Kick kick{lobby.client(3).member()};
    lobby.send(0, kick);
    lobby.send(0, kick);
    lobby.send(0, Lock{});
    CHECK(lobby.room().pilot_count() == 4);
    CHECK_FALSE(lobby.client(0).roster().locked);
    lobby.send(1, kick);
    CHECK(lobby.player(3).refusal() == Refusal::kicked);
}

TEST_CASE("in a player's own game everyone is in one room, which the host leads and ends") {
    Match match{{.stage = "", .policy = [](Policy& policy) { policy.hosted_room = "crew"; }}};
    auto& host = match.enter(match.invitation());
    auto& pest = match.enter(match.invitation());
    auto astray = match.invitation();
    astray.room = "elsewhere";
    auto& guest = match.enter(astray);
    CHECK(match.room().pilot_count() == 3);

    pest.client.send(Kick{host.client.member()});
    guest.client.send(Kick{host.client.member()});
    host.client.send(Kick{pest.client.member()});
    match.play_for(200ms);
    CHECK(host.status() == Status::playing);
    CHECK(pest.refusal() == Refusal::kicked);

    match.server().shut_down();
    match.play_for(200ms);
    CHECK(guest.refusal() == Refusal::host_left);
}

TEST_CASE("spectators have no vote") {
    Lobby lobby{2, ""};
    for (const int spectator : {2, 3}) {
        lobby.come(true);
        lobby.send(spectator, Kick{lobby.client(0).member()});
    }
    CHECK(lobby.room().pilot_count() == 2);
}

TEST_CASE("a draining server starts no run, until it is opened again") {
    Lobby lobby{1, "den"};
    lobby.server().set_draining(true);
    lobby.send(0, Ready{});
    CHECK(lobby.state().run.phase == Phase::lobby);
    lobby.server().set_draining(false);
    lobby.play_for(200ms);
    CHECK(lobby.state().run.phase == Phase::flying);
}

TEST_CASE("a key has one place on a server") {
    Lobby lobby{1, "den"};
    auto again = lobby.client(0).session().invitation();
    again.room = "attic";
    lobby.enter(again);
    CHECK(lobby.player(0).refusal() == Refusal::replaced);
    CHECK(lobby.server().player_count() == 1);
}

TEST_CASE("a client cleans whatever text a server sends it") {
    Lobby lobby{1, "den"};
    const std::string sly = "a\x1b\u202eb";
    const auto player = lobby.room().members().front().player;
    lobby.server().send_to(player, Roster{{{.id = lobby.client(0).member(), .name = sly, .seat = Seat{0}}}});
    lobby.server().send_to(player, Said{std::nullopt, sly});
    lobby.server().send_to(player, Scores{.best = {{.crew = sly}}});
    lobby.play_for(100ms);
    auto& client = lobby.client(0);
    for (const auto& shown : {client.roster().members.at(0).name, client.chat().lines().back().text,
                              client.scores().value().best.at(0).crew}) {
        CHECK(shown == clean_text(sly, 10));
        CHECK(shown != sly);
    }
}

TEST_CASE("chat and pings reach the room, except those who have muted the sender") {
    Lobby lobby{3, "den"};
    lobby.client(2).chat().set_muted(lobby.client(0).member(), true);
    lobby.send(0, Chat{"on your\nleft"});
    lobby.send(0, Ping{{0, 80, 400}, {}});
    REQUIRE(lobby.client(1).chat().lines().size() == 1);
    CHECK(lobby.client(1).chat().lines().front().text == "on your left");
    CHECK(lobby.player(1).scene->pings.size() == 1);
    CHECK(lobby.client(2).chat().lines().empty());
    CHECK(lobby.player(2).scene->pings.empty());
}

TEST_CASE("a flood of chat is cut to a trickle") {
    Lobby lobby{2, "den"};
    for (int i = 0; i < 200; ++i) {
        lobby.client(0).send(Chat{"spam"});
    }
    lobby.play_for(1s);
    CHECK(lobby.client(1).chat().lines().size() == 5);
}

TEST_CASE("a spectator takes no seat, and watches from any cockpit") {
    Lobby lobby{8, "den"};
    auto& watcher = lobby.come(true);
    watcher.client.watch(Seat{5});
    for (int i = 0; i < 8; ++i) {
        lobby.send(i, Ready{});
    }
    lobby.play_for(8s);
    CHECK_FALSE(watcher.client.seat());
    CHECK(watcher.scene->spectating);
    CHECK(watcher.scene->seat == Seat{5});
    CHECK_FALSE(watcher.scene->hostiles.empty());
}

TEST_CASE("rooms do not share a world, and an empty one closes and reports its run") {
    Match match{{.pilots = 9}};
    match.play_for(10s);
    REQUIRE(match.server().rooms().size() == 2);
    const auto& alone = match.server().rooms().rbegin()->second.room;
    const auto score = alone.world().state.run.score;
    CHECK(score != match.state().run.score);

    match.client(8).quit();
    match.play_for(1s);
    CHECK(match.server().rooms().size() == 1);
    const auto& result = std::get<RunResult>(match.news.back());
    CHECK(result.score >= score);
    CHECK(result.pilots.size() == 1);
}

}  // namespace
}  // namespace sz
