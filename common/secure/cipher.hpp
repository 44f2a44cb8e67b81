#pragma once

#include <optional>

#include "common/base/bytes.hpp"

namespace sz {

inline constexpr std::size_t tag_bytes = 16;

/// ChaCha20-Poly1305 with a 64-bit nonce, as the Noise specification lays it out. Appends the result to `out`.
void encrypt(const Bytes32& key, std::uint64_t nonce, ByteView associated, ByteView plain, Bytes& out);
[[nodiscard]] std::optional<Bytes> decrypt(const Bytes32& key, std::uint64_t nonce, ByteView associated,
                                           ByteView sealed);

/// Encrypts a connection's packets once its handshake is done. Each direction has its own key, and each lane its own
/// nonces and replay window, so packets may be lost or reordered but never replayed or moved to another lane.
class Cipher {
public:
    static constexpr std::size_t lanes = 2;
    static constexpr std::size_t counter_bytes = 2;
    static constexpr std::size_t overhead = counter_bytes + tag_bytes;

    Cipher(const Bytes32& send_key, const Bytes32& receive_key) : send_key_{send_key}, receive_key_{receive_key} {}

    [[nodiscard]] Bytes seal(std::size_t lane, ByteView plain);
    /// Nothing if the packet is forged, damaged, or has been opened before.
    [[nodiscard]] std::optional<Bytes> open(std::size_t lane, ByteView packet);

    /// The share of a lane's last 64 packets that have not come, leaving out the newest few, which may yet.
    [[nodiscard]] float loss(std::size_t lane) const;

private:
    struct Window {
        std::uint64_t newest = 0;
        std::uint64_t seen = ~std::uint64_t{0};  ///< Bit n is the packet n before the newest. Counters start at 1.
    };

    Bytes32 send_key_;
    Bytes32 receive_key_;
    std::array<std::uint64_t, lanes> sent_{};
    std::array<Window, lanes> windows_{};
};

}  // namespace sz
