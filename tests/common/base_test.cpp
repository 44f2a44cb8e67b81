#include <cmath>
#include <numbers>

#include "common/base/maths.hpp"
#include "common/base/random.hpp"
#include "common/base/text.hpp"
#include "tests/support/catch.hpp"

namespace sz {
namespace {

TEST_CASE("integer trigonometry is within a thousandth all the way round") {
    double worst = 0;
    for (int raw = -70000; raw <= 70000; raw += 7) {
        const double radians = raw * 2 * std::numbers::pi / 65536;
        worst = std::max({worst, std::abs(sine(Angle{raw}) / double{trig_one} - std::sin(radians)),
                          std::abs(cosine(Angle{raw}) / double{trig_one} - std::cos(radians))});
    }
    CHECK(worst < 0.001);
}

TEST_CASE("square roots round down exactly") {
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const auto root = static_cast<std::int64_t>(random.next() >> (33 + i % 30)) + 1;
        REQUIRE(square_root(root * root) == root);
        REQUIRE(square_root(root * root - 1) == root - 1);
    }
}

TEST_CASE("the generator gives SplitMix64's published sequence") {
    Random random{1234567};
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("names and chat keep any script, and lose what could deceive") {
    CHECK(clean_text("Ζωή 星野 سارة", 100) == "Ζωή 星野 سارة");
    CHECK(clean_text("  two\r\n\tlines  ", 100) == "two lines");
    CHECK(clean_text("a\x1b[31mb", 100) == "a [31mb");
    CHECK(clean_text("ab\xe2\x80\x8f"
                     "c\xe2\x80\x8b",
                     100) == "abc");
    CHECK(clean_text("bad\xff\xc0 bytes", 100) == "bad bytes");
    CHECK(clean_text("e\u0301", 100) == "\u00e9");
}

TEST_CASE("text is cut only between characters") {
    CHECK(clean_text("星野", 5) == "星");
    CHECK(clean_text("a🇳🇴", 8) == "a");
    CHECK(without_last_character("a🇳🇴") == "a");
    CHECK(without_last_character("").empty());
}

TEST_CASE("look-alike names share a skeleton, and different names do not") {
    const std::string twin =
        GENERATE("MAVERICK", "Mаvеriсk", "Maver1ck", "Mäverick", "M averick", "Ｍaverick", "rnaverick");
    CHECK(skeleton(twin) == skeleton("Maverick"));
    CHECK(skeleton("Goose") != skeleton("Moose"));
}

TEST_CASE("what was probably meant is found through case, dashes, slips and missing parts") {
    constexpr std::array<std::string_view, 7> keys{"x",       "bind",      "port",    "max_players",
                                                   "max_age", "bans_file", "key_file"};
    CHECK(probably_meant(GENERATE("MAX-PLAYERS", "maxPlayers", "max_palyers", "players"), keys) == "max_players");
    CHECK(probably_meant("prot", keys) == "port");
    CHECK(probably_meant("server_port", keys) == "port");
    CHECK(probably_meant("bans", keys) == "bans_file");
    for (const auto* unclear : {"", "y", "file", "max", "motd"}) {
        CHECK(probably_meant(unclear, keys) == std::nullopt);
    }
}

}  // namespace
}  // namespace sz
