#include <set>

#include "client/link/refusals.hpp"
#include "common/content/load.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

Invitation to_room(Match& match, std::string room, std::string password = {}) {
    auto invitation = match.invitation();
    invitation.room = std::move(room);
    invitation.room_password = std::move(password);
    return invitation;
}

TEST_CASE("quick joins fill one public room before opening the next, and never enter a private one") {
    Match match{{.stage = ""}};
    match.enter(to_room(match, "den"));
    for (int i = 0; i < 10; ++i) {
        CHECK(match.enter(match.invitation()).client.session().invitation().room == (i < 8 ? "public-1" : "public-2"));
    }
    CHECK(match.enter(to_room(match, " DEN ")).client.session().invitation().room == "den");
    CHECK(match.enter(to_room(match, "public-1")).refusal() == Refusal::room_full);
}

TEST_CASE("a server's and a room's passwords keep out those who lack them") {
    Match match{{.stage = "", .policy = [](Policy& policy) { policy.password = "outer"; }}};
    const auto try_with = [&](std::string server, std::string room) {
        auto invitation = to_room(match, "den", std::move(room));
        invitation.server_password = std::move(server);
        return match.enter(invitation).refusal();
    };
    CHECK(try_with("", "") == Refusal::wrong_password);
    CHECK(try_with("guess", "") == Refusal::wrong_password);
    CHECK_FALSE(try_with("outer", "inner"));
    CHECK(try_with("outer", "") == Refusal::wrong_room_password);
    CHECK(try_with("outer", "guess") == Refusal::wrong_room_password);
    CHECK_FALSE(try_with("outer", "inner"));
}

TEST_CASE("password guesses are limited by address, and the limit lifts") {
    Match match{{.stage = "", .policy = [](Policy& policy) { policy.password = "right"; }}};
    const auto guess = [&](std::string password, Ip from) {
        auto invitation = match.invitation();
        invitation.server_password = std::move(password);
        return match.enter(invitation, from).refusal();
    };
    for (int i = 0; i < 10; ++i) {
        CHECK(guess("wrong", Ip{1}) == Refusal::wrong_password);
    }
    CHECK(guess("right", Ip{1}) == Refusal::too_fast);
    CHECK_FALSE(guess("right", Ip{2}));
    match.play_for(10s);
    CHECK_FALSE(guess("right", Ip{1}));
}

TEST_CASE("each refusal has its own message, and shows within two seconds") {
    std::set<std::string> messages;
    for (std::size_t i = 0; i < names_of(Refusal{}).size(); ++i) {
        CHECK(messages.insert(explain({static_cast<Refusal>(i)})).second);
    }
    Match match{{.link = {.lag = 200ms}, .policy = [](Policy& policy) {
                     policy.bans.push_back({.ip = Ip{9},
                                            .reason = "spam",
                                            .until = std::chrono::sys_days{std::chrono::year{2030} / 1 / 2}});
                 }}};
    const auto began = match.now;
    CHECK(match.enter(match.invitation(), Ip{9}).client.session().ending()->message ==
          "you are banned from this server until 2030-01-02 00:00 UTC: spam");
    CHECK(match.now - began < 2s);
    match.wall += 24h;
    CHECK_FALSE(match.enter(match.invitation(), Ip{9}).refusal());
}

TEST_CASE("silence is reported within six seconds") {
    Match match{{}};
    auto invitation = match.invitation();
    invitation.server.port = 1;
    auto& player = match.join(invitation);
    REQUIRE(match.play_until([&] { return player.status() == Status::ended; }, 6s));
    CHECK(player.client.session().ending()->cause == Ending::Cause::no_answer);
}

TEST_CASE("a wrong version names both releases, and which side must update") {
    const auto newer = explain_mismatch({protocol_version + 1, "9.9.9"});
    CHECK((newer.contains("9.9.9") && newer.contains("update your game")));
    CHECK(explain_mismatch({protocol_version - 1, "0.0.1"}).contains("the server must be updated"));
}

