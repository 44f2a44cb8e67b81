#pragma once

#include "client/link/presenter.hpp"
#include "common/autopilot/autopilot.hpp"
#include "server/world/world.hpp"

namespace sz::studio {

/// Who flies a rehearsal.
struct Cast {
    int pilots = 3;
    bool fights = true;  ///< Otherwise the ships only sit there, and every enemy flies its whole course.
    std::string difficulty;

    bool operator==(const Cast&) const = default;
};

/// Makes a stage of only the fight with a boss, out of the first stage that has it, or else out of `otherwise`.
[[nodiscard]] StageRef stage_only_the_fight(Content& content, BossRef boss, StageRef otherwise);

/// One stage, flown by autopilots in the server's own simulation, and shown at any time. The crew cannot lose.
class Rehearsal {
public:
    /// It stops at the end of the stage, when that starts over, or after this long.
    static constexpr Ticks longest = 15min;

    Rehearsal(Content content, StageRef stage, const Cast& cast);

    /// Simulates further. It is meant to be called a little in each frame, until it is `complete`.
    void extend(Ticks more);
    [[nodiscard]] bool complete() const { return complete_; }
    /// In seconds, as are all its times.
    [[nodiscard]] double length() const { return Seconds{front_.world.state.tick - start()}.count(); }
    /// When each step began, as far as it has come.
    [[nodiscard]] const std::vector<double>& step_times() const { return step_times_; }
    /// When each phase of a boss began.
    [[nodiscard]] const std::vector<double>& phase_times() const { return phase_times_; }
    [[nodiscard]] const std::shared_ptr<const Content>& content() const { return content_; }
    [[nodiscard]] StageRef stage() const { return front_.world.state.run.setup.stage; }

    /// A little later than the last call, it plays on. Otherwise it seeks. The scene is valid until the next call.
    [[nodiscard]] const Scene& scene_at(double seconds);
    /// The state under the last scene.
    [[nodiscard]] const State& state() const { return presenter_.playback().timeline().state; }

private:
    /// All that the future depends on.
    struct Take {
        World world;
        std::vector<Autopilot> autopilots;

        void advance(std::span<const Order> orders = {});
    };
    [[nodiscard]] Tick start() const { return keyframes_.front().world.state.tick; }
    void note_progress(const Cursor& before);

    std::shared_ptr<const Content> content_;
    Take front_;
    std::vector<Take> keyframes_;
    std::vector<double> step_times_;
    std::vector<double> phase_times_;
    bool complete_ = false;

    std::optional<Take> shown_;
    TickTime shown_time_{};
    Presenter presenter_;
};

}  // namespace sz::studio
