#include "common/sim/motion.hpp"

#include "common/base/maths.hpp"
#include "common/base/random.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

Position place_at(int x, int y, int z) {
    return {units(x), units(y), units(z)};
}

TEST_CASE("motions go where they say") {
    const auto content =
        arena_content("[path.bend]\nduration = 2\npoints = [[100, 0, 900], [50, 60, 500], [0, 30, 100]]");
    const auto at = [&](const Motion& motion, Ticks time) { return position_at(motion, time, content); };

    SECTION("an arc ends at its new velocity") {
        const Arc arc{place_at(0, 50, 500), {Speed{100}, {}, {}}, {{}, {}, Speed{-200}}, Ticks{20}};
        CHECK(at(arc, Ticks{20}) == arc.from + Position{Length{1000}, {}, Length{-2000}});
        CHECK(velocity_at(arc, Ticks{20}, content) == arc.end);
    }
    SECTION("a glide starts where it was and stops at its goal") {
        const Glide glide{place_at(0, 50, 500), {Speed{300}, {}, {}}, place_at(40, 90, 300), 2s};
        CHECK(at(glide, 0s) == glide.from);
        CHECK(at(glide, 2s) == glide.to);
        CHECK(at(glide, 60s) == glide.to);
    }
    SECTION("a path passes through its points, mirrors, and goes on past its end") {
        const auto path = content.find<Table::path>("bend").value();
        CHECK(at(OnPath{{path}}, 1s) == place_at(50, 60, 500));
        CHECK(at(OnPath{{path, true}, place_at(0, 5, 0)}, 1s) == place_at(-50, 65, 500));
        CHECK(at(OnPath{{path}}, 3s) == place_at(-50, 0, -300));
    }
}

TEST_CASE("the orb never leaves the tunnel or sticks in a wall, at any speed") {
    const auto content = arena_content();
    const auto& arena = content.rules.arena;
    Random random{7};
    for (int trial = 0; trial < 300; ++trial) {
        Rebound orb{.from = place_at(140, 130, 0), .half_width = units(140)};
        orb.start.x = random.between(Speed{40}, speed_limit) * (trial % 2 == 0 ? 1 : -1);
        orb.start.y = random.plus_or_minus(speed_limit);
        orb.curve.y = random.plus_or_minus(1023);
        int ticks_at_wall = 0;
        for (Ticks time{}; time < 5s; ++time) {
            const auto place = position_at(orb, time, content);
            ticks_at_wall = place.x.magnitude() > orb.half_width - Length{20} ? ticks_at_wall + 1 : 0;
            if (place.x.magnitude() > orb.half_width || place.y < arena.floor || place.y > arena.ceiling ||
                ticks_at_wall > 2) {
                FAIL("trial " << trial << ", tick " << time.count());
            }
        }
    }
    SUCCEED();
}

TEST_CASE("the orb's curve fades by a hundredth each tick") {
    const auto content = arena_content();
    const Rebound orb{.from = place_at(-490, 80, 0), .curve = {64, 0}, .half_width = units(500)};
    const auto gain = [&](int tick) {
        return (velocity_at(orb, Ticks{tick + 40}, content).x - velocity_at(orb, Ticks{tick}, content).x).raw;
    };
    CHECK(gain(69) == Approx(gain(0) / 2.0).margin(1.5));
}

TEST_CASE("a swept test finds a crossing that both ends miss") {
    CHECK(passes_within(place_at(3, 0, -500), place_at(3, 0, 500), units(4)));
    CHECK_FALSE(passes_within(place_at(5, 0, -500), place_at(5, 0, 500), units(4)));
    CHECK_FALSE(passes_within(place_at(0, 0, 10), place_at(0, 0, 500), units(4)));
}

}  // namespace
}  // namespace sz
