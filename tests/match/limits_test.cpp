// The rates in docs/security.md: each refuses what is beyond it, and real play stays under all of them.

#include "tests/support/catch.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

constexpr Ip crowded_address{66};

std::uint64_t too_fast(Match& match) {
    return match.server().counters().discards[to_raw(Discard::too_fast)];
}

void call_server(Match& match, Transport& link, int callers, const Bytes& first_words = {}) {
    Outbox outbox;
    for (int i = 1; i <= callers; ++i) {
        outbox.push_back({NetCommand::Kind::dial, from_raw<PeerId>(i), Match::server_endpoint});
        if (!first_words.empty()) {
            outbox.push_back({NetCommand::Kind::send, from_raw<PeerId>(i), {}, Channel::control, first_words});
        }
    }
    link.submit(match.now, outbox);
    match.play_for(100ms);
}

TEST_CASE("a full room behind one address, on a bad link, meets no limit") {
    Match match{{.link = reference_bad_link}};
    for (int i = 0; i < max_seats; ++i) {
        match.join(match.invitation(), {}, crowded_address);
    }
    match.play_for(10s);
    CHECK(match.report().joined == max_seats);
    CHECK(too_fast(match) == 0);
}

TEST_CASE("silent callers beyond an address's limit are dropped, and do not keep out a neighbour") {
    Match match{{.stage = ""}};
    const auto link = match.network.attach({crowded_address, 666});
    call_server(match, *link, 200);
    CHECK(too_fast(match) == 200 - 144);
    CHECK(match.enter(match.invitation(), crowded_address).status() == Status::playing);
}

TEST_CASE("an address can greet only so often, and others are not held to its account") {
    Match match{{.stage = ""}};
    const auto greeting = encode(Greeting{.protocol = protocol_version + 1});
    for (const std::uint16_t port : {1, 2}) {
        call_server(match, *match.network.attach({crowded_address, port}), 100, greeting);
    }
    match.play_for(200ms);
    CHECK(match.server().counters().wrong_versions == 200 - too_fast(match));
    CHECK(too_fast(match) >= 50);
    CHECK(match.enter(match.invitation()).status() == Status::playing);
}

TEST_CASE("an address can open only so many rooms a minute") {
    Match match{{.stage = "", .policy = [](Policy& policy) { policy.max_per_address = 2; }}};
    const auto open_one = [&] {
        auto invitation = match.invitation();
        invitation.room = fmt::format("room {}", match.player_count());
        auto& player = match.enter(invitation, crowded_address);
        const auto refusal = player.refusal();
        player.client.quit();
        match.play_for(100ms);
        return refusal;
    };
    for (int i = 0; i < 6; ++i) {
        CHECK_FALSE(open_one());
    }
    CHECK(open_one() == Refusal::too_fast);
    match.play_for(30s);
    CHECK_FALSE(open_one());
}

TEST_CASE("requests beyond thirty at once are dropped, but a quit never is") {
    Match match{{.pilots = 2, .stage = ""}};
    match.play_for(1s);
    for (int i = 0; i < 100; ++i) {
        match.client(0).send(Board{});
    }
    match.client(0).quit();
    match.play_for(100ms);
    CHECK(std::ranges::count_if(match.news,
                                [](const News& news) { return std::holds_alternative<BoardRequest>(news); }) == 30);
    CHECK(match.room().pilot_count() == 1);
}

}  // namespace
}  // namespace sz
