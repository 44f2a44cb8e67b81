#pragma once

// Every screen, each of which has a file of its own.

#include "client/screens/screen.hpp"

namespace sz {

[[nodiscard]] Screen title_screen();
[[nodiscard]] Screen sectors_screen();
[[nodiscard]] Screen join_screen();
[[nodiscard]] Screen host_screen();
[[nodiscard]] Screen replays_screen();
[[nodiscard]] Screen options_screen();
[[nodiscard]] Screen credits_screen();
/// Waits for the control that is to take the place of `replaced`, which is empty for a free place.
[[nodiscard]] Screen rebind_screen(Action action, Control replaced, bool for_gamepad);

enum class Approach { looking_up, calling, boarding };
[[nodiscard]] Screen connecting_screen(std::string server, Approach approach);

// These need a room.
[[nodiscard]] Screen lobby_screen();
[[nodiscard]] Screen play_screen();
/// How far its panels reach in from the sides of the frame.
[[nodiscard]] float side_panels_margin(const Box& frame, const Settings& settings, const RoomView& room);
[[nodiscard]] Screen pause_screen();
[[nodiscard]] Screen crew_screen();
[[nodiscard]] Screen upgrades_screen();
[[nodiscard]] Screen results_screen();
/// With `leaves_room`, the room was entered only to see it.
[[nodiscard]] Screen leaderboard_screen(bool leaves_room = false);
[[nodiscard]] Screen chat_screen(bool in_cockpit);

/// A line of text to be typed, pasted, or picked from a keyboard on the screen.
struct Question {
    std::string title;
    std::string help;
    std::string text;
    std::size_t max_bytes = 200;
    bool secret = false;
    bool shows_chat = false;  ///< The room's conversation is shown above the field, in place of the help.
    /// An error is shown, and the question stays open.
    std::function<Result<>(Context&, const std::string&)> answer;
};
[[nodiscard]] Screen prompt_screen(Question question, bool in_cockpit = false);

struct Dialog {
    struct Answer {
        std::string label;
        std::function<void(Context&)> act;
    };
    std::string title;
    std::string text;
    std::vector<std::pair<std::string, std::string>> facts;  ///< Each has a name and a line of its own.
    std::vector<Answer> answers;
    std::string dismissal = "Back";  ///< It starts with the focus, so that a stray press agrees to nothing.
};
[[nodiscard]] Screen dialog_screen(Dialog dialog);
[[nodiscard]] Dialog unplayable_replay(std::string cause);

/// Asks before following a link that another program handed over.
[[nodiscard]] Screen link_screen(const Destination& destination);
/// Says why a visit ended, and offers what might help: a password, a new key, or another try.
[[nodiscard]] Screen ending_screen(const Destination& destination, const Ending& ending,
                                   std::optional<Bytes32> expected_key);

}  // namespace sz
