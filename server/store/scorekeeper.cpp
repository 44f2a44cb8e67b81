#include "server/store/scorekeeper.hpp"

namespace sz {

Scorekeeper::Scorekeeper(Store& store, GameThread& game, Complain complain)
    : store_{store}, game_{game}, complain_{std::move(complain)} {}

Result<> Scorekeeper::finish() {
    saver_.reset();
    save_held();
    return unsaved_ == 0 ? Result<>{} : failure("{} results could not be saved before stopping", unsaved());
}

void Scorekeeper::take(std::span<const News> news) {
    const auto now = std::chrono::steady_clock::now();
    for (const auto& item : news) {
        if (const auto* request = std::get_if<BoardRequest>(&item)) {
            std::ignore =
                reader_.post([this, copy = *request] { answer(copy); });  // When swamped, the player asks again.
        } else if (const auto* result = std::get_if<RunResult>(&item);
                   result != nullptr && result->score > 0 && unsaved_ < most_held) {
            const std::scoped_lock lock{mutex_};
            held_.push_back({*result, wall_now()});
            ++unsaved_;
            next_try_ = now;
        }
    }
    if (unsaved_ > 0 && now >= next_try_) {
        next_try_ = now + 1s;
        std::ignore = saver_->post([this] { save_held(); });  // If it is full, a try is waiting already.
    }
}

void Scorekeeper::save_held() {
    std::unique_lock lock{mutex_};
    auto runs = std::exchange(held_, {});
    lock.unlock();
    if (runs.empty()) {
        return;
    }
    const auto saved = store_.save(runs);
    if (!std::exchange(failing_, !saved) && !saved) {
        complain_(fmt::format("cannot save scores, and will keep trying: {}", saved.error()));
    }
    if (!saved) {
        lock.lock();
        std::ranges::move(held_, std::back_inserter(runs));
        held_ = std::move(runs);
        return;
    }
    unsaved_ -= runs.size();
    game_.post([all = std::move(runs)](Server& server) {
        for (const auto& run : all) {
            server.announce_in(run.result.room, fmt::format("Score saved: {}.", run.result.score));
        }
    });
}

void Scorekeeper::answer(const BoardRequest& request) {
    const auto best = store_.best(request.board);
    const auto totals = store_.totals(request.key);
    if (best && totals) {
        game_.post([player = request.player, scores = Scores{request.board, *best, *totals}](Server& server) {
            server.send_to(player, scores);
        });
    }
}

}  // namespace sz
