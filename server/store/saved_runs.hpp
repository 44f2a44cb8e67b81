#pragma once

// The runs that a player's own games have kept for Continue: one flown alone, and one hosted.

#include "server/store/checkpoints.hpp"

namespace sz {

[[nodiscard]] std::string own_slot(const Bytes32& owner, bool hosted);

struct SavedRun {
    bool hosted = false;
    WallTime saved;
    RoomRecord record;
};

/// The newest first. One that is damaged, or whose run has ended, is left out.
[[nodiscard]] std::vector<SavedRun> saved_runs(Store& store, const Bytes32& owner);

/// Puts each on its board as it stands, which a crash will not have done.
[[nodiscard]] Result<> score_saved_runs(Store& store, const Bytes32& owner);

struct ClaimedRun {
    RoomCheckpoint checkpoint;
    bool reused = false;  ///< It had been claimed before, and no later checkpoint has taken its place.
};

/// Reads a saved run, and notes on the disk that it has been continued.
[[nodiscard]] Result<ClaimedRun> claim_saved_run(Store& store, const std::string& slot, const PackedContent& content);

}  // namespace sz
