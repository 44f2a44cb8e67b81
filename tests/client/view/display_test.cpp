#include "client/platform/display.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include "client/platform/governor.hpp"
#include "tests/client/view/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/folder.hpp"

namespace sz {
namespace {

/// Runs a governor on a machine whose frames take these times at each quality, and counts its changes of mind.
int changes_over(QualityGovernor& governor, std::array<Duration, 3> costs, Duration span, int hertz = 60) {
    int changes = 0;
    while (span > 0s) {
        const auto before = governor.quality();
        const auto frame = costs[static_cast<std::size_t>(before)];
        governor.record(frame, hertz);
        changes += governor.quality() != before ? 1 : 0;
        span -= frame;
    }
    return changes;
}

}  // namespace

TEST_CASE("with no screen, a frame still has its sky, its dashboard, and paint and light on top") {
    const auto* driver = GENERATE("offscreen", "dummy");
    const auto quality = GENERATE(Quality::low, Quality::high);
    CAPTURE(driver, quality);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, driver, SDL_HINT_OVERRIDE);
    auto display = Display::open({.size = {1280, 720}}).value();
    Canvas canvas{display.glyphs()};
    canvas.begin(display.pixel_size());
    CockpitView{game_content()}.draw(canvas, quiet_scene(game_content()), {.quality = quality});
    Painter painter{canvas};
    painter.fill({100, 100, 40, 40}, ink(0x800000));
    painter.fill({100, 100, 40, 40}, as_light(ink(0x008000)));
    painter.fill({120, 100, 20, 40}, ink(0x0000ff) * 0.5F);
    display.present(canvas.list());

    const auto frame = display.capture(canvas.list()).value();

    const auto near = [&](int x, int y, glm::vec3 wanted, float margin) {
        const auto pixel = frame.pixels.at(y * frame.size.x + x);
        UNSCOPED_INFO(fmt::format("the pixel is {} {} {}", pixel.r, pixel.g, pixel.b));
        return glm::distance(glm::vec3{pixel.r, pixel.g, pixel.b}, wanted) < margin;
    };
    CHECK(display.unseen());
    CHECK(near(110, 120, {128, 128, 0}, 5));
    CHECK(near(130, 120, {64, 64, 128}, 5));
    CHECK(near(985, 205, {255, 240, 176}, 60));  // The top of the dawn's sun.
    CHECK(near(10, 650, {15, 20, 40}, 20));

    const TemporaryFolder folder;
    CHECK(display.save_png(canvas.list(), folder.path() / "new" / "frame.png"));
    CHECK_FALSE(display.save_png(canvas.list(), folder.path() / "new"));
    CHECK_FALSE(display.save_png(canvas.list(), "/dev/full"));
}

TEST_CASE("the governor finds the best quality that keeps up, and then leaves it alone") {
    QualityGovernor governor;
    constexpr std::array<Duration, 3> costs{10ms, 15ms, 24ms};

    changes_over(governor, costs, 1s);
    CHECK(governor.quality() == Quality::medium);
    CHECK(changes_over(governor, costs, 1h) <= 6);
    CHECK(governor.quality() == Quality::medium);
}

TEST_CASE("the governor does not take a slow screen for a slow machine") {
    QualityGovernor governor;
    CHECK(changes_over(governor, {20ms, 20ms, 20ms}, 5s, 50) == 0);
    CHECK(changes_over(governor, {20ms, 20ms, 20ms}, 5s, 144) == 2);
}

TEST_CASE("the governor ignores one stall, and recovers after a busy spell") {
    QualityGovernor governor;
    constexpr std::array<Duration, 3> on_time{16'667us, 16'667us, 16'667us};

    governor.record(5s, 60);
    CHECK(changes_over(governor, on_time, 5s) == 0);
    changes_over(governor, {30ms, 40ms, 50ms}, 2s);
    CHECK(governor.quality() == Quality::low);
    changes_over(governor, on_time, 45s);
    CHECK(governor.quality() == Quality::high);
}

}  // namespace sz
