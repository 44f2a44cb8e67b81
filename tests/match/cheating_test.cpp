// A modified client gains nothing, and disturbs nobody.

#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// A properly joined session that sends whatever a test likes, beside an honest pilot.
struct Cheat {
    Match match{{.pilots = 1, .stage = "swarm"}};
    std::unique_ptr<Transport> link = match.network.attach({Ip{66}, 666});
    Session session{match.invitation("Cheat"), match.now};
    std::uint8_t sequence = 0;
    std::function<void()> each_frame;

    Cheat() {
        match.each_frame = [this] {
            pump(*link, session, match.now, [&] {
                if (each_frame) {
                    each_frame();
                }
            });
        };
        match.play_for(1s);
    }

    void send(Tick newest, const PilotInput& input) {
        session.send_stream(
            encode(InputPacket{++sequence, match.state().tick, newest, std::vector(max_inputs_in_packet, input)}));
    }
    [[nodiscard]] const Ship& ship() const { return *match.state().crew[Seat{1}]; }
    [[nodiscard]] std::uint64_t discards(Discard reason) { return match.server().counters().discards[to_raw(reason)]; }
    void check_honest_pilot() const {
        CHECK(match.report().ship.ratio() == 1);
        CHECK(match.report().resumed == 0);
    }
};

constexpr PilotInput full_left{.steer = {-max_steer, 0}, .fire = true};

TEST_CASE("sending inputs too fast flies and fires no faster") {
    Cheat cheat;
    cheat.each_frame = [&] {
        for (int i = 0; i < 20; ++i) {
            cheat.send(cheat.match.state().tick + Ticks{10 + i}, full_left);
        }
    };
    const auto from = cheat.ship().flight.position.x;
    cheat.match.play_for(1s);
    const auto& rules = game_content().rules;
    CHECK(from - cheat.ship().flight.position.x > rules.ship.speed * Ticks{40});
    CHECK(from - cheat.ship().flight.position.x <= rules.ship.speed * Ticks{61});
    CHECK(cheat.ship().guns_cool - cheat.match.state().tick <=
          (rules.laser.heat - rules.laser.period) * 11 + rules.laser.period);
    CHECK(cheat.discards(Discard::too_fast) > 1000);
    cheat.check_honest_pilot();
}

TEST_CASE("inputs for the past or the far future do nothing") {
    const auto offset = GENERATE(Ticks{-1}, Ticks{-5000}, Ticks{200}, Ticks{30000});
    Cheat cheat;
    const auto before = cheat.ship().flight;
    cheat.each_frame = [&] { cheat.send(cheat.match.state().tick + offset, full_left); };
    cheat.match.play_for(5s);
    CHECK(cheat.ship().flight == before);
    CHECK(cheat.discards(Discard::out_of_time) > 0);
}

TEST_CASE("an input once given cannot be changed") {
    Cheat cheat;
    const auto before = cheat.ship().flight;
    cheat.send(cheat.match.state().tick + Ticks{40}, {});
    cheat.send(cheat.match.state().tick + Ticks{40}, full_left);
    cheat.match.play_for(1s);
    CHECK(cheat.ship().flight == before);
}

TEST_CASE("a missing input repeats the last for half a second, and then lets go") {
    Cheat cheat;
    cheat.send(cheat.match.state().tick + Ticks{5}, full_left);
    cheat.match.play_for(500ms);
    CHECK(cheat.ship().flight.velocity.x < Speed{-100});
    cheat.match.play_for(1s);
    CHECK(cheat.ship().flight.velocity.x == Speed{});
}

TEST_CASE("an input out of range is dropped and counted") {
    Cheat cheat;
    const auto before = cheat.ship().flight;
    BitSink sink;
    sink.put(0, 10);
    sink.put(1, 5);
    sink.put(number_of(cheat.match.state().tick + Ticks{5}) & 0xffff, 16);
    sink.put(31, 5);  // One more than the stick's full travel.
    sink.put(0, 27);
    cheat.session.send_stream(sink.bytes());
    cheat.match.play_for(1s);
    CHECK(cheat.ship().flight == before);
    CHECK(cheat.discards(Discard::malformed) == 1);
}

TEST_CASE("replayed, forged and random packets are dropped and counted") {
    Match match{{.pilots = 2}};
    Random random{5};
    std::uint64_t injected = 0;
    match.play_for(1s);
    match.player(1).tamper = [&](Outbox& outbox) {
        for (auto command : Outbox{outbox}) {
            outbox.push_back(command);
            command.bytes.back() ^= 1;
            outbox.push_back(command);
            command.channel = Channel::control;
            command.bytes.resize(random.between(0, 60));
            outbox.push_back(command);
            injected += 3;
        }
    };
    match.play_for(5s);
    match.player(1).tamper = nullptr;
    match.play_for(1s);
    CHECK(match.server().counters().discards[to_raw(Discard::unauthenticated)] == injected);
    CHECK(match.report().ship.ratio() == 1);
}

TEST_CASE("another pilot's seat cannot be taken, with its name, its address or its public key") {
    Match match{{}};
    const auto honest = match.invitation("Maverick");
    auto& victim = match.enter(honest, Ip{5});
    auto& twin = match.enter(match.invitation("Maverick"), Ip{5});
    CHECK(twin.client.seat() != victim.client.seat());

    auto impostor = match.invitation("Maverick");
    impostor.identity.public_key = honest.identity.public_key;
    CHECK(match.enter(impostor, Ip{5}).status() != Status::playing);
    CHECK(victim.status() == Status::playing);
    CHECK(match.report().resumed == 0);
}

TEST_CASE("a connection that says nothing, or nonsense, is dropped") {
    Match match{{}};
    const auto link = match.network.attach({Ip{66}, 666});
    Outbox outbox{{NetCommand::Kind::dial, PeerId{1}, Match::server_endpoint},
                  {NetCommand::Kind::dial, PeerId{2}, Match::server_endpoint},
                  {NetCommand::Kind::send, PeerId{2}, {}, Channel::control, {1, 2, 3}}};
    link->submit(match.now, outbox);
    match.play_for(1s);
    CHECK(match.server().counters().discards[to_raw(Discard::malformed)] == 1);
    CHECK_FALSE(match.server().idle());
    match.play_for(Gate::deadline);
    CHECK(match.server().idle());
}

}  // namespace
}  // namespace sz
