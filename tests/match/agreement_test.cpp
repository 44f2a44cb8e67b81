#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// Plays `swarm` with eight pilots, over one seed after another, until every figure rests on enough events.
Report measure_agreement(const LinkFaults& link, std::uint64_t first_seed, const Content* content = nullptr) {
    constexpr int enough = 1000;
    Report total;
    for (auto seed = first_seed; std::min({total.ship.total, total.hit.total, total.dodge.total}) < enough; ++seed) {
        REQUIRE(seed < first_seed + 20);
        Match match{{.seed = seed, .pilots = 8, .link = link, .content = content}};
        match.play_for(60s);
        total += match.report();
    }
    return total;
}

void check_agreement(const Report& report, double least) {
    INFO(to_json(report));
    CHECK(report.lost == 0);
    CHECK(report.resumed == 0);
    CHECK(report.ship.ratio() >= least);
    CHECK(report.hit.ratio() >= least);
    CHECK(report.dodge.ratio() >= least);
    CHECK(report.kill.ratio() >= least);
}

TEST_CASE("on a clean link, what a pilot sees is what the server judges", "[long]") {
    const auto round_trip = GENERATE(0ms, 100ms, 200ms);
    CAPTURE(round_trip.count());
    check_agreement(measure_agreement({.lag = round_trip}, 1), 0.995);
}

TEST_CASE("on the reference bad link, aiming and dodging stay exact", "[long]") {
    check_agreement(measure_agreement(reference_bad_link, 1), 0.99);
}

TEST_CASE("the reference bad link keeps its agreement over many seeds", "[.slow]") {
    const auto seed = GENERATE(range(1, 13));
    CAPTURE(seed);
    check_agreement(measure_agreement(reference_bad_link, std::uint64_t{100} * seed), 0.99);
}

TEST_CASE("a whole campaign is won on the reference bad link, with 99% agreement in every sector", "[.slow]") {
    Match match{{.pilots = 4, .stage = "campaign", .link = reference_bad_link}};
    match.play_for(3s);
    const auto since = [](Share now, Share then) { return Share{now.agreed - then.agreed, now.total - then.total}; };
    for (int sector = 1; match.state().run.under_way(); ++sector) {
        const auto before = match.report();
        REQUIRE(match.play_until([&] { return match.state().run.level == sector || match.state().run.over(); }, 900s));
        const auto after = match.report();
        const Report report{.ship = since(after.ship, before.ship),
                            .hit = since(after.hit, before.hit),
                            .dodge = since(after.dodge, before.dodge),
                            .kill = since(after.kill, before.kill)};
        CAPTURE(sector);
        check_agreement(report, 0.99);
    }
    CHECK(match.state().run.phase == Phase::won);
}

TEST_CASE("with no horizon the same link disagrees, so the figures can fail", "[long]") {
    auto content = game_content();
    content.rules.horizon = Ticks{1};
    const auto report = measure_agreement(reference_bad_link, 1, &content);
    INFO(to_json(report));
    CHECK(report.hit.ratio() < 0.97);
    CHECK(report.kill.ratio() < 0.97);
}

}  // namespace
}  // namespace sz
