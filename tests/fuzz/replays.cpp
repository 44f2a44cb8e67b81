// A shared replay is opened, watched, dumped and verified.

#include <sstream>

#include <zstd.h>

#include "client/link/replay_player.hpp"
#include "common/replay/dump.hpp"
#include "server/room/verify.hpp"
#include "tests/fuzz/moments.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/content.hpp"
#include "tests/support/scramble.hpp"

namespace sz {
namespace {

const Bytes& replay_opening() {
    static const auto opening = encode_opening({.content = packed_game_content().content, .seed = 1}).value();
    return opening;
}

Result<Replay> replay_of(ByteView file) {
    return Replay::open(std::make_unique<std::istringstream>(std::string(file.begin(), file.end())), "fuzzed");
}

void use_replay(ByteView file) {
    auto replay = replay_of(file);
    if (!replay) {
        return;
    }
    std::ignore = dump(*replay, [](std::string_view /*line*/) { return true; });
    std::ignore = verify(*replay);
    ReplayPlayer player{std::move(*replay)};
    for (const auto time : {player.replay().start(), player.replay().end()}) {
        std::ignore = player.scene_at(time, Seat{0});
    }
}

/// The bytes as a whole file, and as the JSON inside a block, which a fuzzer could never get past zstd's checksum.
void open_replay(ByteView bytes) {
    use_replay(bytes);
    Bytes packed(ZSTD_compressBound(bytes.size()));
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    std::ignore = decode_header(packed);
    if (const auto reel = decode_reel(packed, game_content().sizes())) {
        auto file = replay_opening();
        append(file, encode_block(*reel, game_content().sizes()).value_or(Bytes{}));
        use_replay(file);
    }
}

Bytes unpacked(ByteView block) {
    const auto packed = block.subspan(BlockHead::size);
    Bytes json(ZSTD_getFrameContentSize(packed.data(), packed.size()));
    ZSTD_decompress(json.data(), json.size(), packed.data(), packed.size());
    return json;
}

Bytes invent_replay(Random& random) {
    auto reel = odd_moment(random);
    Scrambler scrambler{random, game_content().sizes(), 1, reel.start.tick};
    for (int orders = random.between(0, 6); orders > 0; --orders) {
        scrambler.change(reel.orders.emplace_back(reel.start.tick + Ticks{1}, Order{}).second);
    }
    const auto block = encode_block(reel, scrambler.sizes).value();
    auto file = replay_opening();
    if (random.chance(10)) {
        return unpacked(ByteView{file}.subspan(replay_magic.size() + sizeof replay_format));
    }
    append(file, block);
    return random.chance(20) ? file : unpacked(block);
}

}  // namespace

FuzzTarget replays_target() {
    return {"replays", open_replay, invent_replay, 10};
}

}  // namespace sz
