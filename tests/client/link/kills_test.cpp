#include <glm/geometric.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

struct KillTrial {
    std::string stage;
    int pilots = 1;
    int wingmates = 0;
    LinkFaults link;
};

struct KillTotals {
    Report report;
    std::int64_t kills_shown = 0;
    std::int64_t kills_astray = 0;  ///< By how many the cockpits and the server's records differ.
    std::int64_t points_shown = 0;
    std::int64_t points_astray = 0;
};

/// Counts what each cockpit shows, and holds that against the server's own state.
void play_kill_trial(const KillTrial& trial, std::uint64_t seed, KillTotals& totals) {
    Match match{{.seed = seed, .stage = trial.stage, .link = trial.link, .scenes = true}};
    for (int i = 0; i < trial.pilots; ++i) {
        auto invitation = match.invitation();
        invitation.wish.wingmates = trial.wingmates;
        match.join(invitation);
    }
    std::vector<Record> shown(trial.pilots);
    auto last_tick = Tick::max();
    match.each_frame = [&] {
        for (int i = 0; i < trial.pilots; ++i) {
            const auto* scene = match.player(i).scene;
            for (const auto& kill :
                 scene != nullptr && scene->tick <= last_tick ? scene->kills : std::vector<KillView>{}) {
                ++shown[i].kills;
                shown[i].score += kill.points;
            }
        }
    };
    match.play_for(trial.pilots < 8 ? 240s : 40s);
    // The cockpits run ahead of the server, so both are counted up to the same tick.
    last_tick = match.state().tick + 2s;
    REQUIRE(match.play_until([&] { return match.state().tick == last_tick; }));
    for (int i = 0; i < trial.pilots; ++i) {
        const auto& record = match.state().crew[*match.client(i).seat()]->record;
        totals.kills_shown += shown[i].kills;
        totals.kills_astray += std::abs(shown[i].kills - record.kills);
        totals.points_shown += shown[i].score;
        totals.points_astray += std::abs(shown[i].score - record.score);
    }
    totals.report += match.report();
}

TEST_CASE("the kills and points that a pilot is shown are in that pilot's record", "[long]") {
    const auto trial = GENERATE(KillTrial{"campaign", 1, 2}, KillTrial{"campaign", 3, 0, {.lag = 100ms}},
                                KillTrial{"swarm", 8, 0, reference_bad_link});
    KillTotals totals;
    for (std::uint64_t seed = 1; totals.report.kill.total < 1000; ++seed) {
        REQUIRE(seed < 20);
        play_kill_trial(trial, seed, totals);
    }
    CAPTURE(trial.stage, trial.pilots, to_json(totals.report), totals.kills_shown, totals.points_shown);
    CHECK(totals.report.kill.ratio() >= 0.99);
    CHECK(totals.report.kill.total == Approx(totals.kills_shown).epsilon(0.01));
    CHECK(totals.kills_astray <= totals.kills_shown / 100);
    CHECK(totals.points_astray <= totals.points_shown / 100);
}

TEST_CASE("a kill that the server's record lacks counts against the agreement, though the events lead to it") {
    const ScoredKill kill{{.target = EntityId{7}}, Tick{5s}, 300};
    const auto [recorded, agrees] = GENERATE(table<Record, bool>(
        {{{.kills = 1, .score = 300}, true}, {{.kills = 0, .score = 0}, false}, {{.kills = 1, .score = 200}, false}}));
    KillClaims claims;
    CHECK(claims.claim(kill));
    CHECK_FALSE(claims.claim(kill));
    CHECK(claims.confirm(std::array{kill}, {}, recorded).empty());
    CHECK(claims.agreement().total == 1);
    CHECK((claims.agreement().agreed == 1) == agrees);
}

TEST_CASE("a kill that is never confirmed counts against the agreement, and one that was not predicted is shown late") {
    KillClaims claims;
    REQUIRE(claims.claim({{.target = EntityId{7}}, Tick{5s}, 300}));
    const ScoredKill other{{.target = EntityId{8}}, Tick{5s}, 100};
    CHECK(claims.confirm(std::array{other}, {}, {.kills = 1, .score = 100}).size() == 1);
    claims.close(Tick{7s});
    CHECK((claims.agreement().agreed == 1 && claims.agreement().total == 2));
}

TEST_CASE("a teammate's bolt ends on what it hits, and its sparks are drawn there", "[long]") {
    const auto link = GENERATE(LinkFaults{.lag = 100ms}, reference_bad_link);
    const auto& content = game_content();
    Match match{{.pilots = 3, .stage = "campaign", .link = link, .scenes = true}};
    match.play_for(5s);
    Share sparks;
    Share bolts;
    Scene before;
    match.each_frame = [&] {
        const auto& scene = *match.player(0).scene;
        for (const auto& happening : scene.happenings) {
            if ((happening.kind != Happening::Kind::hit && happening.kind != Happening::Kind::crossfire) ||
                happening.seat == scene.seat) {
                continue;
            }
            const auto target = std::ranges::find(scene.hostiles, happening.id, &HostileView::id);
            const float radius = content[*happening.enemy].radius.as_float();
            sparks.count(target != scene.hostiles.end() &&
                         glm::distance(target->position, happening.position) <= radius);
            // The rounds that this teammate had in the frame before, and has no longer.
            std::optional<float> miss;
            for (const auto& round : before.rounds) {
                if (round.seat == happening.seat && round.kind == RoundKind::bolt &&
                    std::ranges::none_of(scene.rounds, [&](const RoundView& each) {
                        return each.seat == round.seat && each.key == round.key;
                    })) {
                    miss = std::min(miss.value_or(1e9F), glm::distance(round.position, happening.position));
                }
            }
            // A bolt has a radius of its own, which grows with depth, and is last drawn up to half a tick short.
            const auto& laser = content.rules.laser;
            const float reach =
                radius + laser.radius.as_float() + happening.position.z * 0.015F + laser.speed.as_float() / 120;
            if (miss) {
                bolts.count(*miss <= reach);
            }
        }
        before = scene;
    };
    match.play_for(90s);
    CAPTURE(link.lag.count(), sparks.total, bolts.total);
    CHECK(bolts.total > 40);
    CHECK(sparks.ratio() == 1);
    CHECK(bolts.ratio() > 0.95);
}

}  // namespace
}  // namespace sz
