#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

constexpr Ip home{0x0b000001};
constexpr Ip abroad{0x0b000002};
constexpr Ip elsewhere{0x0b000003};

struct Strangers : Match {
    explicit Strangers(std::string stage = {}, std::function<void(Policy&)> policy = {})
        : Match{{.stage = std::move(stage), .policy = std::move(policy)}} {}

    Player& come(std::optional<Ip> from = {}, std::string room = {}, Wish wish = {}) {
        auto wanted = invitation();
        wanted.room = std::move(room);
        wanted.wish = std::move(wish);
        return enter(wanted, from);
    }
    Player& come_idle(std::optional<Ip> from = {}, std::string room = {}, Wish wish = {}) {
        auto& idler = come(from, std::move(room), std::move(wish));
        idler.client.set_autopilot({});
        idler.client.steer({});
        return idler;
    }
    void send(Player& from, const ClientMessage& message) {
        from.client.send(message);
        play_for(200ms);
    }
};

std::string room_of(const Player& player) {
    return player.client.session().invitation().room;
}

Setup named_setup(std::string_view name) {
    return setup_named(name, game_content()).value();
}

TEST_CASE("the first arrival cannot stall a public room by choosing again and again") {
    Strangers match;
    auto& first = match.come();
    auto& second = match.come();
    CHECK_FALSE(first.client.roster().leader);
    match.send(second, Ready{});
    const auto deadline = match.state().run.deadline;
    REQUIRE(deadline);
    match.send(second, Ready{false});
    for (int i = 0; match.state().tick < *deadline - 2s; ++i) {
        match.send(first, Choose{named_setup(i % 2 == 0 ? "duel" : "endless")});
        match.send(first, Ready{false});
        REQUIRE(match.state().run.deadline == deadline);
    }
    match.play_for(3s);
    CHECK(match.state().run.phase == Phase::flying);
}

TEST_CASE("a public room's setup changes by a vote, in which one address has one voice") {
    Strangers match;
    auto& loner = match.come(abroad);
    match.send(loner, Choose{named_setup("endless")});
    CHECK(match.state().run.setup == named_setup("endless"));

    const Choose duel{named_setup("duel")};
    for (int i = 0; i < 3; ++i) {
        match.send(match.come(home), duel);
    }
    CHECK(match.state().run.setup == named_setup("endless"));
    CHECK(loner.client.roster().proposal == Proposal::of(duel.setup, 1, 2));
    match.send(loner, duel);
    CHECK(match.state().run.setup == duel.setup);
    CHECK_FALSE(loner.client.roster().proposal);
}

TEST_CASE("an idler does not hold up a vote for long") {
    Strangers match;
    match.come_idle();
    auto& second = match.come();
    match.send(second, Choose{named_setup("duel")});
    CHECK(match.state().run.setup != named_setup("duel"));
    match.play_for(31s);
    CHECK(match.state().run.setup == named_setup("duel"));
}

TEST_CASE("quick join sends nobody into a run that never ends, or into practice") {
    Strangers match;
    const std::string stage = GENERATE("swarm", "training", "dawn:breather");
    auto& opener = match.come_idle({}, "", {stage, "", 0, true});
    CHECK(room_of(match.come()) != room_of(opener));
    CHECK(room_of(match.come({}, "", {stage})) == room_of(opener));
}

TEST_CASE("an idle pilot is warned and gives up a public seat, but not a private one", "[long]") {
    const std::string room = GENERATE("", "den");
    Strangers match{"swarm"};
    auto& idler = match.come_idle({}, room);
    auto& flier = match.come({}, room);
    match.play_for(55s);
    CHECK(idler.status() == Status::playing);
    CHECK(idler.client.chat().lines().size() == (room.empty() ? 1 : 0));
    match.play_for(10s);
    CHECK(idler.refusal() == (room.empty() ? std::optional{Refusal::idle} : std::nullopt));
    CHECK(flier.status() == Status::playing);
}

TEST_CASE("a pilot who waits alone in a public lobby keeps the seat") {
    Strangers match;
    auto& pilot = match.come_idle();
    match.play_for(4min);
    CHECK(pilot.status() == Status::playing);
}

TEST_CASE("quick join avoids the room that a pilot has just left, though its name still leads there") {
    Strangers match;
    auto& stays = match.come();
    auto& leaves = match.come();
    auto again = leaves.client.session().invitation();
    leaves.client.quit();
    match.play_for(200ms);
    again.room.clear();
    CHECK(room_of(match.enter(again)) != room_of(stays));
    again.room = room_of(stays);
    CHECK(room_of(match.enter(again)) == room_of(stays));
}

TEST_CASE("keys from one address cannot vote out a pilot from another") {
    Strangers match{"swarm"};
    auto& pilot = match.come(abroad);
    for (int i = 0; i < 7; ++i) {
        match.come(home);
    }
    for (int i = 1; i <= 7; ++i) {
        match.send(match.player(i), Kick{pilot.client.member()});
    }
    CHECK(pilot.status() == Status::playing);
}

