#include "server/store/scorekeeper.hpp"

#include "server/room/rules_fingerprint.hpp"
#include "server/store/checkpoints.hpp"

namespace sz {
namespace {

/// Checkpoints that are not urgent wait this long, so that many share one write to the disk.
constexpr auto batch_interval = 500ms;

}  // namespace

Scorekeeper::Scorekeeper(Store& store, GameThread& game, Complain complain)
    : store_{store}, game_{game}, complain_{std::move(complain)} {
    std::ignore = saver_->post(lower_thread_priority);
}

Result<> Scorekeeper::finish() {
    saver_.reset();
    save_held();
    if (unsaved_ > 0) {
        return failure("{} results could not be saved before stopping", unsaved());
    }
    return checkpoints_.empty()
               ? Result<>{}
               : failure("{} rooms could not be saved before stopping, and will come back as they were last saved",
                         checkpoints_.size());
}

void Scorekeeper::take(std::span<const News> news) {
    const auto now = std::chrono::steady_clock::now();
    // One turn's news is stored together, so that no run is both on a board and in a checkpoint.
    std::unique_lock lock{mutex_, std::defer_lock};
    if (!news.empty()) {
        lock.lock();
    }
    for (const auto& item : news) {
        if (const auto* request = std::get_if<BoardRequest>(&item)) {
            std::ignore =
                reader_.post([this, copy = *request] { answer(copy); });  // When swamped, the player asks again.
        } else if (const auto* result = std::get_if<RunResult>(&item);
                   result != nullptr && result->goes_on_board() && unsaved_ < most_held) {
            held_.push_back({*result, wall_now()});
            ++unsaved_;
            next_try_ = now;
        } else if (const auto* checkpoint = std::get_if<CheckpointNews>(&item)) {
            hold(*checkpoint);
            next_try_ = checkpoint->urgent ? now : next_try_;
        }
    }
    if ((unsaved_ > 0 || holds_checkpoints_) && now >= next_try_) {
        next_try_ = now + batch_interval;
        std::ignore = saver_->post([this] { save_held(); });  // If it is full, a try is waiting already.
    }
}

void Scorekeeper::hold(const CheckpointNews& news) {
    auto& held = checkpoints_[news.slot];
    held = {news.slot, news.checkpoint, news.urgent || held.urgent};
    holds_checkpoints_ = true;
}

void Scorekeeper::save_held() {
    std::unique_lock lock{mutex_};
    auto runs = std::exchange(held_, {});
    auto checkpoints = std::exchange(checkpoints_, {});
    holds_checkpoints_ = false;
    lock.unlock();
    if (runs.empty() && checkpoints.empty()) {
        return;
    }
    std::vector<StoredCheckpoint> encoded;
    std::vector<std::string> urgent;
    for (const auto& [slot, news] : checkpoints) {
        encoded.push_back(encode_checkpoint(news));
        if (news.urgent && news.checkpoint) {
            urgent.push_back(slot);
        }
    }
    const auto saved = store_.save(runs, encoded);
    if (!std::exchange(failing_, !saved) && !saved) {
        complain_(fmt::format("cannot save scores and rooms, and will keep trying: {}", saved.error()));
    }
    if (!saved) {
        lock.lock();
        std::ranges::move(held_, std::back_inserter(runs));
        held_ = std::move(runs);
        checkpoints_.merge(checkpoints);  // A newer one in a slot stays.
        holds_checkpoints_ = !checkpoints_.empty();
        return;
    }
    unsaved_ -= runs.size();
    if (runs.empty() && urgent.empty()) {
        return;
    }
    game_.post([all = std::move(runs), slots = std::move(urgent)](Server& server) {
        for (const auto& run : all) {
            server.announce_in(run.result.room, fmt::format("Score saved: {}.", run.result.score));
        }
        for (const auto& slot : slots) {
            server.note_stored(slot);
        }
    });
}

void Scorekeeper::answer(const BoardRequest& request) {
    if (auto scores = scores_for(request, store_)) {
        game_.post(
            [player = request.player, answer = std::move(*scores)](Server& server) { server.send_to(player, answer); });
    }
}

Result<Scores> scores_for(const BoardRequest& request, Store& store) {
    const auto& board = request.board;
    BoardKey key{rules_fingerprint(*request.content, board.mode, board.difficulty).value_or(""), board.mode,
                 board.difficulty, board.crew_size, board.wingmates};
    const auto earlier = store.other_rules(key);
    if (!earlier) {
        return std::unexpected{earlier.error()};
    }
    if (board.earlier > 0) {
        key.rules = board.earlier <= std::ssize(*earlier) ? (*earlier)[board.earlier - 1] : "";
    }
    if (key.rules == first_release_rules) {
        key.crew_size += std::exchange(key.wingmates, 0);
    }
    const auto best = store.best(key);
    const auto totals = store.totals(request.key);
    if (!best || !totals) {
        return std::unexpected{best ? totals.error() : best.error()};
    }
    return Scores{board, *best, *totals, static_cast<int>(earlier->size()), key.rules == first_release_rules};
}

}  // namespace sz
