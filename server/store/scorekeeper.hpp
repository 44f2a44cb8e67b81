#pragma once

#include <atomic>

#include "common/os/worker.hpp"
#include "server/room/game_thread.hpp"
#include "server/store/store.hpp"

namespace sz {

/// Takes the game loop's results, checkpoints and questions to the store and the answers back, without ever making the
/// loop wait. A result that cannot be saved is held and tried again. Players are told only once it is on the disk.
class Scorekeeper {
public:
    static constexpr std::size_t most_held = 100'000;
    using Complain = std::function<void(const std::string& cause)>;

    Scorekeeper(Store& store, GameThread& game, Complain complain);

    /// Call after each turn of the loop, even with no news.
    void take(std::span<const News> news);
    /// Call once the loop has ended. It makes a last try to save what it holds.
    [[nodiscard]] Result<> finish();

    [[nodiscard]] std::size_t unsaved() const { return unsaved_; }

private:
    void hold(const CheckpointNews& news);
    void save_held();
    void answer(const BoardRequest& request);

    Store& store_;
    GameThread& game_;
    Complain complain_;
    std::mutex mutex_;
    std::vector<FinishedRun> held_;
    std::map<std::string, CheckpointNews> checkpoints_;  ///< The latest of each slot that is not yet stored.
    std::atomic<bool> holds_checkpoints_ = false;
    std::atomic<std::size_t> unsaved_ = 0;
    bool failing_ = false;
    Instant next_try_{};
    std::optional<Worker> saver_{std::in_place, 2};
    Worker reader_{256};
};

/// The leaderboard that a player has asked for.
[[nodiscard]] Result<Scores> scores_for(const BoardRequest& request, Store& store);

}  // namespace sz
