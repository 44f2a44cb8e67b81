#include <thread>

#include <fmt/core.h>

#include "client/view/effects.hpp"
#include "client/view/instruments.hpp"
#include "client/view/wrecks.hpp"
#include "tests/client/view/easel.hpp"
#include "tests/client/view/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/match.hpp"

namespace sz {
namespace {

/// A stage and a boss with the longest words that content may have, and the heaviest mesh.
const Content& extreme_content() {
    static const auto content = [] {
        std::string parts;
        for (int i = 0; i < 48; ++i) {
            parts +=
                "{ points = [[16, 16, -16], [3, 0, 2], [0, 9, 1], [0, 0, 0]], sides = 16, both = true, ring = 16, pair "
                "= true, lamp = 2 },\n";
        }
        return content_with(fmt::format(R"(
            [mesh.heavy]
            part = [{0}]
            [enemy.heavy]
            model = {{ mesh = "heavy", colour = "#ffffff", size = 1000 }}
            radius = 300
            health = 10
            [path.still]
            duration = 9
            points = [[0, 100, 500], [9, 100, 500]]
            loop = true
            [boss.wordy]
            title = "{1}"
            part.core = {{ enemy = "swarm_bug" }}
            part.wing = {{ enemy = "swarm_dart", offset = [90, 0, 0], wreck = {{ mesh = "mite", colour = "#ff0000", size = 30 }} }}
            phase = [{{ path = "still", targets = ["core"], say = "{2}" }}]
            [stage.wordy]
            sky = "storm"
            song = "dawn"
            step = [
                {{ say = "{{fire}} fires" }},
                {{ scenery = {{ model = {{ mesh = "island", colour = "#ffffff", size = 90 }}, at = [300, 0], count = 200, every = 0.25 }} }},
            ])",
                                        parts, std::string(60, 'W'),
                                        std::string(80, 'W') + " " + std::string(79, 'M')));
    }();
    return content;
}

void check_texts_are_clear(const DrawList& list) {
    for (const auto& text : list.texts) {
        CAPTURE(text.text);
        CHECK(Box{0, 0, list.size.x, list.size.y}.holds(text.box));
        for (const auto& other : list.texts) {
            if (&other != &text && other.box.overlaps(text.box.grown(-0.01F))) {
                FAIL_CHECK("it overlaps " << other.text);
            }
        }
    }
}

bool is_drawable(const Layer& layer) {
    return std::ranges::all_of(layer.vertices, [](const Vertex& each) {
        return std::isfinite(each.place.x + each.place.y) && each.texel == glm::clamp(each.texel, 0.0F, 1.0F);
    });
}

}  // namespace

TEST_CASE("no text overlaps or leaves the frame, at any shape of window and size of text") {
    const auto window =
        GENERATE(glm::ivec2{640, 480}, glm::ivec2{1280, 720}, glm::ivec2{1680, 720}, glm::ivec2{2560, 720});
    const auto& content = extreme_content();
    Easel easel{content, window};
    auto scene = busy_scene(content, 10);
    scene.run.score = score_limit;
    scene.run.chain = 500;
    scene.run.spare_ships = 100;
    scene.run.boss = content.find<Table::boss>("wordy");
    scene.run.boss_phase_since = scene.tick - 1s;
    for (auto& pilot : scene.ships.each) {
        pilot->name = "Żółć" + std::string(20, 'W');
        pilot->ship.rapid_until = pilot->ship.spread_until = scene.tick + 100s;
    }
    scene.ships[Seat{0}]->ship.shield = scene.ships[Seat{1}]->ship.shield = 0;
    scene.ships[Seat{2}]->away = true;

    for (const float scale : {min_text_scale, 1.0F, max_text_scale}) {
        CAPTURE(window.x, scale);
        easel.options.text_scale = scale;
        check_texts_are_clear(easel.draw(scene));
        CHECK(easel.shows("999,999,999,999"));
        CHECK(easel.shows("MISSILES"));
        CHECK(easel.shows("AWAY"));
    }
}

TEST_CASE("the mouse finds the aim whose reticle is under it, even in a bank") {
    Easel easel{game_content(), {1720, 720}};
    auto scene = quiet_scene(game_content());
    scene.ships[Seat{0}]->velocity = {150, 0};
    easel.play(scene, 1s);

    const auto point = easel.view.point_of({0.3F, 0});

    CHECK(point.x == Approx(860 + 240).margin(3));
    CHECK(point.y < 288 - 15);
    CHECK(glm::distance(easel.view.aim_through(point), {0.3F, 0}) < 1e-4F);

    easel.options.roll = false;
    easel.play(scene, Ticks{1});
    CHECK(easel.view.point_of({0.3F, 0}).y == Approx(288));
}

