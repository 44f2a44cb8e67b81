#include "common/secure/keys.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>

#include <sodium.h>

namespace sz {

void start_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error{"libsodium could not start"};
    }
}

Bytes32 random_bytes() {
    start_sodium();
    Bytes32 bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return bytes;
}

std::uint64_t random_number() {
    std::uint64_t number = 0;
    std::memcpy(&number, random_bytes().data(), sizeof number);
    return number;
}

KeyPair KeyPair::generate() {
    return from_secret(random_bytes());
}

KeyPair KeyPair::from_secret(const Bytes32& secret) {
    start_sodium();
    KeyPair pair{.secret = secret};
    crypto_scalarmult_base(pair.public_key.data(), secret.data());
    return pair;
}

Bytes32 sha256(ByteView bytes) {
    Bytes32 hash{};
    crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
    return hash;
}

std::uint64_t short_hash(ByteView bytes, const Bytes32& secret) {
    start_sodium();
    std::array<std::uint8_t, crypto_shorthash_BYTES> hash{};
    crypto_shorthash(hash.data(), bytes.data(), bytes.size(), secret.data());
    return std::bit_cast<std::uint64_t>(hash);
}

std::string key_text(const Bytes32& key) {
    std::array<char, 44> text{};
    return sodium_bin2base64(text.data(), text.size(), key.data(), key.size(),
                             sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

std::optional<Bytes32> parse_key(std::string_view text) {
    Bytes32 key{};
    std::size_t size = 0;
    const bool valid =
        !text.empty() && sodium_base642bin(key.data(), key.size(), text.data(), text.size(), nullptr, &size, nullptr,
                                           sodium_base64_VARIANT_URLSAFE_NO_PADDING) == 0;
    return valid && size == key.size() ? std::optional{key} : std::nullopt;
}

}  // namespace sz
