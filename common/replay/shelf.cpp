#include "common/replay/shelf.hpp"

#include <atomic>
#include <cstring>
#include <fstream>
#include <set>

#include <fmt/chrono.h>

#include "common/replay/replay.hpp"
#include "common/secure/keys.hpp"

namespace sz {

namespace fs = std::filesystem;

struct ReplayShelf::Recording {
    ReplayHeader header;
    fs::path path;
    std::uintmax_t bytes = 0;
    std::atomic<bool> ended = false;
};

ReplayShelf::ReplayShelf(fs::path folder, Limits limits, Complain complain)
    : folder_{std::move(folder)}, limits_{limits}, complain_{std::move(complain)}, worker_{1024} {}

std::unique_ptr<Recorder> ReplayShelf::record(ReplayHeader header, const State& start) {
    auto recording = std::make_shared<Recording>();
    recording->header = std::move(header);
    // The random part keeps apart two programs that share the folder.
    recording->path = folder_ / fmt::format("{:%Y%m%d-%H%M%S}-{:04}-{:04x}{}", fmt::gmtime(std::time(nullptr)), ++made_,
                                            random_number() & 0xffff, replay_extension);
    return std::make_unique<Recorder>(start, [this, recording](Reel reel) {
        if (!recording->ended &&
            !worker_.post([this, recording, whole = std::move(reel)] { write(recording, whole); })) {
            recording->ended = true;
            complain_(fmt::format("{}: the disk cannot keep up, so the replay ends here", recording->path.string()));
        }
    });
}

std::vector<fs::path> ReplayShelf::list(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != end(entry); entry.increment(error)) {
        // A replay that someone has renamed is one that they mean to keep.
        const auto stem = entry->path().stem().string();
        if (entry->path().extension() == replay_extension && stem.size() >= 25 &&
            stem.find_first_not_of("0123456789abcdef-") == std::string::npos) {
            paths.push_back(entry->path());
        }
    }
    std::ranges::sort(paths, std::greater{});
    return paths;
}

void ReplayShelf::write(const std::shared_ptr<Recording>& recording, const Reel& reel) {
    if (recording->ended) {
        return;
    }
    const bool fresh = recording->bytes == 0;
    if (fresh) {
        live_.push_back(recording);
    }
    auto written = fresh ? append_to(*recording, encode_opening(recording->header)) : Result<>{};
    written = written ? append_to(*recording, encode_block(reel, recording->header.content->sizes())) : written;
    if (!written) {
        recording->ended = true;
        complain_(fmt::format("{}: {}, so the replay ends here", recording->path.string(), written.error()));
    }
    if (fresh || unswept_bytes_ > limits_.bytes / 16) {
        make_way();
    }
}

std::uintmax_t ReplayShelf::live_bytes() {
    std::uintmax_t bytes = 0;
    std::erase_if(live_, [&](const auto& each) {
        const auto recording = each.lock();
        bytes += recording ? recording->bytes : 0;
        return !recording;
    });
    return bytes;
}

Result<> ReplayShelf::append_to(Recording& recording, const Result<Bytes>& bytes) {
    if (!bytes) {
        return std::unexpected{bytes.error()};
    }
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
    if (recording.bytes > 0 && !fs::exists(recording.path, ignored)) {
        return failure("it has been moved or deleted");
    }
    if (recording.bytes + bytes->size() > std::min(limits_.bytes / 4, Replay::max_file_bytes)) {
        return failure("it has reached its size limit");
    }
    if (live_bytes() + bytes->size() > limits_.bytes) {
        return failure("the replays of the open rooms fill the folder's limit");
    }
    std::ofstream file{recording.path, std::ios::binary | std::ios::app};
    if (!file.write(reinterpret_cast<const char*>(bytes->data()), std::ssize(*bytes)).flush()) {
        return failure("cannot write it: {}", std::strerror(errno));
    }
    recording.bytes += bytes->size();
    unswept_bytes_ += bytes->size();
    return {};
}

void ReplayShelf::make_way() {
    unswept_bytes_ = 0;
    std::uintmax_t bytes = live_bytes() + limits_.bytes / 16;  // With what may be written before the next sweep.
    std::set<fs::path> live;
    for (const auto& each : live_) {
        if (const auto recording = each.lock()) {
            live.insert(recording->path);
        }
    }
    // By their last writes, which also spares one that another program that shares the folder is recording.
    std::vector<std::pair<fs::file_time_type, fs::path>> ended;
    std::error_code error;
    for (auto& path : list(folder_)) {
        if (!live.contains(path)) {
            ended.emplace_back(fs::last_write_time(path, error), std::move(path));
        }
    }
    std::ranges::sort(ended, std::greater{});
    std::size_t files = live.size();
    for (const auto& [written, path] : ended) {
        const auto size = fs::file_size(path, error);
        bytes += error ? 0 : size;
        if (++files > limits_.files || bytes > limits_.bytes) {
            fs::remove(path, error);
        }
    }
}

}  // namespace sz
