#pragma once

#include <filesystem>
#include <istream>

#include "common/replay/format.hpp"

namespace sz {

/// A replay file, open for reading. It holds only the header and an index in memory.
class Replay {
public:
    static constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30;
    static constexpr std::size_t max_reels = 200'000;

    /// A file that was cut short opens, and has the reels before the cut.
    [[nodiscard]] static Result<Replay> open(const std::filesystem::path& path);
    /// `name` is for errors.
    [[nodiscard]] static Result<Replay> open(std::unique_ptr<std::istream> stream, std::string name);

    [[nodiscard]] const ReplayHeader& header() const { return header_; }
    [[nodiscard]] const Content& content() const { return *header_.content; }
    [[nodiscard]] Tick start() const { return index_.front().head.start; }
    [[nodiscard]] Tick end() const { return index_.back().head.start + index_.back().head.length; }

    [[nodiscard]] std::size_t reel_count() const { return index_.size(); }
    /// The last reel that starts at or before a tick.
    [[nodiscard]] std::size_t reel_at(Tick tick) const;
    [[nodiscard]] Result<Reel> read(std::size_t reel);

private:
    struct Entry {
        BlockHead head;
        std::streamoff place = 0;
    };
    [[nodiscard]] Bytes bytes_at(std::streamoff place, std::size_t count);
    [[nodiscard]] Result<> index_blocks(std::streamoff place, std::streamoff size);

    std::unique_ptr<std::istream> stream_;
    std::string name_;
    ReplayHeader header_;
    std::vector<Entry> index_;
};

}  // namespace sz
