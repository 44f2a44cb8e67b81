#pragma once

#include "client/audio/audio.hpp"
#include "client/link/replay_player.hpp"
#include "client/studio/controls.hpp"
#include "client/studio/inspector.hpp"
#include "client/studio/projector.hpp"

namespace sz::studio {

/// The window of `strikezone watch`.
class Watcher {
public:
    /// The display must outlive it.
    Watcher(Display& display, Replay replay, ViewOptions look, Volumes volumes);

    /// Gives something when it is time to quit.
    [[nodiscard]] std::optional<Result<>> frame(Instant now);
    [[nodiscard]] const DrawList& last_frame() const { return canvas_.list(); }

private:
    [[nodiscard]] double length() const { return Seconds{player_.replay().end() - player_.replay().start()}.count(); }
    /// Gives the share of the window's height that is left above it.
    [[nodiscard]] float draw_bar(const Scene& scene);
    void choose_camera(const Scene& scene);
    void move_free_camera();
    void toggle_inspector();
    void audit_snapshots();
    void log_changes(const Scene& scene);

    Display* display_;
    ReplayPlayer player_;
    ViewOptions look_;
    Gui gui_;
    Canvas canvas_;
    Projector projector_;
    Audio audio_;
    Playhead playhead_{.playing = true};
    std::optional<Instant> last_frame_;
    std::optional<Seat> seat_;
    bool closing_ = false;
    bool free_ = false;
    Vantage vantage_{.eye = {0, 170, -220}, .gaze = {0, -0.2F}};
    std::optional<Inspector> inspector_;
    Tick audited_{};
    std::string logged_;
};

}  // namespace sz::studio
