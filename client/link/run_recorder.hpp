#pragma once

#include "common/replay/shelf.hpp"
#include "common/wire/messages.hpp"

namespace sz {

/// Keeps a replay of each run that a client sees.
class RunRecorder {
public:
    /// The shelf must outlive this.
    explicit RunRecorder(ReplayShelf& shelf) : shelf_{&shelf} {}

    /// `state` is what the snapshot has led to.
    void add(const Snapshot& snapshot, const State& state, const std::shared_ptr<const Content>& content,
             const Roster& roster, std::optional<Seat> seat);
    /// What comes next is another room.
    void cut() { recorder_.reset(); }

private:
    ReplayShelf* shelf_;
    std::unique_ptr<Recorder> recorder_;
};

}  // namespace sz