TEST_CASE("a stage's words name the player's own controls, and go away") {
    const auto& content = extreme_content();
    Easel easel{content};
    easel.options.controls.fire = "Right trigger";
    auto scene = quiet_scene(content);
    scene.run.stage = *content.find<Table::stage>("wordy");
    scene.cues = {{scene.run.stage, 0, scene.tick}};

    easel.play(scene, 1s);
    CHECK(easel.shows("Right trigger fires"));
    easel.play(scene, 5s);
    CHECK_FALSE(easel.shows("fires"));
    CHECK(with_controls("{roll}{roll}", {.roll = "{roll}!"}) == "{roll}!{roll}!");
}

TEST_CASE("with the instruments off there is only the world") {
    Easel easel;
    easel.options.instruments = false;

    const auto& list = easel.draw(busy_scene(game_content(), 10));

    CHECK(list.overlay.vertices.empty());
    CHECK(list.texts.empty());
    CHECK(list.world_bottom == layout_height);
    CHECK(list.world.vertices.size() > 5000);
}

TEST_CASE("a kill bursts, stands still in a pause, and is gone in a few seconds") {
    Easel easel;
    Easel undisturbed;
    auto scene = quiet_scene(game_content());
    auto quiet = scene;
    scene.happenings = {{.kind = Happening::Kind::destroyed,
                         .position = {0, 80, 300},
                         .seat = Seat{0},
                         .enemy = game_content().find<Table::enemy>("swarm_bug")}};
    scene.kills = {{{0, 80, 300}, *scene.happenings[0].enemy, 250}};

    const auto burst = easel.play(scene, Ticks{10}).world;
    CHECK(burst.vertices.size() > undisturbed.play(quiet, Ticks{10}).world.vertices.size() + 200);
    CHECK(easel.shows("+250"));
    CHECK(same_triangles(easel.draw(scene).world, burst));
    CHECK(same_triangles(easel.play(scene, 3s).world, undisturbed.play(quiet, 3s).world));
}

TEST_CASE("the screen flashes at most three times a second, and not at all with flashes off") {
    const bool allowed = GENERATE(true, false);
    const auto& content = game_content();
    const ViewOptions options{.flashes = allowed};
    auto scene = quiet_scene(content);
    scene.happenings = {{.kind = Happening::Kind::nova, .seat = Seat{0}}};
    Sculptures sculptures{content};
    Effects effects;

    int flashes = 0;
    for (int frame = 0; frame < 3 * 60; ++frame) {
        const float before = effects.reactions().flash.b;
        effects.update(
            sculptures,
            {scene, content, options, detail_of(Quality::high), nullptr, {}, {1280, 720}, {}, 0, 1.0F / 60, 0, 0});
        flashes += effects.reactions().flash.b > before ? 1 : 0;
    }

    CHECK(flashes <= (allowed ? 9 : 0));
    CHECK(flashes >= (allowed ? 1 : 0));
}

TEST_CASE("a hit shakes the world only if shaking is on") {
    Easel easel;
    easel.options.shake = GENERATE(true, false);
    easel.options.roll = false;
    auto scene = quiet_scene(game_content());
    const auto sky_corner = easel.draw(scene).world.vertices.front().place;

    scene.happenings = {{.kind = Happening::Kind::struck, .seat = Seat{0}, .amount = 20, .from = {4, 0, 0}}};

    CHECK((easel.play(scene, Ticks{3}).world.vertices.front().place != sky_corner) == easel.options.shake);
}

TEST_CASE("a boss's destroyed part leaves a wreck that moves with the rest") {
    const auto& content = extreme_content();
    const ViewOptions options;
    auto scene = quiet_scene(content);
    scene.run.boss = content.find<Table::boss>("wordy");
    scene.hostiles = {hostile_at(content, "swarm_dart", {-20, 100, 500})};
    scene.hostiles[0].part = 0;
    Sculptures sculptures{content};
    std::vector<Figure> figures;

    Wrecks{}.add_to(figures, sculptures,
                    {scene, content, options, detail_of(Quality::high), nullptr, {}, {1280, 720}, {}, 0, 0, 0, 0});

    REQUIRE(figures.size() == 1);
    CHECK(figures[0].position == glm::vec3{70, 100, 500});
}

