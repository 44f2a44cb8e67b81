// The costs inside one process. bench.py measures the programs from outside.

#define CATCH_CONFIG_ENABLE_BENCHMARKING
#define CATCH_CONFIG_RUNNER
#include <fmt/core.h>

#include "client/platform/fonts.hpp"
#include "client/view/cockpit_view.hpp"
#include "common/wire/catch_up.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"
#include "tests/support/sortie.hpp"

namespace sz {
namespace {

/// A world well into a stage, and the inputs of its next second, so that the autopilots are not what is timed.
struct Recording {
    World start;
    std::vector<CrewInputs> inputs;

    static Recording of(const Content& content, const std::string& stage, Ticks after) {
        Sortie sortie{content, {.stage = stage, .pilots = 8, .skill = wingmate_skill}};
        sortie.play_for(after);
        Recording recording{sortie.world, {}};
        sortie.each_tick = [&] { recording.inputs.push_back(sortie.inputs); };
        sortie.play_for(1s);
        return recording;
    }

    [[nodiscard]] Tick play(const std::function<void(const World&)>& each_tick = {}) const {
        auto world = start;
        for (const auto& each : inputs) {
            step(world, {}, each);
            if (each_tick) {
                each_tick(world);
            }
        }
        return world.state.tick;
    }
};

TEST_CASE("a checkpoint of a room of eight") {
    Match match{{.pilots = 8, .policy = [](Policy& policy) { policy.checkpoints = true; }}};
    match.play_for(20s);
    const auto& saved = *match.checkpoints.begin()->second;
    BENCHMARK("copying it, on the game thread") {
        return RoomCheckpoint{saved};
    };
    BENCHMARK(fmt::format("encoding its record, {} bytes", encode_record(saved.record).size())) {
        return encode_record(saved.record);
    };
    BENCHMARK(fmt::format("encoding its world, {} bytes", encode_exact(*saved.exact, game_content()).size())) {
        return encode_exact(*saved.exact, game_content());
    };
}

TEST_CASE("the server's step, for one second of a room of eight") {
    for (const int times : {1, 3, 10}) {
        auto content = game_content();
        for (auto& step :
             std::get<Definitions<Stage>>(content.tables)[content.find<Table::stage>("swarm")->index].value.steps) {
            if (step.wave) {
                step.wave->count *= times;
                step.wave->every /= times;
            }
        }
        const auto recording = Recording::of(content, "swarm", 20s);
        BENCHMARK(fmt::format("swarm, {} hostiles", recording.start.state.hostiles.size())) {
            return recording.play();
        };
    }
    const auto& content = game_content();
    for (const auto stage : content[content.rules.mode].stages) {
        for (const auto& [suffix, after] : {std::pair{"", 100s}, {":boss", 15s}}) {
            const auto recording = Recording::of(content, content.name(stage) + suffix, after);
            BENCHMARK(content.name(stage) + suffix) {
                return recording.play();
            };
        }
    }
}

TEST_CASE("the snapshots of one second of swarm") {
    const auto& content = game_content();
    const auto recording = Recording::of(content, "swarm", 20s);
    std::vector<Timeline> ticks;
    std::ignore = recording.play([&](const Timeline& world) { ticks.push_back(world); });
    const auto& first = recording.start.state;

    const auto encode_all = [&] {
        SnapshotEncoder encoder{content.sizes()};
        encoder.capture(first, {});
        std::vector<Bytes> snapshots;
        for (const auto& world : ticks) {
            encoder.record(world.state.tick, world.events);
            if ((world.state.tick - first.tick) % packet_interval == Ticks{}) {
                const auto baseline = std::max(first.tick, world.state.tick - 2 * packet_interval);
                encoder.capture(world.state, baseline);
                snapshots.push_back(encoder.delta(baseline));
            }
        }
        return snapshots;
    };
    BENCHMARK("encode") {
        return encode_all();
    };

    const auto whole = SnapshotEncoder{content.sizes()}.whole(first);
    const auto snapshots = encode_all();
    BENCHMARK("decode and apply") {
        SnapshotDecoder decoder{content.sizes()};
        Timeline mirror{.content = &content, .state = std::get<State>(decoder.decode(whole).value())};
        for (const auto& bytes : snapshots) {
            catch_up(mirror, std::get<Delta>(decoder.decode(bytes).value()), [] {});
        }
        return mirror.state.tick;
    };
}

TEST_CASE("a client's own work for one frame") {
    const auto fonts = open_fonts().value();
    for (const auto* stage : {"swarm", "dawn:boss", "storm:boss", "rift:boss", "abyss:boss", "inferno:boss"}) {
        Match match{{.pilots = 8, .stage = stage, .link = {.lag = 100ms}, .scenes = true}};
        match.play_for(15s);
        Canvas canvas{*fonts};
        CockpitView view{*match.player(0).scene->content};
        const auto draw = [&] {
            canvas.begin({1280, 720});
            view.draw(canvas, *match.client(0).scene(), {});
        };
        match.each_frame = draw;
        match.play_for(1s);
        BENCHMARK(fmt::format("{}: scene and draw list", stage)) {
            draw();
        };

        const Timeline confirmed{.content = match.client(0).content().get(), .state = *match.client(0).confirmed()};
        BENCHMARK(fmt::format("{}: predict 24 ticks", stage)) {
            Prediction prediction;
            prediction.rebase(confirmed, Seat{0});
            prediction.skip_to(confirmed.state.tick + Ticks{24}, Seat{0});
            return prediction.tick();
        };
    }
}

}  // namespace
}  // namespace sz

int main(int argc, char** argv) {
    return Catch::Session{}.run(argc, argv);
}
