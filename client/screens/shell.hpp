#pragma once

#include "client/screens/piloting.hpp"
#include "client/screens/visit.hpp"

namespace sz {

/// How the game was started. None of it is saved.
struct ShellOptions {
    KeyPair identity;
    std::string name;
    std::optional<QualityChoice> quality;
    bool autopilot = false;
    bool unattended = false;  ///< Nobody can answer a question, so a visit that fails ends the program.
    Trace trace;
    std::optional<Destination> destination;
    bool ask_first = false;
    std::string problem;  ///< With the player's files, found before the game began.
    /// For every visit but the one behind the title. See `ClientOptions`.
    ReplayShelf* replays = nullptr;
    std::function<void(const Snapshot&, std::size_t)> on_snapshot;
};

/// What one frame asks of the window, the speakers and the controls.
struct Outcome {
    std::string screen;
    std::string focus;
    bool deaf = false;  ///< The screen has only just appeared, and takes no input yet.
    Attention attention = Attention::menu;
    Box caret;
    PointerHome pointer_home;
    std::vector<MenuSound> sounds;
    const Scene* scene = nullptr;  ///< To be heard, with its content. With none, it is time for the title music.
    std::shared_ptr<const Content> content;
    std::vector<std::string> complaints;          ///< For standard error.
    std::optional<std::filesystem::path> replay;  ///< To open in the viewer.
    std::optional<Result<>> exit;
};

/// The whole interface: the world at the back, one screen that follows the state of the game, and a stack of others
/// that the player opens over it. It reads no clock and no device.
class Shell {
public:
    /// The references must outlive it.
    Shell(Services& services, Profile& profile, const PackedContent& content, ShellOptions options);

    /// `automatic` is the quality to draw at, if that is left to the game.
    [[nodiscard]] Outcome frame(Canvas& canvas, const Input& input, Instant now, Quality automatic);

    /// Leaves every server. Call it until it returns true. A later frame starts from the title.
    [[nodiscard]] bool wind_down(Instant now);
    /// Shows a dialog over whatever is open.
    void tell(Dialog dialog) { stack_.push_back(dialog_screen(std::move(dialog))); }
    /// Summed over every visit so far.
    [[nodiscard]] Report report() const;
    [[nodiscard]] std::optional<RoomView> room() const { return visit_ ? visit_->room() : std::nullopt; }
    /// Null at the title.
    [[nodiscard]] Visit* visit() const { return visit_.get(); }

private:
    void travel(const Destination& destination);
    void leave();
    void dismiss(std::unique_ptr<Visit>& visit);
    void see_off_departing();
    void find_continuable_runs();
    void steer(const Input& input, Seconds elapsed);
    void update_visits(Outcome& outcome);
    void follow_room(const RoomView& room, Outcome& outcome);
    void choose_base(const std::optional<RoomView>& room);
    void change_base(Screen screen, const RoomView& room);
    void draw_world(Canvas& canvas, const Input& input, const std::optional<RoomView>& room, Quality automatic);
    void run_screen(Canvas& canvas, const Input& input, const std::optional<RoomView>& room, Outcome& outcome);
    void grant(Requests requests, Outcome& outcome);
    void report_problems(Outcome& outcome);
    void toast(std::string text);
    [[nodiscard]] std::string warning() const;
    [[nodiscard]] std::string pilot_name() const;
    [[nodiscard]] Screen& top() { return stack_.empty() ? base_ : stack_.back(); }

    Services* services_;
    Profile* profile_;
    const PackedContent* content_;
    ShellOptions options_;
    Settings at_start_;  ///< A flag stands in for a setting only until the player changes that setting.

    std::unique_ptr<Visit> visit_;
    std::unique_ptr<Visit> attract_;
    std::vector<std::unique_ptr<Visit>> departing_;
    Report past_visits_;
    std::optional<std::vector<ContinuableRun>> continuable_;  ///< None until the last visit's server has stopped.

    Screen base_ = title_screen();
    std::vector<Screen> stack_;
    std::vector<Screen> way_back_;  ///< The stack from which a visit began, to return to if it never gets in.
    Piloting piloting_;
    bool flying_ = false;  ///< The last frame gave the controls to the ship, so the pointer has left the menus.

    Instant now_{};
    Instant last_in_flight_{};
    Instant deaf_until_{};
    Instant world_since_{};
    Instant last_chat_{};
    std::optional<std::pair<bool, int>> pause_told_;  ///< And after how many resumes, as the server may forget.
    std::optional<StageRef> flown_;
    std::optional<Practice> practice_told_;
    std::string toast_;
    Instant toast_until_{};
};

}  // namespace sz
