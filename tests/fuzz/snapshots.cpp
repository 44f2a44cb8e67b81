// A hostile server's snapshots and messages go through all that a client does with them.

#include "client/link/client.hpp"
#include "server/room/gate.hpp"
#include "tests/fuzz/audience.hpp"
#include "tests/fuzz/moments.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/content.hpp"
#include "tests/support/scramble.hpp"

namespace sz {
namespace {

/// A client, and a server that shakes hands honestly and then says whatever it is told to.
class Puppet {
public:
    Puppet() {
        constexpr PeerId first_dial{1};
        client.receive({NetEvent::Kind::connected, first_dial}, now);
        Counters counters;
        Gate gate{client.session().invitation().identity, outbox_, counters};
        gate.receive({NetEvent::Kind::connected, first_dial}, 1, now);
        while (!line_) {
            for (const auto& command : std::exchange(client.outbox(), {})) {
                if (command.kind == NetCommand::Kind::send) {
                    gate.receive({NetEvent::Kind::received, first_dial, {}, command.channel, command.bytes}, 1, now);
                }
            }
            for (const auto& applicant : gate.tick(now)) {
                line_ = applicant.line;
            }
            deliver();
        }
        say(Channel::control, encode(Welcome{.room = "den"}));
    }

    void say(Channel channel, ByteView plain) {
        line_->transmit(channel, plain);
        deliver();
    }

    Instant now{1h};
    Client client{
        {.identity = KeyPair::from_secret({1}), .content = packed_game_content()}, {.autopilot = Autopilot{1}}, now};

private:
    void deliver() {
        for (const auto& command : std::exchange(outbox_, {})) {
            client.receive({NetEvent::Kind::received, command.peer, {}, command.channel, command.bytes}, now);
        }
    }

    Outbox outbox_;
    std::shared_ptr<Line> line_;
};

void obey_server(ByteView script) {
    static Audience audience{packed_game_content().content};
    Puppet puppet;
    for (const auto& [way, bytes] : packets_in(script)) {
        puppet.say(way % 2 == 0 ? Channel::control : Channel::stream, bytes);
        puppet.client.update(puppet.now += 100ms);
        if (const auto* scene = puppet.client.scene()) {
            audience.watch(*scene);
        }
    }
}

Bytes invent_stream(Random& random) {
    const auto reel = odd_moment(random);
    Scrambler scrambler{random, {}, 8};
    Bytes script;
    const auto say = [&](const ServerMessage& message) { add_packet(script, 0, encode(message)); };
    Roster roster{{{.name = "Pilot", .seat = Seat{0}}, {.id = MemberId{1}, .name = "Mate", .seat = Seat{1}}}};
    if (random.chance(30)) {
        scrambler.change(roster);
    }
    say(roster);

    SnapshotEncoder encoder{game_content().sizes()};
    say(BulkSnapshot{encoder.whole(reel.start)});
    encoder.capture(reel.start, {});
    auto event = reel.events.begin();
    auto baseline = reel.start.tick;
    Feedback feedback{.waited = 0};
    for (const auto& sample : reel.samples) {
        for (auto tick = baseline + Ticks{1}; tick <= sample.tick; tick += Ticks{1}) {
            std::vector<Event> events;
            for (; event != reel.events.end() && event->first == tick; ++event) {
                events.push_back(event->second);
            }
            encoder.record(tick, events);
        }
        encoder.capture({sample.tick, sample.run, sample.crew}, {});
        ++feedback.echo;
        add_packet(script, 1, encode(feedback, encoder.delta(std::exchange(baseline, sample.tick))));
    }
    ServerMessage last = Pinged{};
    Scrambler{random, {}, 2}.change(last);
    say(last);
    say(roster);
    return script;
}

}  // namespace

FuzzTarget snapshots_target() {
    return {"snapshots", obey_server, invent_stream, 50};
}

}  // namespace sz