TEST_CASE("a kick holds against a new key, and spares the others who were there from that address") {
    Strangers match;
    const std::string how = GENERATE("vote", "leader", "operator");
    const std::string room = how == "leader" ? "den" : "public-1";
    auto& first = match.come(abroad, room);
    auto& second = match.come(elsewhere, room);
    auto& pest = match.come(home, room);
    auto& neighbour = match.come(home, room);
    if (how == "operator") {
        match.server().kick(std::ranges::find(match.room().members(), pest.client.member(), &Member::id)->player, "");
    } else {
        match.send(first, Kick{pest.client.member()});
        match.send(second, Kick{pest.client.member()});
    }
    match.play_for(200ms);
    REQUIRE(pest.refusal() == Refusal::kicked);
    CHECK(match.come(home, room).refusal() == Refusal::kicked);
    CHECK(room_of(match.come(home)) != room);

    neighbour.client.quit();
    match.play_for(200ms);
    CHECK(match.enter(neighbour.client.session().invitation(), home).status() == Status::playing);
}

TEST_CASE("a LAN party behind one address votes, kicks one of its own, and still takes in a late friend") {
    Strangers match;
    for (int i = 0; i < 4; ++i) {
        match.come(home);
    }
    for (int i = 0; i < 3; ++i) {
        CHECK(match.state().run.setup != named_setup("endless"));
        match.send(match.player(i), Choose{named_setup("endless")});
    }
    CHECK(match.state().run.setup == named_setup("endless"));
    if (GENERATE(true, false)) {
        match.come(abroad);
    }
    auto& pest = match.player(3);
    match.send(match.player(0), Kick{pest.client.member()});
    CHECK(pest.status() == Status::playing);
    match.send(match.player(1), Kick{pest.client.member()});
    CHECK(pest.refusal() == Refusal::kicked);
    CHECK(match.enter(pest.client.session().invitation(), home).refusal() == Refusal::kicked);
    CHECK(room_of(match.come(home)) == "public-1");
}

TEST_CASE("a full server drops an idler from the most crowded address for a newcomer, and nobody who is playing") {
    Strangers match{"swarm", [](Policy& policy) { policy.max_players = 6; }};
    auto& loner = match.come_idle(abroad, "alone");
    auto& busy = match.come(home, "crowd");
    for (int i = 0; i < 4; ++i) {
        match.come_idle(home, "crowd");
    }
    CHECK(match.come(elsewhere).refusal() == Refusal::server_full);
    match.play_for(25s);
    CHECK(match.come(home).refusal() == Refusal::server_full);
    CHECK(match.come(elsewhere).status() == Status::playing);
    CHECK(match.player(2).refusal() == Refusal::idle);
    CHECK((loner.status() == Status::playing && busy.status() == Status::playing));
    CHECK(match.server().player_count() == 6);
}

TEST_CASE("the operator's stage holds for every run, and a reload reaches quick join at once") {
    const std::string room = GENERATE("", "den");
    Strangers match{"duel"};
    auto& pilot = match.come_idle({}, room);
    const auto run_ends = [&] {
        return match.play_until(
            [&] {
                pilot.client.steer({.aim = {static_cast<int>(number_of(pilot.client.confirmed()->tick) / 60 % 2), 0}});
                return pilot.client.confirmed()->run.over();
            },
            200s);
    };
    REQUIRE(run_ends());
    auto wanted = named_setup("campaign");
    wanted.wingmates = 1;
    match.send(pilot, Choose{wanted});
    CHECK(pilot.client.confirmed()->run.setup.mode == named_setup("duel").mode);
    CHECK(pilot.client.confirmed()->run.setup.wingmates == 1);
    CHECK(pilot.client.roster().fixed_stage);

    match.send(pilot, Choose{named_setup("duel")});
    match.send(pilot, Ready{});
    auto policy = match.server().policy();
    policy.stage = "endless";
    match.server().set_policy(policy);
    auto& newcomer = match.come();
    match.play_for(200ms);
    CHECK(newcomer.client.confirmed()->run.setup.mode == named_setup("endless").mode);
    CHECK(pilot.client.confirmed()->run.setup.mode == named_setup("duel").mode);

    REQUIRE(run_ends());
    match.play_for(6s);
    CHECK(pilot.client.confirmed()->run.setup.mode == named_setup("endless").mode);
}

TEST_CASE("quick join fills no room that has the content of before a reload") {
    Strangers match;
    auto& first = match.come();
    auto policy = match.server().policy();
    policy.content = pack_content(content_with("[difficulty.normal]\nscore = 200")).value();
    match.server().set_policy(policy);
    CHECK(room_of(match.come()) != room_of(first));
}

}  // namespace
}  // namespace sz
