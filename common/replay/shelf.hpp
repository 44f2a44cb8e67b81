#pragma once

#include <filesystem>

#include "common/base/result.hpp"
#include "common/os/worker.hpp"
#include "common/replay/recorder.hpp"

namespace sz {

/// A folder of replays, written on a thread of its own, so that a slow or full disk ends a recording and never a game.
/// It must outlive its recorders.
class ReplayShelf {
public:
    struct Limits {
        /// Of the whole folder. One replay may take a quarter of it. Those that ended longest ago make way, and
        /// one whose recorder still exists never does.
        std::uintmax_t bytes = std::uintmax_t{1} << 30;
        std::size_t files = 10000;
    };
    /// Called on any thread, once for each recording that ends early.
    using Complain = std::function<void(const std::string& cause)>;

    ReplayShelf(std::filesystem::path folder, Limits limits, Complain complain);

    /// The file's name is the date, the time and a number: nothing that a player chose.
    [[nodiscard]] std::unique_ptr<Recorder> record(ReplayHeader header, const State& start);

    /// Newest first. One that has been renamed is its owner's to keep, and is not listed.
    [[nodiscard]] static std::vector<std::filesystem::path> list(const std::filesystem::path& folder);

private:
    struct Recording;
    void write(const std::shared_ptr<Recording>& recording, const Reel& reel);
    [[nodiscard]] Result<> append_to(Recording& recording, const Result<Bytes>& bytes);
    void make_way();
    [[nodiscard]] std::uintmax_t live_bytes();

    std::filesystem::path folder_;
    Limits limits_;
    Complain complain_;
    int made_ = 0;
    std::uintmax_t unswept_bytes_ = 0;
    std::vector<std::weak_ptr<const Recording>> live_;  ///< Those that have a file. Only the worker uses this.
    Worker worker_;
};

}  // namespace sz
