#pragma once

#include <map>

#include "common/wire/snapshot.hpp"

namespace sz::studio {

/// Tells where the bits of snapshots go. It packs each one again with the real encoder and meters the real decoder, so
/// it serves a replay, which holds no packets, as well as a link.
class SnapshotAudit {
public:
    /// About three seconds' worth.
    static constexpr std::size_t window = 90;

    explicit SnapshotAudit(const TableSizes& sizes) : sizes_{sizes}, encoder_{sizes}, decoder_{sizes} {}

    /// One whose baseline it has not seen is not counted, and only serves as a baseline.
    void add(const Delta& delta);

    /// Mean bits in a snapshot, by kind and then by field.
    using Shares = std::map<std::string, std::map<std::string, float>>;
    [[nodiscard]] Shares shares() const;
    /// In bytes, oldest first.
    [[nodiscard]] std::vector<float> sizes() const;

private:
    struct Audited {
        std::size_t bytes = 0;
        std::vector<BitMeter::Charge> charges;
    };

    TableSizes sizes_;
    SnapshotEncoder encoder_;
    SnapshotDecoder decoder_;
    Tick last_{};
    std::deque<Audited> recent_;
};

}  // namespace sz::studio