TEST_CASE("wrecks keep to the boss's path when no living part does") {
    const auto& content = extreme_content();
    const ViewOptions options;
    auto scene = quiet_scene(content);
    scene.run.boss = content.find<Table::boss>("wordy");
    Sculptures sculptures{content};
    std::vector<Figure> figures;

    Wrecks{}.add_to(figures, sculptures, {scene, content, options, detail_of(Quality::high)});

    REQUIRE(figures.size() == 1);
    CHECK(glm::distance(figures[0].position, {94, 100, 500}) < 6);
}

TEST_CASE("a free camera puts what it faces in the middle, and shows all eight ships") {
    const glm::vec2 gaze{GENERATE(-3.0F, 0.0F, 1.2F), -0.4F};
    const auto camera = Camera::free({50, 200, 300}, gaze, {640, 360});
    const glm::vec3 way{std::sin(gaze.x) * std::cos(gaze.y), std::sin(gaze.y), std::cos(gaze.x) * std::cos(gaze.y)};
    CHECK(glm::distance(camera.project(camera.eye + way * 100.0F).place, {640, 360}) < 0.01F);
    CHECK(camera.depth_of(camera.eye - way) < 0);
    CHECK(camera.project(camera.eye + glm::vec3{way.x, 0, way.z} * 100.0F).place.y ==
          Approx(camera.on_sky({}).y).margin(0.01));

    Easel easel;
    easel.options = {.instruments = false, .vantage = Vantage{way * -600.0F, gaze}};
    auto scene = quiet_scene(game_content(), max_seats);
    scene.seat.reset();
    for (const auto seat : all_seats) {
        const auto with_it = easel.draw(scene).world;
        CHECK(is_drawable(with_it));
        scene.ships[seat].reset();
        CHECK(easel.draw(scene).world.vertices.size() < with_it.vertices.size());
    }
}

TEST_CASE("a new sector's sky is baked while frames go on, and then takes the old one's place") {
    Easel easel;
    auto scene = quiet_scene(game_content());
    const bool paused = GENERATE(false, true);
    const auto sky_shown = [&] {
        return (paused ? easel.draw(scene) : easel.play(scene, Ticks{1})).world.batches.at(1).picture;
    };
    const auto first = sky_shown();

    scene.run.stage = *game_content().find<Table::stage>("inferno");
    CHECK(sky_shown() == first);
    for (int frame = 0; frame < 1'000'000 && sky_shown() == first; ++frame) {
        std::this_thread::yield();
    }
    easel.play(scene, paused ? 0s : 1s);

    CHECK(sky_shown() != first);
    CHECK(first.use_count() == 1);
}

TEST_CASE("the heaviest content and a flood of happenings still make a bounded frame") {
    const auto& content = extreme_content();
    Easel easel{content};
    auto scene = quiet_scene(content, 2);
    scene.run.stage = *content.find<Table::stage>("wordy");
    scene.cues.assign(max_cues, {scene.run.stage, 1, Tick{}});
    for (int i = 0; i < max_hostiles; ++i) {
        scene.hostiles.push_back(hostile_at(content, "heavy", {0, i % 200 - 50, i * 4 - 10}, i));
        scene.happenings.push_back(
            {.kind = static_cast<Happening::Kind>(i % (static_cast<int>(Happening::Kind::run_lost) + 1)),
             .position = scene.hostiles.back().position,
             .seat = i % 3 == 0 ? std::nullopt : std::optional{all_seats[i % max_seats]},
             .enemy = i % 5 == 0 ? std::nullopt : std::optional{scene.hostiles.back().kind}});
    }

    const auto& list = easel.play(scene, Ticks{2});

    CHECK(list.world.vertices.size() < 400'000);
    CHECK(is_drawable(list.world));
    CHECK(is_drawable(list.overlay));
}

TEST_CASE("real play draws cleanly, and each lower quality draws less") {
    Match match{{.pilots = 3, .scenes = true}};
    Easel easel;
    std::array<std::size_t, 3> triangles{};
    match.play_for(5s);

    for (int frame = 0; frame < 90; ++frame) {
        match.play_for(40ms);
        easel.options.quality = static_cast<Quality>(frame % 3);
        const auto& list = easel.draw(*match.player(0).scene);
        triangles[frame % 3] += list.world.indices.size() / 3;
        REQUIRE(is_drawable(list.world));
        check_texts_are_clear(list);
    }

    CHECK(triangles[0] < triangles[1]);
    CHECK(triangles[1] < triangles[2]);
}

}  // namespace sz