TEST_CASE("a client gives up on a server of another protocol, or one that talks nonsense") {
    const auto ending_after = [](const Bytes& reply) {
        Session session{{}, {}};
        const auto peer = session.outbox().front().peer;
        session.receive({NetEvent::Kind::connected, peer}, {});
        session.receive({NetEvent::Kind::received, peer, {}, Channel::control, reply}, {});
        return session.ending().value().cause;
    };
    CHECK(ending_after(encode(Greeting{.protocol = protocol_version + 1})) == Ending::Cause::wrong_version);
    CHECK(ending_after(encode(Greeting{.handshake = Bytes(96)})) == Ending::Cause::garbled);

    Match match{{.stage = ""}};
    auto& player = match.enter(match.invitation());
    const auto nonsense = GENERATE(ServerMessage{Welcome{.room = "twice"}}, ServerMessage{BulkSnapshot{{1, 2, 3}}});
    match.server().send_to(match.room().members().front().player, nonsense);
    match.play_for(100ms);
    CHECK(player.client.session().ending().value().cause == Ending::Cause::garbled);
    CHECK(match.server().player_count() == 0);
}

TEST_CASE("a changed server key shows both fingerprints before the pilot is revealed, and can be accepted") {
    Match match{{}};
    auto invitation = match.invitation();
    invitation.server_key = sha256(bytes_of("the old key"));
    const auto ending = match.enter(invitation).client.session().ending().value();
    CHECK(ending.cause == Ending::Cause::key_changed);
    CHECK(ending.message.contains(key_text(*invitation.server_key)));
    CHECK(ending.message.contains(key_text(match.server().info().key)));
    CHECK(match.news.empty());

    invitation.server_key = ending.offered_key;
    CHECK(match.enter(invitation).status() == Status::playing);
}

TEST_CASE("a returning pilot replaces its own stale connection, even on a full or draining server") {
    Match match{{.policy = [](Policy& policy) { policy.max_players = 1; }}};
    const auto invitation = match.invitation();
    auto& stale = match.enter(invitation);
    CHECK(match.enter(match.invitation()).refusal() == Refusal::server_full);
    match.server().set_draining(true);
    CHECK(match.enter(match.invitation()).refusal() == Refusal::draining);

    CHECK(match.enter(invitation).client.member() == stale.client.member());
    CHECK(stale.refusal() == Refusal::replaced);
}

TEST_CASE("only a deliberate quit frees a seat") {
    Match match{{.pilots = 3}};
    match.play_for(1s);
    match.player(0).tamper = [](Outbox& outbox) {
        for (auto& command : outbox) {
            command.kind = NetCommand::Kind::hang_up;  // As a forged ENet disconnect would.
        }
    };
    match.client(1).quit();
    match.play_for(1s);
    CHECK(match.room().pilot_count() == 2);
    CHECK(match.client(1).session().closed());
}

TEST_CASE("a LAN party behind one address gets in, and kicking one of them leaves the rest") {
    Match match{{.stage = ""}};
    for (int i = 0; i < 24; ++i) {
        match.join(match.invitation(), {}, Ip{7});
    }
    match.play_for(1s);
    CHECK(match.server().player_count() == 24);
    CHECK(match.server().kick(PlayerId{3}, "enough"));
    match.play_for(1s);
    CHECK(match.server().player_count() == 23);
    CHECK(match.report().lost == 1);
}

TEST_CASE("nobody can pass for someone else") {
    Match match{{.stage = ""}};
    for (const auto* name : {"Maverick", "Mаverick", "\u200b", "Server"}) {
        match.enter(match.invitation(name));
    }
    std::vector<std::string> names;
    std::ranges::transform(match.client(3).roster().members, std::back_inserter(names), &RosterEntry::name);
    CHECK(names == std::vector<std::string>{"Maverick", "Mаverick 2", "Pilot", "Server 2"});
}

TEST_CASE("an unmodified client plays the manual's example of new content") {
    const auto content = load_content(source_folder() / "docs/example-content").value();
    REQUIRE_FALSE(game_content().find<Table::stage>("outpost"));
    Match match{{.pilots = 2, .stage = "outpost", .link = {.lag = 100ms}, .scenes = true, .content = &content}};
    CHECK(match.play_until([&] { return match.player(0).scene != nullptr && match.player(0).scene->run.boss; }, 200s));
    CHECK(match.play_until([&] { return match.state().run.phase == Phase::won; }, 200s));
    CHECK(match.client(0).content()->find<Table::stage>("outpost"));
    CHECK(match.report().hit.ratio() > 0.995);
}

}  // namespace
}  // namespace sz
