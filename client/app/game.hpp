#pragma once

#include "client/app/inspection.hpp"
#include "client/app/real_services.hpp"
#include "client/audio/audio.hpp"
#include "client/platform/controls.hpp"
#include "client/platform/governor.hpp"
#include "client/platform/resize_tracker.hpp"
#include "client/screens/shell.hpp"
#include "client/studio/watcher.hpp"

namespace sz {

[[nodiscard]] Volumes volumes_of(const SoundSettings& sound);

/// Joins the shell to a window, the controls and the speakers.
class Game {
public:
    /// The references must outlive it.
    Game(Display& display, Profile& profile, const PackedContent& content, LinkFaults faults, ShellOptions options);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    /// Frees the pilot's seat, which may take a moment.
    ~Game();

    /// Reads the controls, draws and sounds. `slept` is the time since the last frame in which the caller chose to
    /// rest.
    Outcome frame(Instant now, Duration slept = {});

    [[nodiscard]] const Shell& shell() const { return shell_; }
    [[nodiscard]] const DrawList& last_frame() const { return viewer_ ? viewer_->last_frame() : canvas_.list(); }

private:
    [[nodiscard]] ShellOptions with_tools(ShellOptions options);
    void sound(const Outcome& outcome);
    void follow(const Outcome& outcome);
    void open_viewer(const std::filesystem::path& file);
    Outcome viewer_frame(Instant now);
    void close_viewer(const Result<>& result);

    Display* display_;
    Settings* settings_;
    RealServices services_;
    ReplayShelf replays_;
    Inspection inspection_;
    Shell shell_;
    Controls controls_;
    std::shared_ptr<const Content> content_;
    std::optional<Audio> audio_;             ///< None while the viewer, which has its own, is open.
    std::optional<studio::Watcher> viewer_;  ///< While there is one, it has the window in place of the shell.
    Canvas canvas_;
    ResizeTracker resizes_;
    QualityGovernor governor_;
    std::optional<Instant> last_start_;
    bool full_screen_;
    std::string screen_;
    std::string focus_;
};

}  // namespace sz
