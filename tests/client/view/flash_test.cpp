// The promise to photosensitive players, checked on rendered frames.

#include <SDL.h>
#include <fmt/core.h>

#include "client/platform/display.hpp"
#include "tests/client/view/flash_meter.hpp"
#include "tests/client/view/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// A small window, with the default options, in front of a meter.
class MeteredWindow {
public:
    explicit MeteredWindow(const Content& content) : view_{content} {}

    void show(const Scene& scene) {
        canvas_.begin(display_.pixel_size());
        view_.draw(canvas_, scene, {});
        meter.add(display_.capture(canvas_.list()).value());
    }

    FlashMeter meter;

private:
    static Display open() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        return Display::open({.size = {320, 180}, .vsync = false}).value();
    }

    Display display_ = open();
    Canvas canvas_{display_.glyphs()};
    CockpitView view_;
};

/// The flashes in a second when something happens straight ahead, again and again, for two seconds.
float flashing_of(Happening::Kind kind, std::string_view enemy, float depth, Ticks every) {
    const auto& content = game_content();
    MeteredWindow window{content};
    auto scene = quiet_scene(content);
    for (Ticks played{}; played < 2s; ++played) {
        scene.seconds += 1.0 / ticks_per_second;
        scene.happenings.assign(played % every == Ticks{} ? 1 : 0, {.kind = kind,
                                                                    .position = {0, 80, depth},
                                                                    .seat = Seat{0},
                                                                    .enemy = content.find<Table::enemy>(enemy),
                                                                    .amount = 45});
        window.show(scene);
    }
    return window.meter.most_flashes();
}

}  // namespace

TEST_CASE("the flash meter counts what is large and bright enough") {
    const int rate = GENERATE(3, 4);
    FlashMeter meter;
    for (int frame = 0; frame < 180; ++frame) {
        const auto grey = packed(inks::white * (frame * rate % 60 < 30 ? 0.4F : 0));
        meter.add({.size = {32, 18}, .pixels = std::vector(std::size_t{32} * 18, grey)});
    }
    CHECK(meter.most_flashes() == static_cast<float>(rate));
}

TEST_CASE("a chain of bursts in the pilot's face still flashes, but no more than three times a second") {
    using enum Happening::Kind;
    const auto [kind, enemy] = GENERATE(table<Happening::Kind, std::string>(
        {{destroyed, "dart"}, {destroyed, "queen_wing"}, {bomb_landed, "dart"}, {arrived, "queen_wing"}}));
    CAPTURE(kind, enemy);

    const float flashes = flashing_of(kind, enemy, 90, Ticks{10});

    CHECK(flashes <= 3);
    CHECK(flashes >= 1);
}

TEST_CASE("the busiest fights stay under the flash threshold, and their figures are printed", "[.slow]") {
    const auto [stage, pilots, seed] = GENERATE(table<std::string, int, std::uint64_t>({{"swarm", 8, 1},
                                                                                        {"swarm", 1, 1},
                                                                                        {"inferno:firestorm", 8, 1},
                                                                                        {"inferno:firestorm", 8, 3},
                                                                                        {"inferno:firestorm", 8, 4},
                                                                                        {"storm:squall", 8, 1},
                                                                                        {"dawn:boss", 8, 1},
                                                                                        {"storm:boss", 8, 1},
                                                                                        {"rift:boss", 8, 1},
                                                                                        {"abyss:boss", 8, 1},
                                                                                        {"inferno:boss", 8, 1}}));
    Match match{{.seed = seed, .pilots = pilots, .stage = stage, .scenes = true}};
    match.play_for(8s);
    MeteredWindow window{*match.client(0).content()};
    // A match has two frames to the meter's one.
    for (int frame = 0; frame < 30 * ticks_per_second; ++frame) {
        match.frame();
        const auto earlier = match.player(0).scene->happenings;
        match.frame();
        auto scene = *match.player(0).scene;
        scene.happenings.insert(scene.happenings.begin(), earlier.begin(), earlier.end());
        window.show(scene);
    }
    fmt::print("{} with a crew of {}, seed {}: {:g} flashes a second\n", stage, pilots, seed,
               window.meter.most_flashes());
    CHECK(window.meter.most_flashes() <= 3);
}

}  // namespace sz
