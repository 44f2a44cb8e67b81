#include "tests/client/audio/recording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {
namespace {

double loop_seconds(const Song& song, bool boss) {
    const Arrangement arrangement{song, boss};
    return arrangement.sixteenths() * arrangement.sixteenth_seconds();
}

void put_on(Booth& booth, std::string_view song, bool boss = false) {
    booth.orders.music = {booth.content, booth.content->find<Table::song>(song).value(), boss};
}

/// Pure tones, in which a click or a gap has nowhere to hide.
Content with_drones() {
    return content_with(R"(
        sound.drone = { reverb = 0, layers = [{ attack = 0.02, sustain = true, decay = 0.3 }] }
        song.low.play.tempo = 200
        song.low.track.drone = { sound = "drone", volume = 0.5, step = 16, play = "a", patterns.a = "1---" }
        song.high.track.drone = { sound = "drone", volume = 0.5, step = 16, play = "a", patterns.a = "5---" })");
}

void check_levels(double loops) {
    const std::string name = GENERATE("title", "dawn", "storm", "rift", "abyss", "inferno");
    const bool boss = GENERATE(false, true);
    CAPTURE(name, boss);
    Booth booth{game_content()};
    put_on(booth, name, boss);
    booth.wait(1);
    double quietest = 0;
    double loudest = -100;
    for (int half = 0; half < 2 * loops * loop_seconds((*booth.content)[booth.orders.music.song], boss); ++half) {
        const double level = booth.wait(0.5).decibels();
        quietest = std::min(quietest, level);
        loudest = std::max(loudest, level);
    }
    CHECK(quietest > -37);
    CHECK(loudest < -18);
}

}  // namespace

TEST_CASE("a pattern gives degrees, holds and rests, and can follow the chords") {
    const auto content = content_with(R"(
        [song.tune]
        key = 69
        play.chords = ["14G1", "1111"]
        track.lead = { sound = "lead", step = 2, follow = true, play = "a.", patterns.a = "1-- c ..oE" })");
    const auto& song = content[*content.find<Table::song>("tune")];
    const Arrangement tune{song, false};
    const auto& track = song.tracks[0].value;
    const auto pitch_at = [&](int place) {
        return tune.semitones(track, tune.note_at(track, place).value().degree.value());
    };

    CHECK(tune.note_at(track, 0).value().sixteenths == 6);
    CHECK(std::array{pitch_at(0), pitch_at(6), pitch_at(14), pitch_at(16), pitch_at(32)} ==
          std::array{0, 15, -5, 5, -2});
    CHECK(tune.note_at(track, 12).value().gain < 1);
    for (const int silent : {1, 2, 8, 10, 64}) {
        CHECK_FALSE(tune.note_at(track, silent));
    }
}

TEST_CASE("the game's songs have boss variants, and patterns that fill their sections") {
    for (const auto& [name, song] : game_content().all<Table::song>()) {
        CHECK((name == "title" || song.boss));
        for (const auto& [part, track] : song.tracks) {
            CAPTURE(name, part);
            for (auto [letter, marks] : track.patterns) {
                std::erase(marks, ' ');
                CAPTURE(letter);
                CHECK(sixteenths_per_section % (std::ssize(marks) * track.step) == 0);
            }
        }
    }
}

TEST_CASE("every song starts at an even level, with no dead air") {
    check_levels(0.1);
}

TEST_CASE("every song goes right round at an even level, with no dead air", "[.slow]") {
    check_levels(1.05);
}

TEST_CASE("a loop's seam has no click and no gap") {
    Booth booth{with_drones()};
    put_on(booth, "low");
    const double seam = loop_seconds((*booth.content)[booth.orders.music.song], false);
    const auto music = booth.wait(seam + 1);
    const auto steady = music.between(2, 3);
    CHECK(music.between(seam - 0.2, seam + 0.2).steepest() < 2 * steady.steepest());
    CHECK(music.between(seam - 0.02, seam + 0.02).decibels() > steady.decibels() - 6);
}

TEST_CASE("songs cross-fade without a click or a dip") {
    Booth booth{with_drones()};
    put_on(booth, "low");
    const auto steady = booth.wait(2).between(1.5, 2);
    put_on(booth, "high");
    const auto change = booth.wait(2);
    CHECK(change.steepest() < 2 * steady.steepest());
    for (int tenth = 0; tenth < 20; ++tenth) {
        CHECK(change.between(tenth / 10.0, (tenth + 1) / 10.0).decibels() == Approx(steady.decibels()).margin(1));
    }
    CHECK(change.between(1.5, 2).zero_crossings() == Approx(1.5 * steady.zero_crossings()).margin(3));
}

TEST_CASE("the music suits the run") {
    Booth booth{game_content()};
    auto& run = booth.scene.run;
    const auto chosen = [&] {
        booth.listener.hear(booth.scene, booth.orders);
        return booth.content->name(booth.orders.music.song) + (booth.orders.music.boss ? " boss" : "");
    };
    CHECK(chosen() == "dawn");
    run.boss = BossRef{0};
    CHECK(chosen() == "dawn boss");
    run.phase = Phase::interlude;
    CHECK(chosen() == "dawn");
    run.phase = GENERATE(Phase::lobby, Phase::won, Phase::lost);
    CHECK(chosen() == "title");
}

TEST_CASE("old content rings on when a server sends its own, and is then let go") {
    Booth booth{game_content()};
    booth.record(2);
    const std::weak_ptr<const Content> old = booth.content;
    booth.content = std::make_shared<const Content>(game_content());
    booth.listener.set_content(booth.content);
    booth.scene.content = booth.content.get();
    CHECK(booth.record(0.5).decibels() > -30);
    CHECK_FALSE(old.expired());
    booth.record(1);
    CHECK(old.expired());
}

TEST_CASE("the densest and the emptiest songs stay bounded") {
    auto content = with_drones();
    const SongTrack dense{.sound = *content.find<Table::sound>("run_won"),
                          .volume = decimal(2),
                          .echo = decimal(1),
                          .octave = GENERATE(-3, 3),
                          .follow = true,
                          .stack = {-14, 0, 1, 14},
                          .patterns = {{"a", "gA"}, {"b", " "}, {"long", "-\xff"}},
                          .play = "a",
                          .boss = "b?"};
    auto& song = std::get<Definitions<Song>>(content.tables)[content.find<Table::song>("low")->index].value;
    song = {.key = 84, .play = {.tempo = 200, .chords = {"g?A "}}, .boss = SongForm{}, .tracks = {12, {"", dense}}};
    Booth booth{content};
    const bool boss = GENERATE(false, true);
    put_on(booth, "low", boss);
    const float peak = booth.wait(3).peak();
    CHECK(peak <= Limiter::ceiling + 1e-5F);
    CHECK((peak < 1e-6F) == boss);
}

}  // namespace sz
