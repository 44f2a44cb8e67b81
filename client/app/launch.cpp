#include "client/app/launch.hpp"

#include <fstream>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "client/app/game.hpp"
#include "client/profile/identity.hpp"
#include "client/screens/parts.hpp"
#include "client/studio/editor.hpp"
#include "client/studio/key_watch.hpp"
#include "client/studio/watcher.hpp"
#include "common/content/load.hpp"
#include "common/os/files.hpp"

namespace sz {
namespace {

void log_to_standard_error(bool verbose) {
    spdlog::set_default_logger(spdlog::stderr_logger_mt("strikezone"));
    spdlog::set_pattern("%n: %v");
    spdlog::set_level(verbose ? spdlog::level::debug : spdlog::level::warn);
}

/// Asked for a display that cannot be there, Wayland's library writes an error of its own to standard error.
void spare_wayland_complaint() {
#ifdef __linux__
    if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,kmsdrm,offscreen");
    }
#endif
}

/// With nobody to watch or to press anything, the autopilot shows that the game works.
void plan_sortie(Launch& launch) {
    constexpr double sortie_seconds = 15;
    launch.seconds = launch.seconds.value_or(sortie_seconds);
    launch.shell.autopilot = true;
    launch.shell.destination = launch.shell.destination.value_or(solo_flight());
    if (launch.screenshot.empty()) {
        launch.screenshot = launch.data_folder / "sortie.png";
    }
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "dummy");  // The environment can still name another.
    fmt::print("There is no display, so the autopilot flies off screen for {:g} seconds.\n", *launch.seconds);
    std::fflush(stdout);
}

void print_sortie(const Shell& shell, const std::filesystem::path& screenshot) {
    if (const auto room = shell.room()) {
        const auto& run = room->state.run;
        const auto report = shell.report();
        fmt::print("Squad score {}, carrier's hull {} of {}. The pilot's kills: {}, bombs: {}, hits taken: {}.\n",
                   with_commas(run.score), run.hull, run.max_hull, report.kills, report.bombs_dropped,
                   report.hits_taken);
    }
    fmt::print("Screenshot: {}\n", std::filesystem::absolute(screenshot).string());
}

/// Waiting for the screen is not to be relied on, so the loop keeps a pace of its own, just ahead of the screen's.
Duration shortest_frame(const Display& display) {
    return Duration{980ms} / std::max(display.refresh_hertz(), 60);
}

/// Takes the time, and how much of that since the last frame was spent asleep. Gives something when it is time to quit.
using Frame = std::function<std::optional<Result<>>(Instant, Duration)>;

Result<> run_frames(const Frame& frame, const Display& display, const Launch& launch, std::vector<Duration>& frames) {
    constexpr std::size_t most_frames_kept = 1 << 20;
    const auto start = std::chrono::steady_clock::now();
    Duration slept{};
    for (auto now = start;;) {
        if (const auto exit = frame(now, slept)) {
            return *exit;
        }
        if (launch.seconds && now - start >= Seconds{*launch.seconds}) {
            return {};
        }
        const auto drawn = std::chrono::steady_clock::now();
        std::this_thread::sleep_until(now + shortest_frame(display));
        const auto before = std::exchange(now, std::chrono::steady_clock::now());
        slept = now - drawn;
        if (!launch.report.empty() && frames.size() < most_frames_kept) {
            frames.push_back(now - before);
        }
    }
}

Result<> play_in(Display& display, Profile& profile, const Launch& launch) {
    Game game{display, profile, launch.content, launch.faults, launch.shell};
    std::vector<Duration> frames;
    auto result =
        run_frames([&](Instant now, Duration slept) { return game.frame(now, slept).exit; }, display, launch, frames);
    const auto& destination = launch.shell.destination;
    if (result && launch.seconds && destination && game.shell().report().joined == 0) {
        result = failure("no answer from {} before the time was up", destination->purpose == Purpose::guest
                                                                         ? host_and_port(destination->address)
                                                                         : "the game's own server");
    }
    // These are written after a failure too, and the first cause is the one that is told.
    const auto also = [&](const Result<>& next) { result = result ? next : result; };
    if (!launch.report.empty()) {
        also(write_file(launch.report, to_json(game.shell().report(), frames) + "\n", Readers::anyone));
    }
    if (!launch.screenshot.empty()) {
        also(display.save_png(game.last_frame(), launch.screenshot));
    }
    if (result && display.unseen()) {
        print_sortie(game.shell(), launch.screenshot);
    }
    return result;
}

/// Opens a tool's window, and hands `use` that and the player's own files.
Result<> with_tool_window(const Launch& launch, const std::string& title,
                          const std::function<Result<>(Display&, const Profile&)>& use) {
    log_to_standard_error(launch.verbose);
    spare_wayland_complaint();
    auto display = Display::open(
        {.title = title, .size = launch.size.value_or(DisplayOptions{}.size), .fit_screen = !launch.size});
    if (!display) {
        return std::unexpected{display.error()};
    }
    if (display->unseen() && !launch.seconds) {
        return failure("there is no display; to draw off screen, give --seconds and --screenshot");
    }
    return use(*display, Profile{launch.data_folder, spell_control});
}

