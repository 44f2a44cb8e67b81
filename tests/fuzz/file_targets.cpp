#include <sstream>

#include <zstd.h>

#include "client/link/presenter.hpp"
#include "common/os/files.hpp"
#include "common/replay/replay.hpp"
#include "common/wire/packed_content.hpp"
#include "server/ops/admin.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

Bytes copy_of(std::string_view text) {
    return {text.begin(), text.end()};
}

/// Content that passes the checks must simulate, draw and sound. Which part of it is played follows from its hash.
void play_content(ByteView bytes) {
    const auto packed = unpack_content(bytes);
    if (!packed) {
        return;
    }
    const auto& content = *packed->content;
    auto setup = default_setup(content);
    setup.stage = from_raw<StageRef>(packed->hash[0] % std::ssize(content.all<Table::stage>()));
    setup.step = packed->hash[1] % 64;
    World world{content, 1};
    std::vector<Order> orders{SetupOrder{setup}, SeatOrder{Seat{0}, Presence::here}, ReadyOrder{Readiness::all}};
    Autopilot autopilot{1};
    SnapshotEncoder encoder{content.sizes()};
    for (Ticks time{}; time < 8s; ++time) {
        step(world, std::exchange(orders, {}), {{autopilot.decide(world.state, Seat{0}, content)}});
        encoder.record(world.state.tick, world.events);
    }
    std::ignore = encoder.whole(world.state);
    Presenter presenter;
    presenter.restart(world.state, content);
    show(presenter.scene({Seat{0}, world.state.tick}, {}), packed->content);
}

/// The bytes as a whole file, and as the JSON inside a block, which a fuzzer could never get past zstd's checksum.
void open_replay(ByteView bytes) {
    if (auto replay = Replay::open(std::make_unique<std::istringstream>(std::string(bytes.begin(), bytes.end())), "")) {
        std::ignore = replay->read(0);
    }
    Bytes packed(ZSTD_compressBound(bytes.size()));
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    std::ignore = decode_header(packed);
    if (const auto reel = decode_reel(packed, game_content().sizes())) {
        Presenter presenter;
        presenter.restart(reel->start, game_content());
        for (std::size_t sample = 0; sample < reel->samples.size(); ++sample) {
            presenter.add(reel->delta(sample));
        }
        std::ignore = presenter.scene({Seat{0}, reel->end()}, {});
    }
}

std::vector<Bytes> replay_seeds() {
    Sortie sortie{game_content(), {.stage = "swarm", .skill = expert_skill}};
    sortie.play_for(2s);
    Bytes block;
    {
        Recorder recorder{sortie.state(),
                          [&](const Reel& reel) { block = encode_block(reel, game_content().sizes()).value(); }};
        sortie.each_tick = [&] { recorder.add_step(sortie.world, {}, sortie.inputs); };
        sortie.play_for(Ticks{20});
        recorder.add_sample(sortie.state());
    }
    Bytes json(BlockHead::max_unpacked_bytes);
    json.resize(ZSTD_decompress(json.data(), json.size(), &block[BlockHead::size], block.size() - BlockHead::size));
    return {json, copy_of(read_file(source_folder() / "tests/replays/format-1.szr", 1 << 24).value())};
}

/// A game loop that runs each task at once.
struct ImmediateGame final : GameThread {
    Policy policy{.content = pack_content(game_content()).value()};
    Server server{KeyPair::from_secret({1}), policy};

    void post(std::function<void(Server&)> task) override { task(server); }
    void stop() override {}
    [[nodiscard]] bool healthy() const override { return true; }
};

void administer(ByteView bytes) {
    struct Office {
        TemporaryFolder folder;
        ImmediateGame game;
        std::unique_ptr<Store> store = Store::open(":memory:").value();
        Log log{LogFormat::json};
        Steward steward{{.file = folder.path() / "none"}, {.data_dir = folder.path()}, game.policy, game, *store, log};
        Admin admin{game, steward, *store, log, {}};
    };
    static const auto office = std::make_unique<Office>();
    // A backup would write to whatever folder the bytes name, and an escape could spell the word.
    if (const std::string request(bytes.begin(), bytes.end());
        !request.contains("backup") && !request.contains("\\u006") && !request.contains("\\u007")) {
        std::ignore = office->admin.handle(request);
    }
}

std::vector<Bytes> admin_seeds() {
    std::vector<Bytes> seeds;
    for (const auto* command : {"status", "players", "say", "kick", "ban", "bans", "unban", "reload", "drain"}) {
        seeds.push_back(copy_of(fmt::format(
            R"({{"command":"{}","who":"10.0.0.9","which":"1","text":"é","reason":"x","for":"2h","key_only":true,"cancel":false}})",
            command)));
    }
    return seeds;
}

}  // namespace

std::vector<FuzzTarget> file_targets() {
    return {{"content", play_content, [] { return std::vector<Bytes>{pack_content(game_content())->bytes}; }},
            {"replays", open_replay, replay_seeds},
            {"admin", administer, admin_seeds}};
}

}  // namespace sz
