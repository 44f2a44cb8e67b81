#include <set>

#include "client/audio/happenings.hpp"
#include "tests/client/audio/recording.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/content.hpp"

namespace sz {
namespace {

using Kind = Happening::Kind;
constexpr int kind_count = static_cast<int>(Kind::run_lost) + 1;

Recording sound_of(const Happening& happening) {
    Booth booth{game_content(), effects_only};
    booth.scene.happenings = {happening};
    return booth.record(0.5);
}

double lean_to_left(const Recording& recording) {
    return recording.side(0).decibels() - recording.side(1).decibels();
}

}  // namespace

TEST_CASE("every kind of happening has a sound of its own") {
    std::set<std::string_view> names;
    for (int number = 0; number < kind_count; ++number) {
        const auto kind = static_cast<Kind>(number);
        CAPTURE(hearing_of(kind).sound);
        CHECK(names.insert(hearing_of(kind).sound).second);
        CHECK(sound_of({.kind = kind, .position = {0, 70, 200}, .seat = Seat{}}).peak() > 0.04F);
    }
}

TEST_CASE("every menu sound is heard") {
    Booth booth{game_content()};
    booth.listener.play(static_cast<MenuSound>(GENERATE(range(std::size_t{0}, names_of(MenuSound{}).size()))),
                        booth.orders);
    CHECK(booth.wait(0.2).peak() > 0.05F);
}

TEST_CASE("every recipe is audible, needs no limiting alone, and dies away") {
    for (const auto& [name, sound] : game_content().all<Table::sound>()) {
        CAPTURE(name);
        Booth booth{game_content()};
        booth.play(name);
        const auto recording = booth.wait(6);
        CHECK(recording.peak() > 0.04F);
        CHECK(recording.peak() < 0.99F * Limiter::ceiling);
        CHECK(recording.between(5.8, 6).decibels() < -70);
    }
}

TEST_CASE("left is left, and far is faint") {
    const auto burst_at = [](float x, float z) { return sound_of({.kind = Kind::destroyed, .position = {x, 70, z}}); };
    CHECK(lean_to_left(burst_at(-120, 200)) > 4);
    CHECK(lean_to_left(burst_at(120, 200)) < -4);
    CHECK(std::abs(lean_to_left(burst_at(0, 200))) < 1);
    CHECK(burst_at(0, 1000).decibels() < burst_at(0, 100).decibels() - 6);
    CHECK(lean_to_left(sound_of({.kind = Kind::struck, .seat = Seat{}, .from = {-6, 0, 0}})) > 4);
}

TEST_CASE("a teammate's guns are quieter than one's own, and come from their ship") {
    const auto own = sound_of({.kind = Kind::fired_bolt, .seat = Seat{0}});
    const auto theirs = sound_of({.kind = Kind::fired_bolt, .seat = Seat{3}});
    CHECK(theirs.decibels() < own.decibels() - 8);
    CHECK(lean_to_left(theirs) < -3);
}

TEST_CASE("lasers vary in pitch from shot to shot") {
    Booth booth{game_content(), effects_only};
    std::set<int> pitches;
    for (int shot = 0; shot < 20; ++shot) {
        booth.play("fired_bolt");
        pitches.insert(booth.wait(0.5).between(0.01, 0.06).zero_crossings());
    }
    CHECK(pitches.size() > 10);
    CHECK(*pitches.rbegin() > 1.5 * *pitches.begin());
}

TEST_CASE("an enemy speaks with its own voice") {
    auto content = game_content();
    const auto voice = *content.find<Table::sound>("voice_queen");
    std::get<Definitions<Enemy>>(content.tables)[0].value.voice = voice;
    Booth booth{content};
    booth.scene.happenings = {{.kind = Kind::arrived, .enemy = EnemyRef{0}}};
    booth.listener.hear(booth.scene, booth.orders);
    REQUIRE(booth.orders.effects.size() == 1);
    CHECK(booth.orders.effects[0].sound.get() == &(*booth.content)[voice]);
}

TEST_CASE("the reference battle leaves headroom") {
    Booth booth{game_content()};
    Random random{1};
    const auto battle = booth.record(10, [&](int frame) { add_battle(booth.scene, frame, random); });
    CHECK(battle.decibels() > -24);
    CHECK(battle.decibels() < -15);
}

TEST_CASE("everything at once neither clips nor takes more voices") {
    Booth booth{game_content()};
    const auto din = booth.record(3, [&](int /*frame*/) {
        CHECK(booth.mixer.effect_voices() <= Mixer::max_effect_voices);
        for (int i = 0; i < 1000; ++i) {
            booth.scene.happenings.push_back({.kind = static_cast<Kind>(i % kind_count), .seat = Seat{}});
        }
    });
    CHECK(din.peak() > 0.85F);
    CHECK(din.peak() <= Limiter::ceiling + 1e-5F);
}

TEST_CASE("a stolen voice fades without a click, and only for something more important") {
    const auto content = std::make_shared<const Content>(content_with(R"(
        sound.hum = { layers = [{ pitch = [100], attack = 0.01, hold = 4 }] }
        sound.hush = { layers = [{ volume = 0, hold = 4 }] })"));
    const auto recipe = [&](std::string_view name) {
        return std::shared_ptr<const Sound>{content, &(*content)[*content->find<Table::sound>(name)]};
    };
    const auto urgency = GENERATE(Urgency::background, Urgency::own);
    Voices voices{1};
    voices.start({.sound = recipe("hum"), .urgency = Urgency::world});
    Recording recording;
    for (int block = 0; block < 100; ++block) {
        if (block == 43) {  // At a crest of the hum.
            voices.start({.sound = recipe("hush"), .urgency = urgency});
        }
        Bus bus;
        voices.render(bus);
        for (const float sample : bus.dry.left) {
            recording.samples.insert(recording.samples.end(), 2, sample);
        }
    }
    CHECK(recording.steepest() < 0.015F);
    CHECK((recording.between(0.1, 0.14).peak() == 0) == (urgency == Urgency::own));
}

TEST_CASE("the most extreme recipes stay bounded") {
    const auto seed = GENERATE(range(1, 30));
    CAPTURE(seed);
    Random random{static_cast<std::uint64_t>(seed)};
    const auto either = [&](double low, double high) { return decimal(random.chance(50) ? low : high); };
    auto content = game_content();
    for (auto& [name, sound] : std::get<Definitions<Sound>>(content.tables)) {
        sound = {.volume = decimal(2), .vary = decimal(12), .reverb = decimal(1), .gap = {}};
        while (sound.layers.size() < max_sound_layers) {
            // Unlike a function's arguments, the elements of a braced list are evaluated in order.
            sound.layers.push_back({
                .wave = static_cast<Waveform>(random.between(0, 4)),
                .volume = decimal(2),
                .pitch = {either(20, 16000), either(20, 16000)},
                .glide = either(0.005, 4),
                .filter = static_cast<Passband>(random.between(0, 2)),
                .cutoff = {either(20, 16000), either(20, 16000)},
                .resonance = either(0, 1),
                .drive = either(0, 10),
                .fm = {either(0, 12), either(0, 12)},
                .vibrato = {either(0, 100), either(0, 100)},
                .tremolo = {either(0, 100), either(0, 100)},
                .attack = either(0.001, 4),
                .decay = either(0.01, 4),
                .notes = {-36, 36},
                .every = either(0.02, 1),
            });
        }
    }
    Booth booth{content};
    const auto noise = booth.record(0.5, [&](int frame) { add_battle(booth.scene, frame, random); });
    CHECK(noise.peak() > 0.1F);
    CHECK(noise.peak() <= Limiter::ceiling + 1e-5F);
}

TEST_CASE("a happening at an impossible place does not spoil the mix") {
    Booth booth{game_content()};
    booth.scene.happenings = {{.kind = Kind::shot, .position = {std::nanf(""), 0, 0}},
                              {.kind = Kind::destroyed, .position = {HUGE_VALF, 0, HUGE_VALF}}};
    CHECK(booth.record(0.5).peak() < 1);
}

TEST_CASE("each volume silences its own part") {
    const auto loudness = [](Volumes volumes, bool effect) {
        Booth booth{game_content(), volumes};
        if (effect) {
            booth.play("nova");
        }
        return (effect ? booth.wait(1) : booth.record(1)).decibels();
    };
    const bool effect = GENERATE(false, true);
    const double full = loudness({}, effect);
    CHECK(loudness({.master = 0.5F}, effect) == Approx(full - 12).margin(0.1));
    CHECK(loudness({.master = 0}, effect) < -120);
    CHECK((loudness({.effects = 0}, effect) < -120) == effect);
    CHECK((loudness({.music = 0}, effect) < -120) != effect);
}

}  // namespace sz
