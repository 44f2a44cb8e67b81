#include "server/store/saved_runs.hpp"

#include "common/secure/keys.hpp"

namespace sz {

std::string own_slot(const Bytes32& owner, bool hosted) {
    return fmt::format("{} {}", hosted ? "hosted by" : "flown by", key_text(owner));
}

std::vector<SavedRun> saved_runs(Store& store, const Bytes32& owner) {
    std::vector<SavedRun> runs;
    for (const bool hosted : {false, true}) {
        for (const auto& stored :
             store.checkpoints(own_slot(owner, hosted)).value_or(std::vector<StoredCheckpoint>{})) {
            if (auto record = decode_record(stored.record);
                record && record->tally && !store.has_ended(record->tally->id()).value_or(false)) {
                runs.push_back({hosted, stored.saved, std::move(*record)});
            }
        }
    }
    std::ranges::sort(runs, std::greater{}, &SavedRun::saved);
    return runs;
}

Result<> score_saved_runs(Store& store, const Bytes32& owner) {
    std::vector<FinishedRun> ranked;
    for (const auto& run : saved_runs(store, owner)) {
        for (auto& result : run.record.results()) {
            result.provisional = true;
            if (result.goes_on_board()) {
                ranked.push_back({std::move(result), run.saved});
            }
        }
    }
    return ranked.empty() ? Result<>{} : store.save(ranked);
}

Result<ClaimedRun> claim_saved_run(Store& store, const std::string& slot, const PackedContent& content) {
    const auto stored = store.checkpoints(slot);
    if (!stored || stored->empty()) {
        return failure("{}", stored ? "there is no saved run to continue" : stored.error());
    }
    auto checkpoint = CheckpointReader{store, content}.read(stored->front());
    if (!checkpoint) {
        return failure("the saved run is damaged: {}", checkpoint.error());
    }
    if (const auto marked = store.mark_used(slot); !marked) {
        return failure("the saved run cannot be continued until there is room to save it: {}", marked.error());
    }
    return ClaimedRun{std::move(*checkpoint), stored->front().used};
}

}  // namespace sz