Result<> run_tool(const Frame& frame, const DrawList& last_frame, Display& display, const Launch& launch) {
    std::vector<Duration> frames;
    const auto result = run_frames(frame, display, launch, frames);
    return result && !launch.screenshot.empty() ? display.save_png(last_frame, launch.screenshot) : result;
}

/// The game itself, in the editor's window, until the pilot leaves the room. It has the player's settings and a data
/// folder of its own, so it leaves no mark on their progress or scores.
Result<> play_trial(Display& display, const Profile& player, const studio::Trial& trial) {
    studio::KeyWatch way_back{SDL_SCANCODE_F6};
    const auto content = pack_content(trial.content);
    if (!content) {
        return std::unexpected{content.error()};
    }
    Profile profile{player.folder() / "trial", spell_control};
    profile.settings = player.settings;
    Game game{display,
              profile,
              *content,
              {},
              {.identity = KeyPair::generate(), .destination = Destination{.wish = trial.wish}}};
    std::vector<Duration> frames;
    return run_frames(
        [&](Instant now, Duration slept) -> std::optional<Result<>> {
            const auto outcome = game.frame(now, slept);
            if (game.shell().visit() == nullptr && !outcome.complaints.empty()) {
                return std::unexpected{outcome.complaints.front()};
            }
            return game.shell().visit() == nullptr || way_back.was_pressed() ? Result<>{} : outcome.exit;
        },
        display, {}, frames);
}

}  // namespace

Result<> watch(const Launch& launch, std::filesystem::path file) {
    if (file.empty()) {
        const auto kept = ReplayShelf::list(replay_folder(launch.data_folder));
        if (kept.empty()) {
            return failure("there is no replay in {} yet: fly a run, or name a file",
                           replay_folder(launch.data_folder).string());
        }
        file = kept.front();
    }
    auto replay = Replay::open(file);
    if (!replay) {
        return std::unexpected{replay.error()};
    }
    return with_tool_window(launch, "Strikezone - Replay", [&](Display& display, const Profile& profile) {
        studio::Watcher watcher{display, std::move(*replay), view_options(profile.settings, Device::keyboard),
                                volumes_of(profile.settings.sound)};
        return run_tool([&](Instant now, Duration /*slept*/) { return watcher.frame(now); }, watcher.last_frame(),
                        display, launch);
    });
}

Result<> edit(const Launch& launch, std::filesystem::path folder) {
    if (folder.empty()) {
        folder = launch.data_folder / "content";
    }
    if (std::filesystem::exists(folder) && !std::filesystem::is_directory(folder)) {
        return failure("{} is not a folder", folder.string());
    }
    return with_tool_window(launch, "Strikezone - Editor", [&](Display& display, const Profile& profile) {
        display.set_letterbox(false);
        studio::Editor editor{display, content_folders({}).front(), folder, volumes_of(profile.settings.sound),
                              [&](const studio::Trial& trial) {
                                  display.set_letterbox(true);
                                  auto result = play_trial(display, profile, trial);
                                  display.set_letterbox(false);
                                  return result;
                              }};
        return run_tool([&](Instant now, Duration /*slept*/) { return editor.frame(now); }, editor.last_frame(),
                        display, launch);
    });
}

Result<> play(Launch launch) {
    log_to_standard_error(launch.verbose);
    const auto identity = claim_identity(launch.data_folder);
    if (!identity) {
        return std::unexpected{identity.error()};
    }
    launch.shell.identity = identity->keys;
    launch.shell.problem = identity->problem;
    std::ofstream trace;
    if (!launch.trace.empty()) {
        trace.open(launch.trace);
        if (!trace) {
            return failure("cannot write {}", launch.trace.string());
        }
        launch.shell.trace = [&trace](std::string_view line) { trace << line << '\n' << std::flush; };
    }

    spare_wayland_complaint();
    Profile profile{launch.data_folder, spell_control};
    const auto& window = profile.settings.window;
    auto display = Display::open({.size = launch.size.value_or(glm::ivec2{window.width, window.height}),
                                  .fit_screen = !launch.size,
                                  .full_screen = profile.settings.picture.full_screen && !launch.size});
    if (!display) {
        return std::unexpected{display.error()};
    }
    if (display->unseen() && launch.shell.ask_first) {
        return failure("there is no display on which to ask about the link");
    }
    if (display->unseen()) {
        plan_sortie(launch);
    }
    spdlog::debug("steering [{}]", control_names(profile.settings.keys, Device::keyboard).steer);
    launch.shell.unattended = launch.seconds.has_value();
    return play_in(*display, profile, launch);
}

}  // namespace sz
