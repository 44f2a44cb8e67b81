#include "server/store/scorekeeper.hpp"

#include "server/room/rules_fingerprint.hpp"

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
                   result != nullptr && !result->practice && result->score > 0 && unsaved_ < most_held) {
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
