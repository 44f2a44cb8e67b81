#pragma once

#include <functional>

#include "client/profile/profile.hpp"
#include "client/screens/destination.hpp"
#include "client/screens/ui.hpp"

namespace sz {

struct Context;

[[nodiscard]] inline std::filesystem::path replay_folder(const std::filesystem::path& data_folder) {
    return data_folder / "replays";
}

/// One state of the interface. Only the topmost runs, once a frame, to be drawn and worked in one pass.
struct Screen {
    std::string name;
    std::function<void(Context&)> run;
    bool in_cockpit = false;  ///< The instruments show behind it, and the game goes on.
    Focus focus;
    bool needs_run = false;  ///< It closes when no run is under way.
};

/// The room that the player is in, as plain data.
struct RoomView {
    const Content& content;
    const State& state;
    const Roster& roster;
    MemberId member{};
    ChatLog& chat;
    const std::deque<LinkSample>& link_history;
    const Scene* scene = nullptr;
    Purpose purpose = Purpose::guest;
    Invite invite;
    const Scores* scores = nullptr;  ///< The latest answer to a `Board`.

    /// None for a spectator.
    [[nodiscard]] std::optional<Seat> seat() const {
        const auto* own = roster.find(member);
        return own != nullptr ? own->seat : std::nullopt;
    }
    [[nodiscard]] const Ship* ship() const { return seat() && state.crew[*seat()] ? &*state.crew[*seat()] : nullptr; }
    [[nodiscard]] bool has_offer() const { return ship() != nullptr && ship()->offer[0]; }
    [[nodiscard]] bool leads() const { return roster.leader == member; }
    /// Whether the player can choose the next run, or in a public room vote on it.
    [[nodiscard]] bool may_choose() const { return roster.is_private ? leads() : seat() && !state.run.deadline; }
    [[nodiscard]] bool alone() const { return std::ranges::count(roster.members, false, &RosterEntry::bot) <= 1; }
    [[nodiscard]] std::int64_t seconds_until(Tick tick) const {
        return std::max<std::int64_t>(0, std::chrono::ceil<std::chrono::seconds>(tick - state.tick).count());
    }
};

/// What a screen asks for. It is done after the frame, so no screen is destroyed while it runs.
struct Requests {
    bool close = false;  ///< This screen, before any is opened.
    std::optional<Screen> open;
    std::optional<Destination> travel;
    bool leave = false;
    bool quit = false;
    std::vector<ClientMessage> messages;
    std::optional<Seat> watch;
    std::optional<std::filesystem::path> replay;  ///< To open in the viewer.
    Attention attention = Attention::menu;
    Box caret;
    std::string toast;  ///< A line that shows for a few seconds.
};

struct Context {
    Ui& ui;
    const Input& input;
    Instant now;
    Profile& profile;
    const Content& content;  ///< The game's own. A room may have another.
    Services& services;
    const std::string& pilot_name;
    const RoomView* room = nullptr;
    bool in_cockpit = false;  ///< As the screen is now shown.
    std::span<const ContinuableRun> continuable;
    Requests requests;

    [[nodiscard]] Settings& settings() const { return profile.settings; }
    void open(Screen screen) { requests.open = std::move(screen); }
    void close() { requests.close = true; }
    template <class Message>
    void send(Message message) {
        requests.messages.emplace_back(std::move(message));
    }
};

}  // namespace sz
