#include "client/app/game.hpp"

#include <thread>

#include <spdlog/spdlog.h>

#include "client/screens/parts.hpp"
#include "common/base/text.hpp"

namespace sz {

Volumes volumes_of(const SoundSettings& sound) {
    const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
    return {share(sound.master), share(sound.effects), share(sound.music)};
}

Game::Game(Display& display, Profile& profile, const PackedContent& content, LinkFaults faults, ShellOptions options)
    : display_{&display},
      settings_{&profile.settings},
      services_{content, profile.folder(), faults},
      replays_{
          replay_folder(profile.folder()), {.files = 10}, [](const std::string& cause) { spdlog::warn("{}", cause); }},
      inspection_{display},
      shell_{services_, profile, content, with_tools(std::move(options))},
      controls_{display, profile.settings},
      content_{content.content},
      audio_{std::in_place, content_, volumes_of(profile.settings.sound)},
      canvas_{display.glyphs()},
      resizes_{display, profile.settings.window},
      full_screen_{profile.settings.picture.full_screen} {}

ShellOptions Game::with_tools(ShellOptions options) {
    options.replays = &replays_;
    options.on_snapshot = [this](const Snapshot& snapshot, std::size_t /*bytes*/) { inspection_.add(snapshot); };
    return options;
}

Game::~Game() {
    controls_.attend(Attention::menu);
    resizes_.flush();
    while (!shell_.wind_down(std::chrono::steady_clock::now())) {
        std::this_thread::sleep_for(5ms);
    }
}

Outcome Game::frame(Instant now, Duration slept) {
    resizes_.update(now);
    if (viewer_) {
        return viewer_frame(now);
    }
    if (const auto before = std::exchange(last_start_, now)) {
        governor_.record(now - *before - slept, display_->refresh_hertz());
    }
    canvas_.begin(display_->pixel_size());
    const auto& input = controls_.poll(now, [&](const SDL_Event& event) { return inspection_.take(event); });
    auto outcome = shell_.frame(canvas_, input, now, governor_.quality());
    inspection_.draw(canvas_.list(), shell_.visit(), services_.faults(), outcome, now);
    controls_.lend_mouse(inspection_.open());
    sound(outcome);
    display_->present(canvas_.list());
    follow(outcome);
    if (outcome.replay) {
        open_viewer(*outcome.replay);
    }
    return outcome;
}

void Game::open_viewer(const std::filesystem::path& file) {
    audio_.reset();
    if (auto replay = Replay::open(file)) {
        viewer_.emplace(*display_, std::move(*replay), view_options(*settings_, Device::keyboard),
                        volumes_of(settings_->sound));
    } else {
        close_viewer(std::unexpected{replay.error()});
    }
}

Outcome Game::viewer_frame(Instant now) {
    std::ignore = shell_.wind_down(now);  // Nobody can see the flight behind the title.
    const auto& input = controls_.poll_beside_tool(now);
    settings_->picture.full_screen ^= input.pressed[Action::full_screen];
    Outcome outcome{.screen = "Replay"};
    if (input.quit) {
        outcome.exit.emplace();
    }
    const auto ended = input.key == MenuKey::back ? Result<>{} : viewer_->frame(now);
    follow(outcome);
    if (ended) {
        close_viewer(*ended);
    }
    return outcome;
}

void Game::close_viewer(const Result<>& result) {
    viewer_.reset();
    audio_.emplace(content_, volumes_of(settings_->sound));
    last_start_.reset();
    if (!result) {
        shell_.tell(unplayable_replay(result.error()));
    }
}

void Game::sound(const Outcome& outcome) {
    audio_->set_volumes(volumes_of(settings_->sound));
    if (outcome.scene != nullptr) {
        audio_->set_content(outcome.content);
        audio_->hear(*outcome.scene);
        controls_.rumble(rumble_of(*outcome.scene));
    } else {
        audio_->play_title();
    }
    for (const auto each : outcome.sounds) {
        audio_->play(each);
    }
}

void Game::follow(const Outcome& outcome) {
    controls_.attend(outcome.attention, outcome.caret, outcome.pointer_home);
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
