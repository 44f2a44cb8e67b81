#include "tests/client/audio/recording.hpp"

#include <limits>

namespace sz {
namespace {

constexpr int scenes_per_second = 60;

std::ptrdiff_t samples_in(double seconds) {
    return 2 * std::lround(seconds * sample_rate);
}

}  // namespace

Recording Recording::between(double from_seconds, double to_seconds) const {
    return {{samples.begin() + samples_in(from_seconds), samples.begin() + samples_in(to_seconds)}};
}

Recording Recording::side(std::size_t channel) const {
    auto copy = *this;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        copy.samples[i] = samples[i - i % 2 + channel];
    }
    return copy;
}

float Recording::peak() const {
    float most = 0;
    for (const float sample : samples) {
        most = std::isnan(sample) ? std::numeric_limits<float>::infinity() : std::max(most, std::abs(sample));
    }
    return most;
}

double Recording::decibels() const {
    double energy = 1e-12;
    for (const float sample : samples) {
        energy += sample * sample;
    }
    return 10 * std::log10(energy / static_cast<double>(samples.size()));
}

float Recording::steepest() const {
    float most = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
        most = std::max(most, std::abs(samples[i] - samples[i - 2]));
    }
    return most;
}

int Recording::zero_crossings() const {
    int count = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) {
        count += (samples[i] > 0) != (samples[i - 2] > 0) ? 1 : 0;
    }
    return count;
}

Booth::Booth(Content heard, Volumes volumes)
    : content{std::make_shared<const Content>(std::move(heard))}, orders{.volumes = volumes} {
    scene.content = content.get();
    scene.seat = Seat{};
    scene.run = {.hull = 100, .max_hull = 100, .phase = Phase::flying, .stage = *content->find<Table::stage>("dawn")};
    for (const auto seat : all_seats) {
        auto& view = scene.ships[seat].emplace();
        view.position = {15 * to_raw(seat), 70};
        view.ship.shield = content->rules.ship.shield;
    }
    wait(0.05);  // The volumes fade in.
}

Recording Booth::record(double seconds, const std::function<void(int frame)>& direct) {
    Recording whole;
    for (int frame = 0; frame < std::ceil(seconds * scenes_per_second); ++frame) {
        if (direct) {
            direct(frame);
        }
        listener.hear(scene, orders);
        scene.happenings.clear();
        scene.seconds += 1.0 / scenes_per_second;
        const auto part = wait(1.0 / scenes_per_second);
        whole.samples.insert(whole.samples.end(), part.samples.begin(), part.samples.end());
    }
    return whole;
}

Recording Booth::wait(double seconds) {
    Recording recording{std::vector<float>(static_cast<std::size_t>(samples_in(seconds)))};
    mixer.obey(orders);
    mixer.render(recording.samples);
    return recording;
}

void Booth::play(std::string_view sound, float semitones) {
    orders.add({.sound = {content, &(*content)[content->find<Table::sound>(sound).value()]}, .semitones = semitones});
}

void add_battle(Scene& scene, int frame, Random& random) {
    using enum Happening::Kind;
    const auto add = [&](Happening::Kind kind, int each_second, std::optional<Seat> seat) {
        const int shifted = frame + (seat ? static_cast<int>(*seat) : 0);
        if (shifted * each_second % scenes_per_second < each_second) {
            const float x = random.uniform(-200, 200);
            const float z = random.uniform(100, 700);
            scene.happenings.push_back({.kind = kind, .position = {x, 70, z}, .seat = seat});
        }
    };
    for (const auto seat : all_seats) {
        add(fired_bolt, 7, seat);
        add(hit, 3, seat);
        add(destroyed, 1, seat);
    }
    add(shot, 40, {});
    add(charging, 10, {});
    add(arrived, 8, {});
}

}  // namespace sz
