#include "common/replay/replay.hpp"

#include <cstring>
#include <fstream>

namespace sz {
namespace {

/// Version 1 of the rules recorded no multiplier, because it followed the chain at once.
void add_multipliers(Reel& reel, const Rules& rules) {
    reel.start.run.multiplier.after = earned_multiplier(reel.start.run, rules);
    for (auto& sample : reel.samples) {
        sample.run.multiplier.after = earned_multiplier(sample.run, rules);
    }
}

}  // namespace

Result<Replay> Replay::open(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    auto file = error ? nullptr : std::make_unique<std::ifstream>(path, std::ios::binary);
    if (error || !*file) {
        return failure("{}: cannot read it: {}", path.string(), error ? error.message() : std::strerror(errno));
    }
    if (size > max_file_bytes) {
        return failure("{}: larger than the limit of {} bytes for a replay", path.string(), max_file_bytes);
    }
    return open(std::move(file), path.string());
}

Result<Replay> Replay::open(std::unique_ptr<std::istream> stream, std::string name) {
    Replay replay;
    replay.stream_ = std::move(stream);
    replay.name_ = std::move(name);
    if (!std::ranges::equal(replay.bytes_at(0, replay_magic.size()), bytes_of(replay_magic))) {
        return failure("{}: not a Strikezone replay", replay.name_);
    }
    const auto version_bytes = replay.bytes_at(replay_magic.size(), 4);
    if (const auto version = BitSource{version_bytes}.take(32); version > replay_format) {
        return failure("{}: its format, {}, is of a later release; update the game to play it", replay.name_, version);
    }
    const std::streamoff size = replay.stream_->seekg(0, std::ios::end).tellg();
    if (const auto indexed = replay.index_blocks(replay_magic.size() + 4, size); !indexed) {
        return std::unexpected{indexed.error()};
    }
    if (replay.index_.size() < 2) {
        return failure("{}: it ends before its first seconds of play", replay.name_);
    }
    const auto first = replay.index_.front();
    replay.index_.erase(replay.index_.begin());
    auto header = decode_header(replay.bytes_at(first.place, first.head.packed_bytes));
    if (!header) {
        return failure("{}: {}", replay.name_, header.error());
    }
    replay.header_ = std::move(*header);
    return replay;
}

Result<> Replay::index_blocks(std::streamoff place, std::streamoff size) {
    for (auto bytes = bytes_at(place, BlockHead::size); bytes.size() == BlockHead::size;
         bytes = bytes_at(place, BlockHead::size)) {
        const auto head = decode_block_head(bytes);
        const auto body = place + static_cast<std::streamoff>(BlockHead::size);
        if (head.packed_bytes == 0) {
            break;  // A machine that loses power can leave zeros at the end of a file.
        }
        if (head.packed_bytes > BlockHead::max_packed_bytes || head.length > BlockHead::max_length ||
            index_.size() > max_reels || !tick_range.holds(number_of(head.start + head.length)) ||
            (!index_.empty() && head.start < end())) {
            return failure("{}: damaged at byte {}, or longer than {} blocks", name_, place, max_reels);
        }
        place = body + static_cast<std::streamoff>(head.packed_bytes);
        if (place <= size) {
            index_.push_back({head, body});
        }
    }
    return {};
}

std::size_t Replay::reel_at(Tick tick) const {
    const auto after = std::ranges::upper_bound(index_, tick, {}, [](const Entry& entry) { return entry.head.start; });
    return std::max<std::ptrdiff_t>(after - index_.begin() - 1, 0);
}

Result<Reel> Replay::read(std::size_t reel) {
    const auto& [head, place] = index_[reel];
    auto decoded = decode_reel(bytes_at(place, head.packed_bytes), content().sizes());
    if (!decoded || decoded->start.tick != head.start || decoded->end() != head.start + head.length) {
        return failure("{}: at byte {}, {}", name_, place,
                       decoded ? "a block is not what its head says" : decoded.error());
    }
    if (header_.rules == 1) {
        add_multipliers(*decoded, content().rules);
    }
    return decoded;
}

Bytes Replay::bytes_at(std::streamoff place, std::size_t count) {
    Bytes bytes(count);
    stream_->clear();
    stream_->seekg(place).read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    bytes.resize(stream_->gcount());
    stream_->clear();
    return bytes;
}

}  // namespace sz
