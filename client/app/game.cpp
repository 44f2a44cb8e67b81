#include "client/app/game.hpp"

#include <spdlog/spdlog.h>

#include "common/base/text.hpp"

namespace sz {
namespace {

Volumes volumes_of(const SoundSettings& sound) {
    const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
    return {share(sound.master), share(sound.effects), share(sound.music)};
}

}  // namespace

Game::Game(Display& display, Profile& profile, const PackedContent& content, LinkFaults faults, ShellOptions options)
    : display_{&display},
      settings_{&profile.settings},
      services_{content, profile.folder(), faults},
      shell_{services_, profile, content, std::move(options)},
      controls_{display, profile.settings},
      audio_{content.content, volumes_of(profile.settings.sound)},
      canvas_{display.glyphs()},
      full_screen_{profile.settings.picture.full_screen} {}

Game::~Game() {
    controls_.attend(Attention::menu);
    while (!shell_.wind_down(std::chrono::steady_clock::now())) {
        std::this_thread::sleep_for(5ms);
    }
}

Outcome Game::frame(Instant now, Duration slept) {
    if (const auto before = std::exchange(last_start_, now)) {
        governor_.record(now - *before - slept);
    }
    canvas_.begin(display_->pixel_size());
    auto outcome = shell_.frame(canvas_, controls_.poll(now), now, governor_.quality());
    sound(outcome);
    display_->present(canvas_.list());
    follow(outcome);
    return outcome;
}

void Game::sound(const Outcome& outcome) {
    audio_.set_volumes(volumes_of(settings_->sound));
    if (outcome.scene != nullptr) {
        audio_.set_content(outcome.content);
        audio_.hear(*outcome.scene);
        controls_.rumble(rumble_of(*outcome.scene));
    } else {
        audio_.play_title();
    }
    for (const auto each : outcome.sounds) {
        audio_.play(each);
    }
}

void Game::follow(const Outcome& outcome) {
    controls_.attend(outcome.attention, outcome.caret);
    if (const bool wanted = settings_->picture.full_screen; std::exchange(full_screen_, wanted) != wanted) {
        display_->set_full_screen(wanted);
    }
    for (const auto& complaint : outcome.complaints) {
        spdlog::error("{}", clean_text(complaint, 1000));
    }
    if (outcome.deaf) {
        return;
    }
    const bool new_screen = std::exchange(screen_, outcome.screen) != outcome.screen;
    if (new_screen) {
        SDL_SetWindowTitle(display_->window(), fmt::format("Strikezone - {}", screen_).c_str());
    }
    if (std::exchange(focus_, outcome.focus) != outcome.focus || new_screen) {
        spdlog::debug("screen [{}] focus [{}]", screen_, clean_text(focus_, 200));
    }
}

}  // namespace sz
