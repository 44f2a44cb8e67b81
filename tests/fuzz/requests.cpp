// Whatever the people in a room may send, in any order, while their game runs.

#include "server/room/room.hpp"
#include "tests/fuzz/script.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/content.hpp"
#include "tests/support/scramble.hpp"

namespace sz {
namespace {

constexpr int requesters = 4;
enum class Asking { request, inputs, rejoin, kinds };

void make_requests(ByteView script) {
    static const auto content = std::make_shared<const PackedContent>(packed_game_content());
    RoomContext context;
    Outbox outbox;
    Instant now{1s};
    Room room{{.name = script.size() % 2 == 0 ? "den" : "public-1",
               .content = content,
               .setup = setup_named("swarm", game_content()).value(),
               .start = script.size() % 3 == 0,
               .inspectable = true},
              context};
    for (const auto& [way, bytes] : packets_in(script)) {
        const Bytes32 key{static_cast<std::uint8_t>(way % requesters)};
        const auto asking = static_cast<Asking>(way / requesters % to_raw(Asking::kinds));
        auto* member = room.find(key);
        if (member == nullptr || !member->line || asking == Asking::rejoin) {
            const std::string name(bytes.begin(), bytes.end());
            room.connect(member != nullptr ? *member : room.add(key, name, key[0] == requesters - 1, now),
                         std::make_shared<Line>(outbox, PeerId{}, Endpoint{}, Cipher{{}, {}}), member != nullptr, now);
        } else if (asking == Asking::inputs) {
            if (const auto packet = decode_inputs(bytes, room.world().state.tick)) {
                room.hear(*member, *packet, now);
            }
        } else if (const auto message = decode_client_message(bytes, game_content().sizes())) {
            room.hear(*member, *message, now);
        }
        room.take_turn(now += 200ms);
    }
}

Bytes invent_requests(Random& random) {
    Scrambler scrambler{random, game_content().sizes(), 1};
    const int senders = random.between(1, requesters);
    Bytes script;
    for (Tick tick{1s}; tick < Tick{3s}; tick += packet_interval) {
        const auto sender = random.between(0, senders - 1);
        if (random.chance(50)) {
            ClientMessage message;
            scrambler.change(message);
            add_packet(script, sender, encode(message, scrambler.sizes));
        } else {
            InputPacket packet{static_cast<std::uint8_t>(random.next()), tick - Ticks{2}, tick + Ticks{8}};
            scrambler.change(packet.inputs, Count<OwnLimits>{{0, max_inputs_in_packet}, {}});
            add_packet(script, sender + requesters * static_cast<int>(Asking::inputs), encode(packet));
        }
    }
    return script;
}

}  // namespace

FuzzTarget requests_target() {
    return {"requests", make_requests, invent_requests, 25};
}

}  // namespace sz
