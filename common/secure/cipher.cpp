#include "common/secure/cipher.hpp"

#include <bit>

#include <sodium.h>

namespace sz {
namespace {

auto nonce_bytes(std::uint64_t nonce) {
    std::array<std::uint8_t, crypto_aead_chacha20poly1305_IETF_NPUBBYTES> bytes{};
    for (std::size_t i = 0; i < 8; ++i) {
        bytes[4 + i] = static_cast<std::uint8_t>(nonce >> (8 * i));
    }
    return bytes;
}

std::uint64_t lane_nonce(std::size_t lane, std::uint64_t counter) {
    return std::uint64_t{lane} << 62 | counter;
}

}  // namespace

void encrypt(const Bytes32& key, std::uint64_t nonce, ByteView associated, ByteView plain, Bytes& out) {
    const auto start = out.size();
    out.resize(start + plain.size() + tag_bytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(&out[start], nullptr, plain.data(), plain.size(), associated.data(),
                                              associated.size(), nullptr, nonce_bytes(nonce).data(), key.data());
}

std::optional<Bytes> decrypt(const Bytes32& key, std::uint64_t nonce, ByteView associated, ByteView sealed) {
    if (sealed.size() < tag_bytes) {
        return std::nullopt;
    }
    Bytes plain(sealed.size() - tag_bytes);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain.data(), nullptr, nullptr, sealed.data(), sealed.size(),
                                                  associated.data(), associated.size(), nonce_bytes(nonce).data(),
                                                  key.data()) != 0) {
        return std::nullopt;
    }
    return plain;
}

Bytes Cipher::seal(std::size_t lane, ByteView plain) {
    const auto counter = ++sent_[lane];
    Bytes packet;
    packet.reserve(plain.size() + overhead);
    packet.push_back(static_cast<std::uint8_t>(counter));
    packet.push_back(static_cast<std::uint8_t>(counter >> 8));
    encrypt(send_key_, lane_nonce(lane, counter), {}, plain, packet);
    return packet;
}

std::optional<Bytes> Cipher::open(std::size_t lane, ByteView packet) {
    if (packet.size() < overhead) {
        return std::nullopt;
    }
    auto& window = windows_[lane];
    const int ahead = static_cast<std::int16_t>((packet[0] | packet[1] << 8) - window.newest);
    if (ahead <= -64 || (ahead <= 0 && (window.seen >> -ahead & 1) != 0)) {
        return std::nullopt;
    }
    const auto counter = window.newest + ahead;
    auto plain = decrypt(receive_key_, lane_nonce(lane, counter), {}, packet.subspan(counter_bytes));
    if (plain && ahead > 0) {
        window = {counter, (ahead < 64 ? window.seen << ahead : 0) | 1};
    } else if (plain) {
        window.seen |= std::uint64_t{1} << -ahead;
    }
    return plain;
}

float Cipher::loss(std::size_t lane) const {
    constexpr int may_yet_come = 3;
    return static_cast<float>(std::popcount(~windows_[lane].seen >> may_yet_come)) / (64 - may_yet_come);
}

}  // namespace sz
