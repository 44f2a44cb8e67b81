#include "client/link/run_recorder.hpp"

#include "common/base/text.hpp"

namespace sz {

void RunRecorder::add(const Snapshot& snapshot, const State& state, const std::shared_ptr<const Content>& content,
                      const Roster& roster, std::optional<Seat> seat) {
    if (!recorder_) {
        if (state.run.under_way()) {
            recorder_ = shelf_->record({.release = std::string{release()}, .content = content, .seat = seat}, state);
        }
        return;
    }
    for (const auto& member : roster.members) {
        if (member.seat) {
            recorder_->set_name(*member.seat, member.name);
        }
    }
    recorder_->add_snapshot(snapshot, state);
    // It runs on for a moment, to show how the run ended.
    if (state.run.phase == Phase::lobby || (state.run.over() && state.tick - state.run.since > 2s)) {
        recorder_.reset();
    }
}

}  // namespace sz
