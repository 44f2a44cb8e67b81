#include "common/wire/catch_up.hpp"
#include "tests/common/wire_samples.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

void parse_everything(ByteView bytes) {
    if (const auto message = decode_server_message(bytes)) {
        assert(std::ranges::equal(encode(*message), bytes));
    }
    if (const auto message = decode_client_message(bytes, samples::sizes)) {
        assert(std::ranges::equal(encode(*message, samples::sizes), bytes));
    }
    std::ignore = decode_inputs(bytes, samples::now);
    std::ignore = decode_greeting(bytes);
    std::ignore = decode_query(bytes);
    std::ignore = decode_info(bytes);
    std::ignore = parse_address({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

std::vector<Bytes> message_seeds() {
    std::vector seeds{encode(samples::inputs()), encode(samples::greeting), encode_query({}),
                      encode_info({}, samples::info)};
    for (const auto& message : samples::client_messages()) {
        seeds.push_back(encode(message, samples::sizes));
    }
    for (const auto& message : samples::server_messages()) {
        seeds.push_back(encode(message));
    }
    return seeds;
}

/// The bytes as the first and the last handshake message to a server, and as its reply to a client.
void shake_hands(ByteView bytes) {
    static const auto keys = KeyPair::from_secret({1});
    Handshake client{Handshake::Role::initiator, handshake_prologue(), keys, keys};
    const auto greeting = encode(Greeting{.handshake = *client.write()});
    std::ignore = client.read(bytes);

    Outbox outbox;
    Counters counters;
    Gate gate{keys, outbox, counters};
    for (const auto peer : {PeerId{1}, PeerId{2}}) {
        gate.receive({NetEvent::Kind::connected, peer}, 8, {});
        if (peer == PeerId{2}) {
            gate.receive({NetEvent::Kind::received, peer, {}, Channel::control, greeting}, 8, {});
        }
        gate.receive({NetEvent::Kind::received, peer, {}, Channel::control, {bytes.begin(), bytes.end()}}, 8, {});
    }
    const auto applicants = gate.tick({});
    assert(applicants.empty());
}

/// The bytes as a request from a pilot who has joined, and as an input packet.
void make_request(ByteView bytes) {
    static const auto content = std::make_shared<const Content>(game_content());
    RoomContext context;
    Outbox outbox;
    Room room{{.name = "den", .content = content, .setup = default_setup(*content), .inspectable = true}, context};
    auto& member = room.add({}, {}, "Pilot", false);
    room.connect(member, std::make_shared<Line>(outbox, PeerId{}, Endpoint{}, Cipher{{}, {}}), Instant{1s});
    room.take_turn(Instant{1s});
    if (const auto packet = decode_inputs(bytes, room.world().state.tick)) {
        room.hear(member, *packet, Instant{1s});
    }
    room.hear(member, Ready{}, Instant{1s});
    if (const auto message = decode_client_message(bytes, content->sizes())) {
        room.hear(member, *message, Instant{1s});
    }
    for (int turn = 0; turn < 20; ++turn) {
        room.take_turn(Instant{1s});
    }
}

/// Whole snapshots of some busy moments, each followed by a delta from it.
const std::vector<Bytes>& real_snapshots() {
    static const auto snapshots = [] {
        std::vector<Bytes> all;
        for (const auto* stage : {"swarm", "rift:boss", "inferno:boss"}) {
            Sortie sortie{game_content(), {.stage = stage, .pilots = 2, .skill = expert_skill}};
            sortie.play_for(6s);
            SnapshotEncoder encoder{game_content().sizes()};
            const auto baseline = sortie.state().tick;
            encoder.capture(sortie.state(), {});
            all.push_back(encoder.whole(sortie.state()));
            sortie.each_tick = [&] { encoder.record(sortie.state().tick, sortie.world.events); };
            sortie.play_for(Ticks{40});
            encoder.capture(sortie.state(), {});
            all.push_back(encoder.delta(baseline));
        }
        return all;
    }();
    return snapshots;
}

/// A hostile server's snapshot goes through all that a client does with one.
void take_snapshot(ByteView bytes) {
    static const auto content = std::make_shared<const Content>(game_content());
    SnapshotDecoder decoder{content->sizes()};
    const auto& whole = real_snapshots()[bytes.size() % 3 * 2];
    Timeline confirmed{.content = content.get(), .state = std::get<State>(decoder.decode(whole).value())};
    const auto snapshot = decoder.decode(bytes);
    if (!snapshot) {
        return;
    }
    Presenter presenter;
    const auto* delta = std::get_if<Delta>(&*snapshot);
    confirmed.state = delta != nullptr ? confirmed.state : std::get<State>(*snapshot);
    presenter.restart(confirmed.state, *content);
    if (delta != nullptr) {
        presenter.add(*delta);
        catch_up(confirmed, *delta, [] {});
    }
    Prediction prediction;
    prediction.rebase(confirmed, std::nullopt);
    Autopilot autopilot{1};
    for (int tick = 0; tick < 26; ++tick) {
        prediction.step(Seat{0}, autopilot.decide(prediction.timeline().state, Seat{0}, *content));
        presenter.narrator().tell_tick(prediction.timeline(), Seat{0});
    }
    show(presenter.scene(
             {Seat{0}, confirmed.state.tick, Viewpoint::Ahead{prediction.timeline(), prediction.tick(), {}}}, {}),
         content);
}

}  // namespace

std::vector<FuzzTarget> wire_targets() {
    return {{"messages", parse_everything, message_seeds},
            {"handshake", shake_hands,
             [] { return std::vector{encode(Greeting{.handshake = Bytes(32, 9)}), Bytes(64), Bytes(96)}; }},
            {"requests", make_request, message_seeds},
            {"snapshots", take_snapshot, [] { return real_snapshots(); }}};
}

}  // namespace sz
