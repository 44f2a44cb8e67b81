#pragma once

#include "common/wire/messages.hpp"
#include "common/wire/net.hpp"

namespace sz {

constexpr Range range_of(Ip /*ip*/) {
    return {0, 0xffffffff};
}

/// Whom a room has removed. A key is barred for the room's life. A new key costs nothing, so its address can be barred
/// for a while too.
class KickList {
public:
    static constexpr Ticks address_barred_for = 1h;

    void add_key(const Bytes32& key) { remember({.key = key}); }
    /// `neighbours` are the others in the room at that address, who may still come and go.
    void add_key_and_address(const Bytes32& key, Ip ip, std::vector<Bytes32> neighbours, Tick now) {
        remember({key, ip, now + address_barred_for, std::move(neighbours)});
    }

    [[nodiscard]] bool bars(const Bytes32& key, Ip ip, Tick now) const {
        return std::ranges::any_of(kicks_, [&](const Entry& kick) {
            return kick.key == key ||
                   (kick.ip == ip && now < kick.until && std::ranges::count(kick.neighbours, key) == 0);
        });
    }

    bool operator==(const KickList&) const = default;
    template <class Archive>
    void serialize(Archive& archive) {
        archive(list("kicks", kicks_, {0, most_kicks}));
    }

private:
    static constexpr int most_kicks = 64;

    struct Entry {
        Bytes32 key{};
        std::optional<Ip> ip;
        Tick until{};
        std::vector<Bytes32> neighbours;

        bool operator==(const Entry&) const = default;
        template <class Archive>
        void serialize(Archive& archive) {
            archive(field("key", key), field("ip", ip), field("until", until),
                    list("neighbours", neighbours, {0, max_seats + max_spectators}));
        }
    };

    void remember(Entry entry) {
        if (std::ssize(kicks_) == most_kicks) {
            kicks_.erase(kicks_.begin());
        }
        kicks_.push_back(std::move(entry));
    }

    std::vector<Entry> kicks_;
};

}  // namespace sz
