#include <map>

#include <glm/geometric.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

TEST_CASE("a pilot's own steering shows in the very next frame, at any lag") {
    const auto lag = GENERATE(0ms, 200ms, 800ms);
    const int frames_before = GENERATE(0, 1);
    CAPTURE(lag.count(), frames_before);
    Match match{{.link = {.lag = lag}}};
    auto& player = match.join(match.invitation(), ClientOptions{});
    match.play_for(8s + frames_before * tick_duration / 2);
    const auto before = *player.scene->ships[Seat{0}];

    player.client.steer({.steer = {max_steer, 0}, .aim = {70, 0}});
    match.frame();
    CHECK(player.scene->ships[Seat{0}]->position.x > before.position.x);
    CHECK(player.scene->ships[Seat{0}]->aim.x == Approx(0.1));
}

TEST_CASE("a tap between two ticks still fires") {
    Match match{{}};
    auto& player = match.join(match.invitation(), ClientOptions{});
    match.play_for(2s);
    player.client.steer({.bomb = true});
    player.client.steer({});
    match.play_for(1s);
    CHECK(match.report().bombs_dropped == 1);
}

TEST_CASE("teammates move without jumps on the reference bad link", "[long]") {
    Match match{{.seed = GENERATE(1U, 2U), .pilots = 4, .link = reference_bad_link, .scenes = true}};
    match.play_for(5s);
    PerSeat<std::optional<glm::vec2>> before;
    float longest_step = 0;
    match.each_frame = [&] {
        const auto& scene = *match.player(0).scene;
        for (const auto seat : all_seats) {
            if (scene.ships[seat] && seat != scene.seat) {
                const auto position = scene.ships[seat]->position;
                const auto step = glm::abs(position - before[seat].value_or(position));
                longest_step = std::max({longest_step, step.x, step.y});
                before[seat] = position;
            }
        }
    };
    match.play_for(60s);
    const float top_speed_step = game_content().rules.ship.speed.as_float() / 120;
    CAPTURE(longest_step, top_speed_step);
    CHECK(longest_step > 0.9 * top_speed_step);
    CHECK(longest_step < 1.5 * top_speed_step);
}

TEST_CASE("a correction fades, and does not snap") {
    Match match{{.link = {.lag = 100ms}}};
    auto& player = match.join(match.invitation(), ClientOptions{});
    match.play_for(6s);
    float last = 0;
    float longest_step = 0;
    match.each_frame = [&] {
        const float x = player.scene->ships[Seat{0}]->position.x;
        longest_step = std::max(longest_step, std::abs(x - std::exchange(last, x)));
    };
    player.tamper = [](Outbox& outbox) { outbox.clear(); };
    player.client.steer({.steer = {max_steer, 0}});
    match.play_for(400ms);
    player.client.steer({});
    match.play_for(400ms);
    player.tamper = nullptr;
    match.play_for(2s);
    CHECK(match.report().ship.ratio() < 1);
    CHECK(longest_step < 2);
    CHECK(last == Approx(match.state().crew[Seat{0}]->flight.position.x.as_float()).margin(0.01));
}

TEST_CASE("on the reference bad link each hit, kill and blow is shown exactly once") {
    using Kind = Happening::Kind;
    constexpr Seat seat{0};
    std::map<Kind, int> shown;
    std::map<Kind, int> judged;
    std::map<EntityId, int> bursts;
    std::set<EntityId> destroyed;
    Tick counted{};
    const auto count_verdicts = [&](const Snapshot& snapshot, std::size_t /*bytes*/) {
        const auto* delta = std::get_if<Delta>(&snapshot);
        for (const auto& [tick, event] : delta != nullptr ? delta->events : decltype(delta->events){}) {
            const auto* hit = tick > counted ? std::get_if<Hit>(&event) : nullptr;
            const auto* struck = tick > counted ? std::get_if<Struck>(&event) : nullptr;
            judged[Kind::hit] += hit != nullptr && hit->seat == seat && hit->damage > 0 && hit->round ? 1 : 0;
            judged[Kind::struck] += struck != nullptr && struck->seat == seat && struck->damage > 0 ? 1 : 0;
        }
        counted = delta != nullptr ? delta->sample.tick : counted;
    };
    Match match{{.link = reference_bad_link}};
    auto& player =
        match.join(match.invitation(), ClientOptions{.autopilot = Autopilot{1}, .on_snapshot = count_verdicts});
    REQUIRE(match.play_until([&] { return player.scene != nullptr; }));
    for (int i = 0; i < 3; ++i) {
        match.join();
    }
    match.each_frame = [&] {
        for (const auto& happening : player.scene->happenings) {
            shown[happening.kind == Kind::crossfire ? Kind::hit : happening.kind] += happening.seat == seat ? 1 : 0;
            bursts[happening.id] += happening.kind == Kind::destroyed ? 1 : 0;
        }
        for (const auto& hostile : match.state().hostiles) {
            if (hostile.ends && !game_content()[hostile.kind].is_pickup()) {
                destroyed.insert(hostile.id);
            }
        }
    };
    match.play_for(60s);
    for (int i = 0; i < match.player_count(); ++i) {  // Hold fire, until the server has caught up with what was shown.
        match.client(i).set_autopilot({});
        match.client(i).steer({});
    }
    match.play_for(3s);

    // A hit that was shown and never confirmed is no repeat. A late verdict on something already gone shows nowhere.
    const auto report = player.client.report();
    const auto mistaken = report.hit.total - report.hit.agreed;
    CHECK(judged[Kind::hit] > 100);
    CHECK(shown[Kind::hit] == Approx(judged[Kind::hit]).margin(mistaken + 1));
    CHECK(shown[Kind::struck] == Approx(judged[Kind::struck]).margin(1));
    CHECK(std::ranges::all_of(bursts, [](const auto& entry) { return entry.second <= 1; }));
    CHECK(std::ranges::count_if(bursts, [](const auto& entry) { return entry.second == 1; }) ==
          Approx(destroyed.size()).margin(2));
}

TEST_CASE("the input margin is small on a clean link, and rises under loss") {
    const float loss = GENERATE(0.F, 5.F);
    Match match{{.pilots = 1, .link = {.lag = 100ms, .loss_percent = loss}, .scenes = true}};
    match.play_for(15s);
    const auto sample = match.client(0).link_history().back();
    CHECK(sample.margin_ticks == Approx(loss > 0 ? 6 : 2).margin(0.6));
    CHECK(sample.round_trip_ms == Approx(100).margin(35));
    CHECK((sample.loss_percent > 0) == (loss > 0));
}

TEST_CASE("the trace names a rule that was changed on one side only") {
    const std::string rule = GENERATE("none", "ship", "laser");
    auto changed = game_content();
    changed.rules.ship.agility += rule == "ship" ? 5 : 0;
    changed.rules.laser.damage += rule == "laser" ? 1 : 0;

    Match match{{}};
    auto invitation = match.invitation();
    invitation.content.content = std::make_shared<const Content>(changed);  // Under the unchanged content's hash.
    std::string trace;
    match.join(invitation,
               ClientOptions{.autopilot = Autopilot{1}, .trace = [&](std::string_view line) { trace += line; }});
    match.play_for(8s);

    CHECK(trace.empty() == (rule == "none"));
    CHECK(trace.contains(R"("entity":"ship 0","rule":"ship","field":"flight/velocity/x","predicted":)") ==
          (rule == "ship"));
    CHECK(trace.contains(R"("rule":"laser","field":"damage","predicted":11,"actual":10})") == (rule == "laser"));
}

}  // namespace
}  // namespace sz
